import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { edited, undone } from "../../demo/state/steps.js";
import { allStored, area, newBrowser, openTab } from "./tabs.js";

test("a new input has default symbols and an empty checker, and Undo brings back the old one whole", async () => {
  const { editor } = await openTab("count");
  editor.start({ text: "10" });
  editor.edit({ mine: "1", empty: "0", output: "*1" });
  const first = editor.present;
  editor.start({ text: "*." });
  expect(editor.present).toMatchObject({ mine: "", empty: "", output: "" });
  editor.undo();
  expect(editor.present).toEqual(first);
  editor.undo();
  expect(editor.present).toMatchObject({ text: "10", mine: "" });
  editor.redo();
  editor.redo();
  expect([editor.text.value, editor.canRedo.value]).toEqual(["*.", false]);
});

test("a run of typing in one box is one step, and clears nothing, even for a returning visitor", async () => {
  const first = await openTab();
  first.editor.start({ text: "#", part1: "1", dump: "#" });
  await first.settle();
  const { editor, settle } = await openTab();
  for (const text of ["#.", "#.#"]) editor.part("text").value = text;
  editor.part("part2").value = "2";
  expect(editor.present).toMatchObject({ text: "#.#", part1: "1", part2: "2", dump: "#" });
  editor.undo();
  expect(editor.present).toMatchObject({ text: "#.#", part2: "" });
  editor.undo();
  await settle();
  expect(await allStored()).toMatchObject([{ text: "#" }, { text: "#" }]);
});

test("a sample is not stored, nor is a copy made for a quiet change, but a reload finds both", async () => {
  const tab = await openTab();
  tab.editor.show({ text: "##" });
  tab.editor.amendQuietly({ round: 3 });
  expect((await tab.reload()).editor.present).toMatchObject({ text: "##", round: 3 });
  expect(await allStored()).toEqual([]);
});

test("a reload goes on with the tab's own document, even one too long for the tab to note", async () => {
  const tab = await openTab("diffusion", { session: area({}, 200) });
  tab.editor.start({ text: "#" });
  tab.editor.start({ text: "#".repeat(500) });
  const { editor, hasLost, settle } = await tab.reload();
  editor.edit({ part1: "1" });
  await settle();
  expect([hasLost, (await allStored()).length]).toEqual([false, 2]);
  editor.undo();
  editor.undo();
  expect(editor.text.value).toBe("#");
});

test("a new game leaves the last one stored, unless it is forgotten by the tab that made it", async () => {
  const { editor, settle } = await openTab("play");
  const { text } = editor.present;
  for (const seconds of [1, 2]) {
    editor.amend({ seconds });
    editor.show({ text });
  }
  await settle();
  const other = await openTab("play");
  other.editor.forget();
  editor.amend({ seconds: 3 });
  editor.forget();
  await Promise.all([settle(), other.settle()]);
  expect((await allStored()).map(({ seconds }) => seconds).sort()).toEqual([1, 2]);
});

test("a deleted document leaves the view, and Undo does not lead to it", async () => {
  const { editor } = await openTab();
  for (const text of ["#", "##"]) editor.start({ text });
  editor.close(editor.doc.id);
  expect(editor.present.sample).not.toBeNull();
  editor.undo();
  expect(editor.text.value).toBe("#");
});

test("however tabs take turns, none changes by itself, and each one's work is stored with its own answer", async () => {
  const actions = fc.constantFrom("paste", "type", "type", "undo", "reload", "duplicate", "close");
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.nat(2), actions), { size: "medium", maxLength: 25 }),
    async (turns) => {
      newBrowser();
      const tabs = [await openTab(), await openTab(), await openTab()];
      /** For each tab that there has been, what it last made. */
      const made = new Map();
      const names = [0, 1, 2];
      for (const [turn, [at, action]] of turns.entries()) {
        const { editor, settle, reload, duplicate } = tabs[at];
        const [before, work] = [editor.doc, { text: String(turn), part1: String(turn) }];
        if (action === "paste") editor.start(work);
        else if (action === "type") editor.edit(work);
        else if (action === "undo" && before.past.length > 0) editor.undo();
        if (editor.doc !== before) made.set(names[at], editor.present);
        await settle();
        if (action === "reload") tabs[at] = await reload();
        else if (action === "close") [tabs[at], names[at]] = [await openTab(), 3 + turn];
        else if (action === "duplicate") [tabs[(at + 1) % 3], names[(at + 1) % 3]] = [await duplicate(), 3 + turn];
        if (action === "reload") expect(tabs[at].editor.present).toEqual(before.present);
        const stored = await allStored();
        expect(stored).toEqual(expect.arrayContaining([...made.values()]));
        expect(stored.filter(({ text, part1, sample }) => sample === null && text !== part1)).toEqual([]);
      }
    },
  );
  await fc.assert(property, { numRuns: 30, seed: 1 });
});

test("a full store says so, removes nothing, and takes the work once the person has made room", async () => {
  const { editor, store, settle } = await openTab();
  editor.start({ text: "#" });
  const { id } = editor.doc;
  await settle();
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  editor.start({ text: "##" });
  await settle();
  expect([store.fault.value, (await store.newest(9)).length]).toEqual(["full", 2]);
  expect(await allStored()).toMatchObject([{ text: "#" }]);
  put.mockRestore();
  await store.delete(id);
  expect([store.fault.value, await allStored()]).toMatchObject([undefined, [{ text: "##" }]]);
});

test("with no store, a reload keeps what the tab can note, and tells of what it cannot", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = await openTab("diffusion", { session: area({}, 400) });
  tab.editor.start({ text: "#" });
  const again = await tab.reload();
  await again.settle();
  expect([again.editor.text.value, again.hasLost, again.store.fault.value]).toEqual(["#", false, "refused"]);
  again.editor.start({ text: "#".repeat(500) });
  expect((await again.reload()).hasLost).toBe(true);
});

test("a history stays short, but the last change can always be undone", () => {
  const long = "#".repeat(2 ** 24);
  const cleared = edited({ past: [{ text: "a" }], present: { text: long }, future: [] }, { text: "" });
  expect(undone(cleared).present.text === long).toBe(true);
  expect(edited(cleared, { text: "b" }).past).toEqual([{ text: "" }]);
});
