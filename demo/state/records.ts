// The records of one piece of work in the browser's storage. docs/demo.md gives the format.

/** The format's version is in every key, so a page never reads or overwrites a version that it does not know. */
const PREFIX = "moorefield.v2.";
const V1_PREFIX = "moorefield.v1.";
/** The id under which version 1's keys count as one record, older than any other. */
export const V1_ID = "0-v1";

/** A browser that refuses storage throws even when asked for it. */
export type Area = () => Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** When a record was saved, in milliseconds since 1970. */
export const timeOf = (id: string) => Number.parseInt(id, 10);

export class Records {
  readonly #area: Area;
  readonly #prefix: string;
  readonly #v1Names: string[];

  constructor(area: Area, name: string, v1Names: string[]) {
    this.#area = area;
    this.#prefix = `${PREFIX}${name}.`;
    this.#v1Names = v1Names;
  }

  /** Newest first. */
  ids(): string[] {
    const keys = orElse([], () => Array.from({ length: this.#area().length }, (_, at) => this.#area().key(at) ?? ""));
    const ids = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    if (this.#keysOf(V1_ID).some((key) => keys.includes(key))) ids.push(V1_ID);
    return ids.sort((a, b) => timeOf(b) - timeOf(a));
  }

  /** An id that is newer than all here, even if the system's clock has been put back. */
  newId(): string {
    const time = Math.max(Date.now(), timeOf(this.ids()[0]) + 1 || 0);
    return `${time}-${Math.random().toString(36).slice(2, 8)}`;
  }

  /** What is not JSON is given as null. */
  read(id: string): unknown {
    const parse = (json: string) => orElse(null, () => JSON.parse(json));
    const items = this.#itemsOf(id);
    if (id !== V1_ID) return items.length > 0 ? parse(items[0][1]) : null;
    return Object.fromEntries(items.map(([key, json]) => [key.slice(V1_PREFIX.length), parse(json)]));
  }

  /** Writes a record in place of others, whose room it may need. If the browser refuses it, they stay. */
  write(id: string, record: object, replaced: string[]): boolean {
    const before = replaced.flatMap((old) => this.#itemsOf(old));
    const set = (key: string, json: string) =>
      orElse(false, () => {
        this.#area().setItem(key, json);
        return true;
      });
    const json = JSON.stringify(record);
    for (const old of replaced) this.remove(old);
    if (set(this.#prefix + id, json)) return true;
    for (const item of before) set(...item);
    return false;
  }

  remove(id: string): void {
    for (const key of this.#keysOf(id)) orElse(undefined, () => this.#area().removeItem(key));
  }

  #keysOf(id: string): string[] {
    return id === V1_ID ? this.#v1Names.map((name) => V1_PREFIX + name) : [this.#prefix + id];
  }

  #itemsOf(id: string): [key: string, json: string][] {
    return this.#keysOf(id).flatMap((key) => {
      const json = orElse(null, () => this.#area().getItem(key));
      return json === null ? [] : [[key, json] as [string, string]];
    });
  }
}

function orElse<Value>(otherwise: Value, work: () => Value): Value {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
