import { type Signal, signal } from "@preact/signals";
import { type GenericSchema, parse } from "valibot";

/** The format's version is in every key, so a page never reads or overwrites a version that it does not know. */
const PREFIX = "moorefield.v1.";
/** A change is written once no other has come for this long. */
const QUIET_MS = 300;

export const DAMAGED = "Some of what this browser had kept for the page was damaged, and has been set back.";
export const REFUSED = "A reload will lose your latest work: this browser’s storage is switched off, or too small.";

/** A browser that refuses storage throws even when asked for it. */
type Area = () => Pick<Storage, "getItem" | "setItem">;

/** Keeps signals in the browser, each as JSON under a key of its own. */
export class Store {
  readonly #areas: [tab: Area, site: Area];
  readonly #warn: (message: string) => void;
  readonly #dismiss: (message: string) => void;
  readonly #unwritten = new Map<string, () => unknown>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The keys whose latest value the browser would not take. */
  readonly #refused = new Set<string>();

  /** A reload finds the tab's own work, whatever other tabs have done. A new tab finds the site's latest. */
  constructor(tab: Area, site: Area, warn: (message: string) => void, dismiss: (message: string) => void) {
    this.#areas = [tab, site];
    this.#warn = warn;
    this.#dismiss = dismiss;
  }

  /** `shorten` gives the part of a value that is worth its room. */
  keep<Value>(
    name: string,
    schema: GenericSchema<Value>,
    initial: NoInfer<Value>,
    shorten = (value: Value) => value,
  ): Signal<Value> {
    const key = PREFIX + name;
    const first = this.#read(key, schema) ?? initial;
    const kept = signal(first);
    write(this.#areas[0], key, JSON.stringify(first));
    let last = first;
    kept.subscribe((value) => {
      if (value === last) return;
      last = value;
      this.#unwritten.set(key, () => shorten(value));
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), QUIET_MS);
    });
    return kept;
  }

  /** Writes every change now. */
  flush(): void {
    const wasRefused = this.#refused.size > 0;
    for (const [key, getValue] of this.#unwritten) {
      const json = JSON.stringify(getValue());
      const isRefused = this.#areas.map((area) => write(area, key, json)).includes(false);
      if (isRefused) this.#refused.add(key);
      else this.#refused.delete(key);
    }
    this.#unwritten.clear();
    if (this.#refused.size === 0) this.#dismiss(REFUSED);
    else if (!wasRefused) this.#warn(REFUSED);
  }

  #read<Value>(key: string, schema: GenericSchema<Value>): Value | undefined {
    for (const area of this.#areas) {
      const json = read(area, key);
      try {
        if (json !== null) return parse(schema, JSON.parse(json));
      } catch {
        this.#warn(DAMAGED);
      }
    }
    return undefined;
  }
}

function read(area: Area, key: string): string | null {
  try {
    return area().getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether the browser allowed it. */
function write(area: Area, key: string, json: string): boolean {
  try {
    area().setItem(key, json);
    return true;
  } catch {
    return false;
  }
}
