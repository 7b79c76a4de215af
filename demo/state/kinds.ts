// What a document of each kind holds: all that a person gave for one input. What is stored is kept for years, so a
// field may be added, with a default, but what one means never changes.

import * as v from "valibot";
import { gameSchema } from "./game.js";

const whole = v.pipe(v.number(), v.safeInteger());
/** A box's text, as it was typed. */
const typed = v.optional(v.string(), "");

const input = v.object({
  text: v.string(),
  /** The name of the sample that the page filled in, or "link", while the text is untouched. */
  sample: v.optional(v.nullable(v.string()), null),
  /** The name of the file that the text came from. */
  file: typed,
});
export type Input = v.InferOutput<typeof input>;

export const SCHEMAS = {
  diffusion: v.object({
    ...input.entries,
    /** The rounds played. */
    round: v.optional(v.pipe(whole, v.minValue(0)), 0),
    /** For a drawing: where its first cell lies on the canvas. Drawing to the north or west moves it. */
    origin: v.optional(v.nullable(v.object({ x: whole, y: whole })), null),
    part1: typed,
    part2: typed,
    dump: typed,
    /** The dump's characters. */
    elf: typed,
    ground: typed,
  }),
  count: v.object({ ...input.entries, mine: typed, empty: typed, zero: typed, output: typed }),
  play: gameSchema,
  analyse: v.object({ ...input.entries, mines: typed, hidden: typed, zero: typed, flag: typed }),
};

export type Kind = keyof typeof SCHEMAS;
export type Values = { [Name in Kind]: v.InferOutput<(typeof SCHEMAS)[Name]> };

/** A value and its history. A step holds only the fields that going to it changes, and the nearest step is last. */
export interface Steps<Value> {
  past: Partial<Value>[];
  present: Value;
  future: Partial<Value>[];
}

export interface Doc<Value = Values[Kind]> extends Steps<Value> {
  id: string;
  kind: Kind;
  /** The one tab that may change it. It is empty if none may. */
  tab: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

const anyDoc = v.variant(
  "kind",
  Object.entries(SCHEMAS).map(([kind, present]) => {
    const steps = v.array(v.partial(v.object<v.ObjectEntries>(present.entries)));
    const label = { id: v.string(), kind: v.literal(kind), tab: v.string(), time: v.number() };
    return v.object({ ...label, past: steps, present, future: steps });
  }),
);

/** What was stored, with any missing field at its default. It is undefined if that is no document. */
export function readDoc(stored: unknown): Doc | undefined {
  const { success, output } = v.safeParse(anyDoc, stored);
  return success ? (output as Doc) : undefined;
}

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
