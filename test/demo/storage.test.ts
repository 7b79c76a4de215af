import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openState } from "../../demo/state/format.js";
import { DAMAGED, REFUSED, Store } from "../../demo/state/storage.js";
import { Game } from "../../src/game/index.js";

/** What the page stored in the format's first version. Add others beside it, and never change it. */
const STORED = JSON.parse(readFileSync("test/demo/stored-v1.json", "utf8"));

function area(items = {}) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => void Object.assign(items, { [key]: value }),
  };
}

function visit(site, tab = area()) {
  const warnings = [];
  const store = new Store(
    () => tab,
    () => site,
    (message) => warnings.push(message),
    (message) => warnings.includes(message) && warnings.splice(warnings.indexOf(message), 1),
  );
  return { state: openState(store), store, warnings };
}

test("what version 1 stored opens whole", () => {
  const { state, warnings } = visit(area({ ...STORED }));
  expect(warnings).toEqual([]);
  for (const [key, json] of Object.entries(STORED)) {
    const [opened, stored] = [state[key.replace("moorefield.v1.", "")], JSON.parse(json)];
    expect(stored.present ? opened.present : opened.value, key).toEqual(stored.present ?? stored);
  }
  expect(String(Game.fromJSON(state.game.text.value))).toBe("F2?\n?2?");
  state.puzzle.redo();
  expect(state.puzzle.text.value).toBe("###\n");
  state.puzzle.undo();
  state.puzzle.undo();
  expect(state.puzzle.present).toMatchObject({ text: "#\n", round: 3 });
});

test("a reload finds its own tab's work, and a new tab the latest", () => {
  const [site, ...tabs] = [area(), area(), area()];
  const [first, second] = tabs.map((tab) => visit(site, tab));
  first.state.puzzle.replace({ text: "#" });
  first.store.flush();
  second.state.puzzle.replace({ text: "##" });
  second.state.ownPart1.value = "5";
  second.store.flush();
  const summary = ({ state }) => [state.puzzle.text.value, state.ownPart1.value];
  expect(summary(visit(site, tabs[0]))).toEqual(["#", ""]);
  expect(summary(visit(site))).toEqual(["##", "5"]);
});

test.each(["", "{", "null", "7", "[]", '{"past":[],"present":{"text":5},"future":[]}'])(
  "a record that reads %j is set back, with a warning, and the others stay",
  (json) => {
    for (const name of ["view", "puzzle", "game", "tapFlags"]) {
      const { state, warnings } = visit(area({ ...STORED, [`moorefield.v1.${name}`]: json }));
      expect([warnings, state.ownPart1.value]).toEqual([[DAMAGED], "108"]);
    }
  },
);

test("a game whose save was altered is set back", () => {
  const key = "moorefield.v1.game";
  const { state, warnings } = visit(area({ [key]: STORED[key].replace("flag", "chord") }));
  expect([warnings, Game.fromJSON(state.game.text.value).status]).toEqual([[DAMAGED], "ready"]);
});

test("with storage refused the state still works, and says so once", () => {
  const refuse = () => {
    throw new Error("refused");
  };
  const refusing = { getItem: refuse, setItem: refuse };
  const { state, store, warnings } = visit(refusing, refusing);
  for (const text of ["#", "##"]) {
    state.puzzle.replace({ text });
    store.flush();
  }
  expect([state.puzzle.text.value, warnings]).toEqual(["##", [REFUSED]]);
});

test("the warning of a text that is too large lasts as long as that text", () => {
  const small = area();
  const setItem = (key, json) => {
    if (json.length > 300_000) throw new Error("full");
    small.setItem(key, json);
  };
  const { state, store, warnings } = visit({ ...small, setItem });
  for (const [length, expected] of [
    [400_000, [REFUSED]],
    [0, []],
    [500_000, [REFUSED]],
  ]) {
    state.dump.replace({ text: "#".repeat(length) });
    store.flush();
    expect(warnings).toEqual(expected);
  }
});
