// The document that a tab has open in one view. The tab writes only documents that it made. Its first change to any
// other makes a copy, so no tab can overwrite another's work.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Doc, type Kind, newId, SCHEMAS, type Steps, type Values } from "./kinds.js";
import { edited, redone, stepBack, undone } from "./steps.js";
import type { Store } from "./store.js";

/** Keys in one box that follow each other within this time are undone together. */
const TYPING_MS = 1500;
const MAX_EARLIER = 20;

/** The fields that a new document starts with. The rest have their defaults. */
export type Start<Value> = Partial<Value> & { text: string };

interface Setup<Value> {
  kind: Kind;
  store: Store;
  tab: ReadonlySignal<string>;
  /** What is shown to someone who has no document. */
  first: Start<Value>;
  /** What an edit of the text sets back, since it was true of the old text only. */
  withText?: Partial<Value>;
}

export class Editor<Value extends Values[Kind]> {
  readonly #setup: Setup<Value>;
  /** The documents that Undo and Redo lead through, and which of them is open. */
  readonly #trail: Signal<{ docs: Doc<Value>[]; at: number }>;
  #typing: { name: keyof Value; until: number } | undefined;
  #hasQuietChange = false;

  /** It counts the documents that have been put on show. */
  readonly opened = signal(0);
  /** What reads this is not run again when only other fields change. */
  readonly text = computed(() => this.present.text);
  readonly earlier = computed(() => this.#trail.value.docs.slice(0, this.#trail.value.at));
  readonly canUndo = computed(() => this.doc.past.length > 0 || this.#trail.value.at > 0);
  readonly canRedo = computed(() => this.doc.future.length > 0 || this.doc !== this.#trail.value.docs.at(-1));

  constructor(setup: Setup<Value>) {
    this.#setup = setup;
    this.#trail = signal({ docs: [this.#create(setup.first)], at: 0 });
  }

  get doc(): Doc<Value> {
    return this.#trail.value.docs[this.#trail.value.at];
  }

  get present(): Value {
    return this.doc.present;
  }

  /** One field, to read as a signal is. Writing it counts as typing. */
  part<Name extends keyof Value>(name: Name): { value: Value[Name] } {
    const read = computed(() => this.present[name]);
    const type = (value: Value[Name]) => {
      if (value === read.peek()) return;
      const change = { [name]: value } as object;
      this.edit(change, this.#typing?.name === name && Date.now() < this.#typing.until);
      this.#typing = { name, until: Date.now() + TYPING_MS };
    };
    return Object.defineProperty({ value: read.peek() }, "value", { get: () => read.value, set: type });
  }

  /** Starts a new document, which is stored only once it is changed. */
  show(start: Start<Value>): void {
    this.open(this.#create(start));
  }

  start(start: Start<Value>): void {
    this.show(start);
    this.amend({});
  }

  /** Undo then leads back through `earlier`. */
  open(doc: Doc<Value>, earlier = [...this.earlier.peek(), { ...this.#doc, future: [] }]): void {
    const others = earlier.filter(({ id }) => id !== doc.id).slice(-MAX_EARLIER);
    this.#turnTo(others.length, [...others, doc]);
  }

  /** A change that Undo takes back. */
  edit(change: Partial<Value>, joinsLast = false): void {
    if (Object.keys(stepBack(this.#doc.present, change)).length === 0) return;
    this.#save(edited(this.#doc, "text" in change ? { ...this.#setup.withText, ...change } : change, joinsLast));
    this.#trail.value = { ...this.#trail.peek(), docs: [...this.earlier.peek(), this.#doc] };
  }

  /** A change with no step of its own to undo. */
  amend(change: Partial<Value>): void {
    this.#save({ ...this.#doc, present: { ...this.#doc.present, ...change } });
  }

  /** A change that is not work, such as a clock's. It makes no copy, and waits for `flush`. */
  amendQuietly(change: Partial<Value>): void {
    this.#hasQuietChange = true;
    this.#doc = { ...this.#doc, present: { ...this.#doc.present, ...change } };
  }

  flush(isUnsaved = this.#hasQuietChange): void {
    if (isUnsaved && this.#isOwn) this.#setup.store.put(this.#doc);
    this.#hasQuietChange = false;
  }

  undo(): void {
    if (this.#doc.past.length > 0) this.#save(undone(this.#doc));
    else if (this.canUndo.peek()) this.#turnTo(this.#trail.peek().at - 1);
  }

  redo(): void {
    if (this.#doc.future.length > 0) this.#save(redone(this.#doc));
    else if (this.canRedo.peek()) this.#turnTo(this.#trail.peek().at + 1);
  }

  /** Takes the document out of the store, if this tab made it. It stays on show. */
  forget(): void {
    if (this.#isOwn) this.#setup.store.delete(this.#doc.id);
    this.#doc = { ...this.#doc, tab: "" };
  }

  /** For a document that is being deleted. It leaves the view, and Undo does not lead to it. */
  close(id: string): void {
    if (this.#doc.id === id) this.show(this.#setup.first);
    const docs = this.#trail.peek().docs.filter((doc) => doc.id !== id);
    this.#trail.value = { docs, at: docs.indexOf(this.#doc) };
  }

  /** The open document, read without coming to depend on it. */
  get #doc(): Doc<Value> {
    return this.#trail.peek().docs[this.#trail.peek().at];
  }

  set #doc(doc) {
    const { docs, at } = this.#trail.peek();
    this.#trail.value = { docs: docs.with(at, doc), at };
  }

  get #isOwn(): boolean {
    return this.#doc.tab === this.#setup.tab.peek();
  }

  #create(start: Start<Value>): Doc<Value> {
    const present = v.parse(SCHEMAS[this.#setup.kind], start) as Value;
    return { id: newId(), kind: this.#setup.kind, tab: "", time: 0, past: [], present, future: [] };
  }

  #save(steps: Steps<Value>): void {
    // It is later than before even if the system's clock has been put back.
    const time = Math.max(Date.now(), this.#doc.time + 1);
    const doc = { ...this.#doc, ...steps, id: this.#isOwn ? this.#doc.id : newId(), tab: this.#setup.tab.peek(), time };
    this.#typing = undefined;
    this.#hasQuietChange = false;
    this.#setup.store.put(doc);
    this.#doc = doc;
  }

  #turnTo(at: number, docs = this.#trail.peek().docs): void {
    this.flush();
    this.#typing = undefined;
    batch(() => {
      this.#trail.value = { docs, at };
      this.opened.value = this.opened.peek() + 1;
    });
  }
}
