import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openState } from "../../demo/state/format.js";
import { pairChecks } from "../../demo/state/pairing.js";
import { WARNINGS } from "../../demo/state/work.js";
import { Game } from "../../src/game/index.js";

/** What the page stored in each version of the format, for the same work. Add others, and never change one. */
const [V1, V2] = [1, 2].map((version) => JSON.parse(readFileSync(`test/demo/stored-v${version}.json`, "utf8")));

function area(first = {}, room = Number.POSITIVE_INFINITY) {
  const items = { ...first };
  return {
    items,
    get length() {
      return Object.keys(items).length;
    },
    key: (at) => Object.keys(items)[at],
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, value) {
      if (Object.values({ ...items, [key]: value }).join("").length > room) throw new Error("full");
      items[key] = value;
    },
  };
}

function visit(site, tab = area()) {
  const warned = new Map();
  const state = openState({
    tab: () => tab,
    site: () => site,
    warn: (message, topic) => warned.set(topic, message),
    dismiss: (topic) => warned.delete(topic),
  });
  pairChecks(state);
  const save = () => Object.values(state.works).map((work) => work.flush());
  const enter = (text, part1 = "") => {
    state.puzzle.replace({ text, part1 });
    save();
  };
  const shown = () => [state.puzzle.text.value, state.ownPart1.value];
  return { state, tab, save, enter, shown, diffusion: state.works.diffusion, warnings: () => [...warned.values()] };
}

function expectSampleWork({ state, warnings }) {
  expect(warnings()).toEqual([]);
  for (const [key, json] of Object.entries(V1)) {
    const [name, stored] = [key.replace("moorefield.v1.", ""), JSON.parse(json)];
    if (name === "positionMines") expect(state.position.present).toMatchObject({ mines: stored, size: "2×2" });
    else if (!stored.present) expect(state[name].value, name).toEqual(stored);
    else {
      for (const _ of stored.past) state[name].undo();
      for (const { visit, ...step } of [...stored.past, stored.present, ...stored.future.toReversed()]) {
        expect(state[name].present, name).toMatchObject({ ...step, ...(visit && { visits: [visit] }) });
        state[name].redo();
      }
    }
  }
  expect(String(Game.fromJSON(state.game.text.value))).toBe("F2?\n?2?");
}

test.each([
  ["version 1", () => visit(area(V1))],
  ["version 1 in the tab, whatever the site has", () => visit(area({ "moorefield.v1.ownPart1": '"7"' }), area(V1))],
  ["version 2", () => visit(area(V2))],
])("what was stored by %s opens whole", (_, open) => expectSampleWork(open()));

test("version 1 gives way to version 2 only as it is changed, and needs no room for both", () => {
  const site = area(V1, 3000);
  const first = visit(site);
  first.save();
  expect(site.items).toEqual(V1);
  first.state.puzzle.amend({});
  first.state.board.amend({});
  first.save();
  expect(Object.keys(site.items).filter((key) => /v1\.(puzzle|dump|board|game)$/.test(key))).toEqual([
    "moorefield.v1.game",
  ]);
  expectSampleWork(visit(site));
});

test("version 1's answers to the sample input are kept", () => {
  expect(visit(area({ "moorefield.v1.ownPart1": '"7"' })).state.ownPart1.value).toBe("7");
});

test("an idle tab writes nothing for other tabs, and follows the latest work", () => {
  const site = area();
  const busy = visit(site);
  busy.enter("#", "1");
  const idle = visit(site);
  busy.enter("##", "2");
  const before = { ...site.items };
  idle.diffusion.quietly(() => idle.state.puzzle.amend({ visits: ["a"] }));
  idle.save();
  expect(site.items).toEqual(before);
  expect(visit(site, idle.tab).shown()).toEqual(["##", "2"]);
  idle.diffusion.catchUp();
  expect([idle.shown(), idle.diffusion.others.value]).toEqual([["##", "2"], []]);
});

test("a reload finds its own tab's work, and a new tab the latest, with the other on offer", () => {
  const site = area();
  const [first, second] = [visit(site), visit(site)];
  first.enter("#", "1");
  second.enter("##");
  first.diffusion.catchUp();
  expect([first.shown(), visit(site, first.tab).shown()]).toEqual(Array(2).fill(["#", "1"]));
  const third = visit(site);
  for (const expected of [
    ["##", ""],
    ["#", "1"],
    ["##", ""],
  ]) {
    expect([third.shown(), third.diffusion.others.value.length]).toEqual([expected, 1]);
    third.diffusion.switchTo(third.diffusion.others.value[0]);
  }
  third.diffusion.discardOthers();
  const fourth = visit(site);
  expect([fourth.shown(), fourth.diffusion.others.value]).toEqual([["#", "1"], []]);
});

test("what another tab gave to be checked is set aside by a new input, and comes back with its own", () => {
  const site = area();
  const [first, second] = [visit(site), visit(site)];
  for (const name of ["dump", "ownOutput"]) first.state[name].replace({ text: "theirs" });
  first.enter("#", "1");
  for (const work of Object.values(second.state.works)) work.catchUp();
  const given = ({ state }) => [state.ownPart1.value, state.dump.text.value, state.ownOutput.text.value];
  for (const { state } of [first, second]) for (const name of ["puzzle", "board"]) state[name].replace({ text: "." });
  second.save();
  expect([first, second, visit(site)].map(given)).toEqual([["1", "theirs", "theirs"], ...Array(2).fill(["", "", ""])]);
  for (const name of ["puzzle", "board"]) second.state[name].undo();
  expect(given(second)).toEqual(["1", "theirs", "theirs"]);
});

test("however tabs take turns, every input stays within reach, beside its own answer", () => {
  const turns = fc.array(fc.tuple(fc.nat(3), fc.constantFrom("enter", "enter", "reload", "catch up", "replace")));
  fc.assert(
    fc.property(turns, (all) => {
      const site = area();
      const tabs = [0, 1, 2, 3].map(() => visit(site));
      const entered = [];
      for (const [at, action] of all) {
        if (action === "enter") tabs[at].enter(...Array(2).fill(String(entered.push(String(entered.length + 1)))));
        else if (action === "catch up") tabs[at].diffusion.catchUp();
        else tabs[at] = visit(site, action === "reload" ? tabs[at].tab : area());
      }
      const last = visit(site);
      const found = new Set();
      for (const id of [undefined, ...last.diffusion.others.value]) {
        if (id) last.diffusion.switchTo(id);
        for (const text of entered) {
          const isIt = (step) => step.text === text && step.part1 === text;
          if (isIt(last.state.puzzle.present) || last.state.puzzle.find(isIt)) found.add(text);
        }
      }
      expect([...found].sort()).toEqual(entered.toSorted());
    }),
    { numRuns: 60 },
  );
});

test.each(["", "{", "null", "7", "[]", '{"past":[],"present":{"text":5},"future":[]}'])(
  "what reads %j is set back, with a warning, and the rest stays",
  (json) => {
    const v1Keys = ["view", "puzzle", "game", "tapFlags", "position"].map((name) => `moorefield.v1.${name}`);
    const v2Keys = Object.keys(V2).filter((key) => !key.includes(".count."));
    for (const key of [...v1Keys, ...v2Keys]) {
      const { state, warnings } = visit(area({ ...(key in V1 ? V1 : V2), [key]: json }));
      expect([warnings(), state.mineSymbol.value], key).toEqual([[WARNINGS.damaged], "x"]);
    }
  },
);

test("a game whose save was altered is set back", () => {
  const key = "moorefield.v1.game";
  const { state, warnings } = visit(area({ [key]: V1[key].replace("flag", "chord") }));
  expect([warnings(), Game.fromJSON(state.game.text.value).status]).toEqual([[WARNINGS.damaged], "ready"]);
});

test("with storage refused the state still works, and says so", () => {
  const refusing = new Proxy({}, { get: () => JSON.parse("refused") });
  const page = visit(refusing, refusing);
  page.enter("#");
  page.enter("##");
  expect([page.shown(), page.warnings()]).toEqual([["##", ""], [WARNINGS.refused("Diffusion")]]);
});

test("work that is too large is warned of while it lasts, and again by the reload that loses it", () => {
  const site = area({}, 300_000);
  const page = visit(site, area({}, 300_000));
  page.enter("#", "1");
  for (const [length, expected] of [
    [400_000, WARNINGS.refused],
    [0, WARNINGS.shortened],
    [500_000, WARNINGS.refused],
  ]) {
    page.state.dump.replace({ text: "#".repeat(length) });
    page.save();
    expect(page.warnings()).toEqual([expected("Diffusion")]);
  }
  const reloaded = visit(site, page.tab);
  expect([reloaded.shown(), reloaded.warnings()]).toEqual([["#", "1"], [WARNINGS.stale("Diffusion")]]);
  reloaded.enter("##");
  expect(reloaded.warnings()).toEqual([]);
});
