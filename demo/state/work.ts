// Keeps a view's work in the browser, as one whole.
//
// Each save is a new record, which replaces only the record that the work went on from. So when two tabs go on from
// the same record, each leaves one of its own, and neither can overwrite the other's.

import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Area, Records, V1_ID } from "./records.js";

/** A change is written once no other has come for this long. */
const QUIET_MS = 300;
/** The most records of one view. Beyond that, the oldest goes. */
const MAX_RECORDS = 10;
/** The characters of undo, and again of redo, to store for each text: the first of these that the browser takes. */
const UNDO_ROOMS = [1_200_000, 200_000, 0];

export const WARNINGS = {
  damaged: "Some of what this browser had kept for the page was damaged, and has been set back.",
  refused: (title: string) =>
    `A reload may lose your latest work in ${title}: it is too large to be kept, or storage is switched off.`,
  stale: (title: string) => `Your latest work in ${title} was too large to be kept. This is the last that was kept.`,
  shortened: (title: string) =>
    `Some earlier work in ${title} is too large to be kept. After a reload, you cannot go back to it.`,
};

/** What the page gives its storage. */
export interface Host {
  tab: Area;
  site: Area;
  warn(message: string, topic: string): void;
  dismiss(topic: string): void;
}

export interface Field<Value> {
  schema: v.GenericSchema<unknown, Value>;
  initial: Value;
  /** The part of a value to store, with `room` characters for undo steps. It is the same object if all fits. */
  shorten?(value: Value, room: number): Value;
}

export interface WorkFormat<Values> {
  name: string;
  /** What the page calls the view. Settings have no title: they stay with their tab, and only the latest is kept. */
  title?: string;
  fields: { [Name in keyof Values]: Field<Values[Name]> };
  /** The names of version 1's keys, and what makes these fields of their values. */
  v1: { names: string[]; upgrade?(old: Record<string, unknown>): Record<string, unknown> };
}

const recordSchema = v.object({
  values: v.record(v.string(), v.unknown()),
  /** In a tab's copy: whether the person changed the work in this tab, and whether a later change was refused. */
  isOwn: v.optional(v.boolean(), false),
  isStale: v.optional(v.boolean(), false),
});
type WorkRecord = v.InferOutput<typeof recordSchema>;

export class Work<Values extends object = object> {
  readonly signals: { [Name in keyof Values]: Signal<Values[Name]> };
  /** The ids of the records that other tabs left, newest first. */
  readonly others = signal<string[]>([]);
  /** The values as they were opened, if another tab left them. */
  inherited: Values | undefined;
  readonly #format: WorkFormat<Values>;
  readonly #names: (keyof Values & string)[];
  readonly #host: Host;
  readonly #tab: Records;
  readonly #site: Records;
  /** The record that the work was opened from, or last saved as. */
  #id: string | undefined;
  #isOwn = false;
  /** The values as of the last change that was noted. */
  #noted: unknown[] = [];
  #unsaved: "nothing" | "a quiet change" | "a change" = "nothing";
  #warning: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, format: WorkFormat<Values>) {
    this.#format = format;
    this.#names = Object.keys(format.fields) as (keyof Values & string)[];
    this.#host = host;
    this.#tab = new Records(host.tab, format.name, format.v1.names);
    this.#site = new Records(host.site, format.name, format.v1.names);
    const entries = this.#names.map((name) => [name, signal(format.fields[name].initial)]);
    this.signals = Object.fromEntries(entries);
    this.#noted = this.#values();
    for (const name of this.#names) this.signals[name].subscribe(() => this.#note("a change"));
    this.open();
  }

  /** Opens the tab's own work, whatever other tabs have done. A tab that has changed nothing gets the site's latest. */
  open(): void {
    const [own] = this.#tab.ids();
    const [latest] = this.#site.ids();
    const copy = own === undefined ? undefined : this.#read(this.#tab, own);
    if (copy && own === V1_ID) this.#show(undefined, { ...copy, isOwn: true });
    else if (copy && (copy.isOwn || own === latest || latest === undefined)) this.#show(own, copy);
    else if (latest !== undefined) this.#show(latest, this.#read(this.#site, latest));
    this.#unsaved = "nothing";
    this.listOthers();
  }

  /** For when another tab has saved. */
  catchUp(): void {
    const [latest] = this.#site.ids();
    const isIdle = this.#format.title !== undefined && !this.#isOwn && this.#unsaved !== "a change";
    if (isIdle && latest !== undefined && latest !== this.#id) this.#show(latest, this.#read(this.#site, latest));
    this.listOthers();
  }

  listOthers(): void {
    this.others.value = this.#site.ids().filter((id) => id !== this.#id);
  }

  /** Opens one of `others`, among which the present work then is. */
  switchTo(id: string): void {
    this.flush();
    const record = this.#site.ids().includes(id) && this.#read(this.#site, id);
    if (record) {
      if (this.#isOwn && !this.#site.ids().includes(this.#id ?? "")) this.#write(this.#site, this.#site.newId(), []);
      this.#show(id, record);
      this.#unsaved = "a change";
      this.flush();
    }
    this.listOthers();
  }

  discardOthers(): void {
    for (const id of this.others.peek()) this.#site.remove(id);
    this.#unsaved = "a change";
    this.flush();
  }

  /** Makes a change that is not the person's, such as the clock's. It never makes this tab's work the latest. */
  quietly(change: () => void): void {
    this.#note("a change");
    batch(() => {
      change();
      this.#note("a quiet change");
    });
  }

  /** Writes any change now. */
  flush(): void {
    const unsaved = this.#unsaved;
    this.#unsaved = "nothing";
    if (unsaved === "a change") this.#save();
    else if (unsaved === "a quiet change" && this.#id !== undefined && this.#id !== V1_ID) {
      this.#write(this.#tab, this.#id, this.#tab.ids());
      if (this.#isOwn && this.#site.ids().includes(this.#id)) this.#write(this.#site, this.#id, [this.#id]);
    }
  }

  #values(): unknown[] {
    return this.#names.map((name) => this.signals[name].peek());
  }

  #note(change: "a quiet change" | "a change"): void {
    const values = this.#values();
    if (values.every((value, at) => value === this.#noted[at])) return;
    this.#noted = values;
    if (this.#unsaved !== "a change") this.#unsaved = change;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), QUIET_MS);
  }

  #save(): void {
    const { title } = this.#format;
    const ids = this.#site.ids();
    const others = ids.filter((id) => id !== this.#id).slice(0, title ? MAX_RECORDS - 1 : 0);
    const id = this.#site.newId();
    this.#isOwn = true;
    const onSite = this.#write(
      this.#site,
      id,
      ids.filter((old) => !others.includes(old)),
    );
    if (onSite !== "refused") this.#id = id;
    const inTab = this.#write(this.#tab, this.#id ?? id, this.#tab.ids());
    if (inTab === "refused") this.#markStale();
    const fault = (["refused", "shortened"] as const).find((kind) => onSite === kind || inTab === kind);
    if (title) this.#warn(fault && WARNINGS[fault](title));
    this.listOthers();
  }

  #write(records: Records, id: string, replaced: string[]): "whole" | "shortened" | "refused" {
    for (const room of UNDO_ROOMS) {
      const stored = this.#names.map((name) => {
        const value = this.signals[name].peek();
        return [name, this.#format.fields[name].shorten?.(value, room) ?? value] as const;
      });
      const record = { values: Object.fromEntries(stored), ...(records === this.#tab && { isOwn: this.#isOwn }) };
      if (!records.write(id, record, replaced)) continue;
      return stored.every(([name, value]) => value === this.signals[name].peek()) ? "whole" : "shortened";
    }
    return "refused";
  }

  /** Notes in the tab's copy that it is not the latest, so that a reload can say so. */
  #markStale(): void {
    const [id = this.#id ?? this.#site.newId()] = this.#tab.ids();
    const copy = v.safeParse(recordSchema, this.#tab.read(id));
    const kept = copy.success ? copy : v.safeParse(recordSchema, this.#site.read(id));
    if (id === V1_ID) return;
    this.#tab.write(id, { values: kept.success ? kept.output.values : {}, isOwn: true, isStale: true }, [id]);
  }

  /** A warning is given once, and lasts as long as its cause. */
  #warn(message: string | undefined): void {
    const topic = `storage of ${this.#format.name}`;
    if (message === undefined) this.#host.dismiss(topic);
    else if (message !== this.#warning) this.#host.warn(message, topic);
    this.#warning = message;
  }

  #read(records: Records, id: string): WorkRecord | undefined {
    const stored = records.read(id);
    const { upgrade = (old: object) => old } = this.#format.v1;
    const read = v.safeParse(recordSchema, id === V1_ID ? { values: upgrade(stored as WorkRecord["values"]) } : stored);
    if (read.success) return read.output;
    this.#host.warn(WARNINGS.damaged, "damaged");
    return undefined;
  }

  #show(id: string | undefined, record: WorkRecord | undefined): void {
    this.#id = id;
    this.#isOwn = record?.isOwn ?? false;
    const { fields, title } = this.#format;
    this.#warn(record?.isStale && title ? WARNINGS.stale(title) : undefined);
    const entries = this.#names.map((name) => {
      const read = v.safeParse(fields[name].schema, record?.values[name]);
      if (!read.success && record?.values[name] !== undefined) this.#host.warn(WARNINGS.damaged, "damaged");
      return [name, read.success ? read.output : fields[name].initial];
    });
    const values: Values = Object.fromEntries(entries);
    this.inherited = this.#isOwn ? undefined : values;
    this.quietly(() => {
      for (const name of this.#names) this.signals[name].value = values[name];
    });
  }
}
