// The documents of all tabs, in IndexedDB. docs/demo.md gives the format.

import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { type Doc, type Kind, readDoc, type Values } from "./kinds.js";

export class Store {
  /** Why some work is not stored, for as long as that is so. */
  readonly fault = signal<"full" | "refused" | undefined>(undefined);
  /** What is being written, or could not be. It is read as if it had been. */
  readonly #unsaved = new Map<string, Doc>();
  #database: Promise<IDBPDatabase> | undefined;

  /** The write starts at once and needs no further turn of the page, whose tab may be about to close. */
  async put(doc: Doc): Promise<boolean> {
    this.#unsaved.set(doc.id, doc);
    try {
      const writing = (await this.#open()).transaction("documents", "readwrite");
      await Promise.all([writing.done, writing.store.put(doc), writing.commit()]);
      this.#settle(doc);
      return true;
    } catch (error) {
      this.fault.value = (error as Error).name === "QuotaExceededError" ? "full" : "refused";
      return false;
    }
  }

  /** Then writes whatever may have been waiting for the room. */
  async delete(id: string): Promise<void> {
    this.#settle(this.#unsaved.get(id));
    await this.#attempt((database) => database.delete("documents", id));
    await Promise.all([...this.#unsaved.values()].map((doc) => this.put(doc)));
  }

  async get<Name extends Kind>(id: string, kind: Name): Promise<Doc<Values[Name]> | undefined> {
    const doc = this.#unsaved.get(id) ?? readDoc(await this.#attempt((database) => database.get("documents", id)));
    return doc?.kind === kind ? (doc as Doc<Values[Name]>) : undefined;
  }

  /** Of one kind, or of all. */
  async newest(count: number, kind?: Kind): Promise<Doc[]> {
    const docs = [...this.#unsaved.values()].filter((doc) => doc.kind === (kind ?? doc.kind));
    const [unsaved, wanted] = [new Set(this.#unsaved.keys()), docs.length + count];
    await this.#attempt(async (database) => {
      const index = database.transaction("documents").store.index(kind ? "kind" : "time");
      for await (const { value } of index.iterate(kind && IDBKeyRange.bound([kind], [kind, []]), "prev")) {
        const doc = readDoc(value);
        if (doc && !unsaved.has(doc.id) && docs.push(doc) === wanted) break;
      }
    });
    return docs.sort((a, b) => b.time - a.time).slice(0, count);
  }

  /** Adds documents from elsewhere, unless they were all added before: the person may have deleted some since. */
  async importOnce(key: string, convert: () => Doc[]): Promise<void> {
    if (await this.#attempt((database) => database.get("imported", key))) return;
    const written = await Promise.all(convert().map((doc) => this.put(doc)));
    if (written.every(Boolean)) await this.#attempt((database) => database.put("imported", true, key));
  }

  #settle(doc: Doc | undefined): void {
    if (doc && this.#unsaved.get(doc.id) === doc) this.#unsaved.delete(doc.id);
    if (this.#unsaved.size === 0) this.fault.value = undefined;
  }

  /** A store that cannot be read is an empty one. The first write to it says so. */
  #attempt<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
    return this.#open()
      .then(work)
      .catch(() => undefined);
  }

  async #open(): Promise<IDBPDatabase> {
    this.#database ??= openDB("moorefield.v3", 1, {
      upgrade(database) {
        const documents = database.createObjectStore("documents", { keyPath: "id" });
        documents.createIndex("time", "time");
        documents.createIndex("kind", ["kind", "time"]);
        database.createObjectStore("imported");
      },
      terminated: () => (this.#database = undefined),
    });
    return this.#database;
  }
}
