import { act, createElement, StrictMode, useReducer } from "react";
import { create } from "react-test-renderer";
import { expect, test } from "vitest";
import { computed, reactive, ref, shallowReactive } from "vue";
import { Game, hint, probabilities, review } from "../../src/game/index.js";

const options = { width: 9, height: 9, mines: 10, seed: "proxies" };

/** Wraps every object that is read, as stores other than Vue's do. */
const deepProxy = (value) =>
  typeof value === "object" && value ? new Proxy(value, { get: (...args) => deepProxy(Reflect.get(...args)) }) : value;

const READERS = [
  String,
  JSON.stringify,
  hint,
  probabilities,
  review,
  ...["status", "flagCount", "canUndo", "undoCount", "start", "seed"].map((name) => (game) => game[name]),
  ...["changed", "mines", "difficulty", "toText", "toMbf"].map((name) => (game) => game[name]()),
  (game) => game.cell(8, 8),
  (game) => String(game.clone()),
];
const MOVES = [
  ["toggleFlag", 8, 8],
  ["reveal", 3, 3],
  ["undo"],
  ["reveal", 0, 0],
  ["flagAround", 1, 1],
  ["chord", 1, 1],
  ["restart"],
];

test.each([(game) => ref(game).value, reactive, shallowReactive])("Vue sees every change to a game: %#", (wrap) => {
  const [game, plain] = [wrap(new Game(options)), new Game(options)];
  const views = READERS.map((read) => computed(() => read(game)));
  for (const [action, ...cell] of MOVES) {
    expect(game[action](...cell)).toBe(game);
    plain[action](...cell);
    expect(views.map((view) => view.value)).toEqual(READERS.map((read) => read(plain)));
  }
});

test("a game works behind a proxy that wraps every object", () => {
  const [game, plain] = [deepProxy(new Game(options)), new Game(options)];
  for (const [action, ...cell] of MOVES) expect(String(game[action](...cell))).toBe(String(plain[action](...cell)));
});

test("React draws each move of a reducer that plays on a clone, though it calls the reducer twice", async () => {
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true, IS_REACT_NATIVE_TEST_ENVIRONMENT: true });
  const play = (game, [action, x, y]) => game.clone()[action](x, y);
  function Board() {
    const [game, move] = useReducer(play, options, (first) => new Game(first));
    return createElement("pre", { onClick: move }, String(game));
  }
  const view = await act(() => create(createElement(StrictMode, null, createElement(Board))));
  const plain = new Game(options);
  for (const [action, ...cell] of MOVES) {
    await act(() => view.toJSON().props.onClick([action, ...cell]));
    expect(view.toJSON().children).toEqual([String(plain[action](...cell))]);
  }
});
