import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Area, readItem, writeItem } from "./items.js";
import { oldSetting } from "./migrate.js";

/** A value that belongs to no document. It is written to each of `areas`, and read from the first that has it. */
export function setting<Value>(
  name: string,
  schema: v.GenericSchema<Value>,
  initial: Value,
  areas: Area[] = ["localStorage"],
) {
  const read = () =>
    areas.map((area) => readItem(area, name) ?? oldSetting(area, name)).find((one) => v.is(schema, one));
  const value = signal(read() ?? initial);
  let isFirst = true;
  value.subscribe((next) => {
    for (const area of areas) if (!isFirst || area === "sessionStorage") writeItem(area, name, next);
    isFirst = false;
  });
  /** Starts from what any tab last stored. */
  const update = (change: (latest: Value) => Value) => (value.value = change(read() ?? value.peek()));
  return Object.assign(value, { update });
}
