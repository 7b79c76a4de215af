// Checks a hint's steps by brute force and by a plain rule for each kind, and reads a supposition as a player would.

import { expect } from "vitest";
import { linkReason, stepReason } from "../../../src/game/solver/steps/reasons.js";
import { neighbours } from "../../helpers.js";

/** `cells` holds a number for each open cell. `known` maps a hidden cell to 1 for a mine, or 0. */
function rulesOf({ width, cells }, clues) {
  const isHidden = (at) => typeof cells[at] !== "number";
  return clues.map((at) => ({ hidden: neighbours(at, width, cells.length).filter(isHidden), mines: cells[at] }));
}

/** Whether some placement meets `clues` and agrees with `known`, and has `total` mines if that is given. */
export function canFit(position, clues, known, total) {
  const rules = rulesOf(position, clues);
  const placed = new Map(known);
  const free = [...new Set(rules.flatMap(({ hidden }) => hidden))].filter((at) => !placed.has(at));
  const far = position.cells.filter((cell) => typeof cell !== "number").length - known.size - free.length;
  const count = (hidden, what) => hidden.filter((at) => placed.get(at) === what).length;
  function place(index, found) {
    if (rules.some(({ hidden, mines }) => count(hidden, 1) > mines || count(hidden, 0) > hidden.length - mines))
      return false;
    if (index === free.length) return total === undefined || (found <= total && total <= found + far);
    const fits = [0, 1].some((mine) => placed.set(free[index], mine) && place(index + 1, found + mine));
    placed.delete(free[index]);
    return fits;
  }
  return place(0, [...known.values()].filter(Boolean).length);
}

export function checkSteps(position, { steps, level, safe, mines, clues, reason }) {
  const indexes = (points) => points.map(({ x, y }) => y * position.width + x);
  const known = new Map();
  const levels = steps.map((step) => {
    const total = step.left && position.mines;
    const claims = [...indexes(step.safe).map((at) => [at, 0]), ...indexes(step.mines).map((at) => [at, 1])];
    const unproved = claims.filter(
      ([at, mine]) => known.has(at) || canFit(position, indexes(step.clues), new Map(known).set(at, 1 - mine), total),
    );
    if (unproved.length > 0 || claims.length === 0) throw new Error(`Unsound: ${step.reason}`);
    checkNumbers(position, known, step.reason.split("If (")[0]);
    if (/If \(/.test(step.reason)) checkSupposition(position, known, step.reason);
    checkFields(position, known, step, stepReason);
    if (total !== undefined) return step.reason.includes("no mines are left") ? 0 : 2;
    return step.kind === "tally" ? 0 : Math.min(2, step.clues.length - 1);
  });
  const union = (list) => [...new Set(steps.flatMap((step) => indexes(step[list])))].sort((a, b) => a - b);
  expect({
    level: ["easy", "medium", "hard"][Math.max(...levels)],
    lists: ["safe", "mines", "clues"].map(union),
    firstSafe: steps.findIndex((step) => step.safe.length > 0),
    isShort: reason.length < 700,
  }).toEqual({ level, lists: [safe, mines, clues].map(indexes), firstSafe: steps.length - 1, isShort: true });
}

/** Checks a step or a link against the board and `known`, to which it then adds its findings. */
function checkFields(position, known, step, reasonOf) {
  const { width, cells } = position;
  const { kind, numbers, chain, left, fails = false } = step;
  const indexOf = ({ x, y }) => y * width + x;
  const [safe, mines] = [step.safe.map(indexOf), step.mines.map(indexOf)];
  const isUndecided = (at) => typeof cells[at] !== "number" && !known.has(at);
  const minesIn = (list) => list.filter((at) => known.get(at) === 1).length;
  const demand = (holds, what) => {
    if (!holds) throw new Error(`${what}: ${step.reason}`);
  };

  const bare = JSON.parse(JSON.stringify(step, (key, value) => (key === "reason" ? undefined : value)));
  demand(reasonOf(bare) === step.reason, "Not written from its fields");
  const [own, others = []] = numbers.map((clue) => {
    const around = neighbours(indexOf(clue), width, cells.length);
    const undecided = around.filter(isUndecided);
    const facts = [cells[indexOf(clue)], cells[indexOf(clue)] - minesIn(around), undecided.length];
    demand(String([clue.number, clue.needs, clue.cells]) === String(facts), "A wrong number");
    return undecided;
  });
  if (left) {
    const facts = [position.mines - minesIn([...known.keys()]), [...cells.keys()].filter(isUndecided)];
    demand(String([left.mines, left.cells.map(indexOf)]) === String(facts), "A wrong count");
  }
  demand([...safe, ...mines].every(isUndecided), "Decided twice");
  demand(fails === (safe.length + mines.length === 0), "Neither finds nor fails");

  const within = (some, all) => some.every((at) => all.includes(at));
  const [first, second] = numbers;
  /** `spare` is how many of some cells could still be safe, or mines. */
  const isTight = (spare) => (fails ? spare < 0 : spare === 0);
  const rules = {
    complete: () => isTight(first.needs) && within(safe, own) && mines.length === 0,
    fill: () => isTight(first.cells - first.needs) && within(mines, own) && safe.length === 0,
    tally: () => numbers.length > 1 && numbers.every((clue) => clue.needs === clue.cells),
    pair() {
      const alone = own.filter((at) => !others.includes(at));
      const isWhole = fails || String(mines) === String(alone);
      const isExplained = safe.length === 0 || /complet(e|es|ing) (it|the \d)/.test(step.reason);
      const freed = others.filter((at) => !own.includes(at));
      return isTight(alone.length + second.needs - first.needs) && isWhole && isExplained && within(safe, freed);
    },
    total() {
      const taken = numbers.flatMap((clue) => neighbours(indexOf(clue), width, cells.length).filter(isUndecided));
      const rest = left.cells.map(indexOf).filter((at) => !taken.includes(at));
      const elsewhere = left.mines - numbers.reduce((sum, { needs }) => sum + needs, 0);
      if (fails && (left.mines < 0 || left.cells.length === 0)) return left.mines !== 0;
      if (new Set(taken).size !== taken.length) return false;
      if (fails) return elsewhere < 0 || elsewhere > rest.length;
      return elsewhere === mines.length && String([...safe, ...mines]) === String(rest);
    },
    suppose() {
      const at = indexOf(step.supposed);
      const ifSo = new Map(known).set(at, Number(step.supposed.isMine));
      for (const link of chain) checkFields(position, ifSo, link, linkReason);
      const failsLast = chain.findIndex((link) => link.fails) === chain.length - 1;
      return failsLast && String(step.supposed.isMine ? safe : mines) === String(at);
    },
    cases() {
      for (const one of chain) checkFields(position, new Map(known), one, stepReason);
      return chain.length === 2 && String(chain[0].safe.map(indexOf)) === String(chain[1].mines.map(indexOf));
    },
    search: () => numbers.length === step.clues.length,
  };
  demand(rules[kind](), `Not by the rule of "${kind}"`);
  for (const at of safe) known.set(at, 0);
  for (const at of mines) known.set(at, 1);
}

/** The mines that a clue is said to need, or that are said to be left, must be those that `known` leaves. */
function checkNumbers({ width, cells, mines }, known, text) {
  const clue = String.raw`the \d at \((?<x>\d+), (?<y>\d+)\)`;
  const found = (list) => list.filter((at) => known.get(at) === 1).length;
  const patterns = [
    String.raw`${clue} (needs|could not be met: it would need) (?<said>\d)`,
    String.raw`${clue} can hold only (?<said>\d)`,
    String.raw`(?<said>\d)( more)?( mines?)? (with|next to) ${clue}`,
    String.raw`(?<said>\d+) mines? (is|are|would be) left`,
  ];
  for (const { groups } of patterns.flatMap((pattern) => [...text.matchAll(new RegExp(pattern, "gi"))])) {
    const at = groups.y * width + +groups.x;
    const left = groups.x ? cells[at] - found(neighbours(at, width, cells.length)) : mines - found([...known.keys()]);
    if (+groups.said !== left) throw new Error(`Not ${groups.said} but ${left}: ${text}`);
  }
}

/** Each sentence must follow from the clues that it names, and from nothing but what was said before it. */
function checkSupposition(position, before, reason) {
  const cellsIn = (text = "") =>
    [...text.matchAll(/(?<!the \d at )\((\d+), (\d+)\)/gi)].map(([, x, y]) => y * position.width + +x);
  const cluesIn = (text) =>
    [...text.matchAll(/the \d at \((\d+), (\d+)\)/gi)].map(([, x, y]) => y * position.width + +x);
  let known = new Map(before);
  let beforeCases;
  for (const sentence of reason.slice(reason.indexOf("If (")).split(". ").slice(0, -1)) {
    const [, instead, cell, what, rest = sentence] =
      /^If (instead )?(.*?) were (a mine|safe), (.*)/.exec(sentence) ?? [];
    if (instead) known = beforeCases;
    if (cell) known.set(cellsIn(cell)[0], Number(what !== "safe"));
    if (rest.includes("two cases")) beforeCases = new Map(known);
    if (rest.includes("two cases") || rest.includes("other clues")) continue;
    checkNumbers(position, known, rest);
    const freed = cellsIn(/leaving (.*) safe/.exec(rest)?.[1]);
    const claims = cellsIn(rest).map((at) => [at, Number(!freed.includes(at))]);
    const total = /would be left|the board/.test(rest) ? position.mines : undefined;
    const denials = claims.length > 0 ? claims.map(([at, mine]) => new Map(known).set(at, 1 - mine)) : [known];
    if (denials.some((denial) => canFit(position, cluesIn(rest), denial, total)))
      throw new Error(`Unsound: ${sentence}`);
    for (const [at, mine] of claims) known.set(at, mine);
  }
}
