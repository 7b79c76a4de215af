// What every version of the demo stored opens, whole.

import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { migrate } from "../../demo/state/migrate.js";
import { setting } from "../../demo/state/settings.js";
import { Store } from "../../demo/state/store.js";
import { allStored, newBrowser, openTab, statesOf } from "./tabs.js";

/** What the page stored in each version of the format. Add others, and never change one. */
const [V1, V2, V3] = [1, 2, 3].map((version) => JSON.parse(readFileSync(`test/demo/stored-v${version}.json`, "utf8")));
const KINDS = ["diffusion", "count", "play", "analyse"];

async function migrateAll(store = new Store()) {
  let damaged = 0;
  for (const area of ["localStorage", "sessionStorage"]) {
    for (const kind of KINDS) await migrate(area, kind, store, () => damaged++);
  }
  const docs = await store.newest(100);
  return { docs, damaged, of: (kind) => docs.filter((doc) => doc.kind === kind) };
}

const record = (name, values) => ({ [`moorefield.v2.${name}`]: JSON.stringify({ values }) });
const steps = (...states) => ({ past: states.slice(0, -1), present: states.at(-1), future: [] });

test.each([
  ["version 1", { site: V1 }],
  ["version 1 in the tab alone", { tab: V1 }],
  ["version 2", { site: V2 }],
  ["version 2 in both the tab and the site", { site: V2, tab: V2 }],
])("what was stored by %s opens whole", async (_, stored) => {
  newBrowser(stored);
  const { docs, damaged, of } = await migrateAll();
  expect([docs.length, damaged]).toEqual([4, 0]);
  const [[puzzle], [board], [game], [position]] = KINDS.map(of);
  const answers = { part1: "108", part2: "never" };
  const drawn = { text: "##\n", round: 2, origin: { x: -1, y: 0 }, ...answers };
  expect(statesOf(puzzle)).toMatchObject([
    { text: "#\n", round: 3, origin: null, ...answers, dump: "" },
    { ...drawn, dump: "" },
    { ...drawn, dump: "== End of Round 1 ==\n##\n" },
    { text: "###\n", round: 0, origin: { x: -2, y: 0 }, ...answers, dump: "" },
  ]);
  expect(puzzle.future).toHaveLength(1);
  const given = { text: "Level 1\nx-\n--\n", mine: "x", empty: "-", zero: " " };
  expect(statesOf(board)).toMatchObject(["", "x1\n11\n"].map((output) => ({ ...given, output })));
  expect(game.present).toMatchObject(JSON.parse(V1["moorefield.v1.game"]).present);
  expect(statesOf(position)).toMatchObject([{ sample: "position" }, { text: "?1\n??\n", mines: "1" }]);
  expect([{ ...localStorage }, { ...sessionStorage }]).toEqual([stored.site ?? {}, stored.tab ?? {}]);
});

test("what was stored by version 3 opens whole", async () => {
  await Promise.all(V3.documents.map((doc) => new Store().put(doc)));
  for (const doc of V3.documents) expect((await openTab(doc.kind)).editor.doc).toMatchObject(doc);
});

test.each([V1, V2, V3.localStorage])("the settings of version %$ are found", (site) => {
  newBrowser({ site });
  const expected = { view: "minesweeper", mode: "play", nextWidth: "30", nextHeight: "16", nextMines: "99" };
  for (const [name, value] of Object.entries(expected)) expect(setting(name, v.string(), "").value).toBe(value);
  for (const name of ["nextNoGuess", "tapFlags", "showsHeatMap"]) {
    expect(setting(name, v.boolean(), false).value).toBe(true);
  }
});

test("a setting is updated from what another tab stored", () => {
  const [one, other] = [0, 1].map(() => setting("list", v.array(v.number()), []));
  one.value = [1];
  other.update((latest) => [...latest, 2]);
  expect(setting("list", v.array(v.number()), []).value).toEqual([1, 2]);
});

test("each old tab's record, and a game that could be resumed, is a document, and a link keeps its dump", async () => {
  const game = JSON.parse(V1["moorefield.v1.game"]).present;
  newBrowser({
    site: {
      ...record("play.5-a", { game: steps({ ...game, seconds: 1 }, { ...game, seconds: 2 }) }),
      ...record("diffusion.7-a", { puzzle: steps({ text: "#.\n#", link: null }) }),
      ...record("diffusion.9-b", {
        puzzle: steps({ text: "#", link: null, part1: "1" }, { text: "##", link: "a", part1: "2" }),
        dump: steps({ text: "mine", link: null }, { text: "the link's", link: "a" }),
      }),
    },
  });
  const { of } = await migrateAll();
  expect(of("play").map(({ present }) => present.seconds)).toEqual([2, 1]);
  expect(of("diffusion").map(statesOf)).toMatchObject([
    [
      { text: "#", part1: "1", dump: "mine" },
      { text: "##", part1: "2", dump: "the link's" },
    ],
    [{ text: "#.\n#" }],
  ]);
});

test("version 1's answers to the sample input are kept", async () => {
  newBrowser({ site: { "moorefield.v1.ownPart1": '"7"' } });
  expect((await migrateAll()).docs).toMatchObject([{ present: { sample: "Puzzle-like soup", part1: "7" } }]);
});

test("a total that was typed for another size of board is not taken for this one's", async () => {
  newBrowser({ site: record("analyse.1-a", { position: steps({ text: "1?\n", mines: "3", size: "9×9" }) }) });
  expect((await migrateAll()).docs[0].present.mines).toBe("");
});

test("old work opens even if it cannot be written, comes over at the next visit, and stays deleted", async () => {
  newBrowser({ site: V2 });
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  expect([(await migrateAll()).docs.length, await allStored()]).toEqual([4, []]);
  put.mockRestore();
  const [{ docs }] = await Promise.all([migrateAll(), migrateAll()]);
  expect(await allStored()).toHaveLength(4);
  await new Store().delete(docs[0].id);
  expect((await migrateAll()).docs).toEqual(docs.slice(1));
});

test.each(["", "{", "null", "7", "[]", '{"past":[],"present":{"text":5},"future":[]}', '{"values":7}'])(
  "what reads %j is reported once, and the rest opens",
  async (json) => {
    const v1Keys = ["puzzle", "dump", "game", "position"].map((name) => `moorefield.v1.${name}`);
    for (const key of [...v1Keys, ...Object.keys(V2).filter((name) => /diffusion|play|analyse/.test(name))]) {
      newBrowser({ site: { ...(key in V1 ? V1 : V2), [key]: json } });
      const { damaged, of } = await migrateAll();
      expect([damaged, (await migrateAll()).damaged, of("count")[0].present.mine], key).toEqual([1, 0, "x"]);
    }
  },
);

test("a game whose save was altered is reported", async () => {
  const key = "moorefield.v1.game";
  newBrowser({ site: { [key]: V1[key].replace("flag", "chord") } });
  expect((await migrateAll()).damaged).toBe(1);
});
