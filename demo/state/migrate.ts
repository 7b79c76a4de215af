// Reads versions 1 and 2 of the storage. It never changes them, so a failure at any point loses nothing.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { readPosition } from "moorefield/game";
import * as v from "valibot";
import { positionOptions } from "../mines/symbols.js";
import { attempt } from "../work/problem.js";
import { type Area, itemsIn } from "./items.js";
import { type Kind, SCHEMAS, type Steps, type Values } from "./kinds.js";
import { FIRST } from "./samples.js";
import { stepBack } from "./steps.js";
import type { Store } from "./store.js";

type Fields = Record<string, unknown>;

const V1 = "moorefield.v1.";
/** Version 1 had a key for each value. Version 2 had a record of a view's values for each tab. */
const V1_NAMES = {
  diffusion: ["puzzle", "dump", "ownPart1", "ownPart2"],
  count: ["board", "ownOutput", "mineSymbol", "emptySymbol", "zeroSymbol"],
  play: ["game"],
  analyse: ["position", "positionMines"],
};

/** The values that an area has for a view, newest first. What cannot be read is null. */
function recordsOf(area: Area, view: string, v1Names: string[]): { time: number; values: Fields | null }[] {
  const items = itemsIn(area);
  const parse = (key: string) => attempt(() => JSON.parse(items[key])).value ?? null;
  const fieldsOf = (values: unknown) => (v.is(v.looseObject({}), values) ? values : null);
  const records = Object.keys(items)
    .filter((key) => key.startsWith(`moorefield.v2.${view}.`))
    .map((key) => ({ time: Number.parseInt(key.split(".")[3], 10) || 0, values: fieldsOf(parse(key)?.values) }));
  const v1 = v1Names.filter((name) => V1 + name in items).map((name) => [name, parse(V1 + name)]);
  if (v1.length > 0) records.push({ time: 0, values: Object.fromEntries(v1) });
  return records.sort((a, b) => b.time - a.time);
}

export function oldSetting(area: Area, name: string): unknown {
  const records = [...recordsOf(area, "tabs", []), ...recordsOf(area, "settings", [name])];
  return records.map(({ values }) => values?.[name]).find((value) => value !== undefined);
}

/** Brings an area's old work of one kind into the store. Returns the id of the newest. */
export async function migrate(area: Area, kind: Kind, store: Store, onDamage: () => void): Promise<string | undefined> {
  const ids: string[] = [];
  for (const { time, values } of recordsOf(area, kind, V1_NAMES[kind])) {
    // Named by its content, work that is found twice is one document.
    const key = bytesToHex(sha256(utf8ToBytes(JSON.stringify([kind, values]))));
    ids.push(`${key}.0`);
    await store.importOnce(key, () => {
      if (values === null) onDamage();
      const label = (at: number) => ({ id: `${key}.${at}`, kind, tab: "", time: time - at });
      return (values ? convert(kind, values, onDamage) : []).map((one, at) => ({
        ...label(at),
        ...toSteps(kind, one),
      }));
    });
  }
  return ids[0];
}

/** Every state that Undo and Redo could reach, oldest first. One has `isPresent`. */
type History = Fields[];

function convert(kind: Kind, values: Fields, onDamage: () => void): History[] {
  function read<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    if (v.is(schema, values[name])) return values[name] as Value;
    if (values[name] !== undefined) onDamage();
    return undefined;
  }
  const typed = (name: string) => read(name, v.string()) ?? "";
  function history(name: string, first: Fields = FIRST[kind]): History {
    const step = v.looseObject(SCHEMAS[kind].entries);
    const steps = read(name, v.object({ past: v.array(step), present: step, future: v.array(step) }));
    const { past = [], present = first, future = [] } = steps ?? {};
    return [...past, { ...present, isPresent: true }, ...future.toReversed()];
  }

  if (kind === "play") {
    const games = history("game");
    return [...new Set([presentOf(games), ...games])].map((game) => [{ ...game, isPresent: true }]);
  }
  if (kind === "diffusion") {
    const answers = { part1: typed("ownPart1"), part2: typed("ownPart2") };
    return [join(answers, history("puzzle"), "dump", history("dump", { text: "" }))];
  }
  if (kind === "count") {
    const symbols = { mine: typed("mineSymbol"), empty: typed("emptySymbol"), zero: typed("zeroSymbol") };
    return [join(symbols, history("board"), "output", history("ownOutput", { text: "" }))];
  }
  // A total held only for a board of the size that it was typed for.
  const positions = history("position");
  const v1Total = { mines: typed("positionMines"), size: sizeOf(presentOf(positions)) };
  const checkTotal = (state: Fields) =>
    (sizeOf(state) ?? state.size) === state.size ? state : { ...state, mines: "" };
  return [positions.map((state) => checkTotal({ ...v1Total, ...state }))];
}

const presentOf = (history: History) => history.filter(({ isPresent }) => isPresent)[0];

function sizeOf(state: Fields): string | undefined {
  const position = v.parse(SCHEMAS.analyse, state);
  const read = attempt(() => readPosition(position.text, positionOptions(position))).value;
  return read && `${read.width}×${read.height}`;
}

/** Outputs had a history of their own. Each goes with the present input, unless it was for another link's. */
function join(shared: Fields, inputs: History, field: string, outputs: History): History {
  const candidates = [presentOf(inputs), ...inputs.toReversed()];
  const inputOf = (output: Fields) =>
    candidates.find(({ link }) => output.isPresent || link === output.link) ?? candidates[0];
  return inputs.flatMap((input) => {
    const own = outputs.filter((output) => inputOf(output) === input);
    const given: Fields[] = own.length > 0 ? own : [{ text: "" }];
    return given.map(({ text, isPresent }) => ({ ...shared, ...input, [field]: text, isPresent }));
  });
}

function toSteps(kind: Kind, history: History): Steps<Values[Kind]> {
  const values = history.map((state) => v.parse(SCHEMAS[kind], state));
  const at = history.indexOf(presentOf(history));
  const stepsAlong = (line: typeof values) => line.slice(0, -1).map((value, index) => stepBack(value, line[index + 1]));
  return {
    past: stepsAlong(values.slice(0, at + 1)),
    present: values[at],
    future: stepsAlong(values.slice(at).reverse()),
  };
}
