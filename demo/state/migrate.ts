// Reads versions 1 and 2 of the storage. It never changes them, so a failure at any point loses nothing.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { readPosition } from "moorefield/game";
import * as v from "valibot";
import { positionOptions } from "../mines/symbols.js";
import { attempt } from "../work/problem.js";
import { type Area, itemsIn } from "./items.js";
import { type Doc, type Kind, SCHEMAS } from "./kinds.js";
import { FIRST } from "./samples.js";
import { stepBack } from "./steps.js";
import type { Store } from "./store.js";

type Fields = Record<string, unknown>;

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
  const v1 = v1Names.flatMap((name) =>
    `moorefield.v1.${name}` in items ? [[name, parse(`moorefield.v1.${name}`)]] : [],
  );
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
      const histories = values === null ? [] : convert(kind, values, onDamage);
      return histories.map((one, at) => ({
        id: `${key}.${at}`,
        kind,
        tab: "",
        time: time - at,
        ...toSteps(kind, one),
      }));
    });
  }
  return ids[0];
}

/** Every state that Undo and Redo could reach, oldest first. */
interface History {
  states: Fields[];
  present: Fields;
}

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
    if (!steps) return { states: [first], present: first };
    return { states: [...steps.past, steps.present, ...steps.future.toReversed()], present: steps.present };
  }

  if (kind === "play") {
    const { states, present } = history("game");
    const games = [present, ...states.filter((game) => game !== present)];
    return games.map((game) => ({ states: [game], present: game }));
  }
  if (kind === "diffusion") {
    const answers = { part1: typed("ownPart1"), part2: typed("ownPart2") };
    const inputs = mapStates(history("puzzle"), (state) => ({ ...answers, ...state }));
    return [join(inputs, "dump", history("dump", { text: "" }))];
  }
  if (kind === "count") {
    const symbols = { mine: typed("mineSymbol"), empty: typed("emptySymbol"), zero: typed("zeroSymbol") };
    const inputs = mapStates(history("board"), (state) => ({ ...state, ...symbols }));
    return [join(inputs, "output", history("ownOutput", { text: "" }))];
  }
  // A total held only for a board of the size that it was typed for.
  const positions = history("position");
  const v1Total = { mines: typed("positionMines"), size: sizeOf(positions.present) };
  return [
    mapStates(positions, (state) => {
      const { mines, size } = { ...v1Total, ...state };
      return { ...state, mines: (sizeOf(state) ?? size) === size ? mines : "" };
    }),
  ];
}

function sizeOf(state: Fields): string | undefined {
  const position = v.parse(SCHEMAS.analyse, state);
  const read = attempt(() => readPosition(position.text, positionOptions(position))).value;
  return read && `${read.width}×${read.height}`;
}

function mapStates({ states, present }: History, change: (state: Fields) => Fields): History {
  const changed = states.map(change);
  return { states: changed, present: changed[states.indexOf(present)] };
}

/** Outputs had a history of their own. Each goes with the present input, unless it was for another link's. */
function join(inputs: History, field: string, outputs: History): History {
  const inputOf = (output: Fields) =>
    (output !== outputs.present &&
      [inputs.present, ...inputs.states.toReversed()].find(({ link }) => link === output.link)) ||
    inputs.present;
  const paired = outputs.states.map((output) => ({ input: inputOf(output), output }));
  const joined = paired.map(({ input, output }) => ({ ...input, [field]: output.text }));
  const states = inputs.states.flatMap((input) => {
    const own = joined.filter((_, at) => paired[at].input === input);
    return own.length > 0 ? own : [input];
  });
  return { states, present: joined[outputs.states.indexOf(outputs.present)] };
}

function toSteps(kind: Kind, { states, present }: History): Pick<Doc, "past" | "present" | "future"> {
  const values = states.map((state) => v.parse(SCHEMAS[kind], state));
  const at = states.indexOf(present);
  const stepsAlong = (line: typeof values) => line.slice(0, -1).map((value, index) => stepBack(value, line[index + 1]));
  return {
    past: stepsAlong(values.slice(0, at + 1)),
    present: values[at],
    future: stepsAlong(values.slice(at).reverse()),
  };
}
