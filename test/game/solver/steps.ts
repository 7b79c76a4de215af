// Checks a hint's steps by brute force, and reads a supposition sentence by sentence as a player would.

import { expect } from "vitest";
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
    const total = step.reason.includes("mine count") ? position.mines : undefined;
    const claims = [...indexes(step.safe).map((at) => [at, 0]), ...indexes(step.mines).map((at) => [at, 1])];
    const unproved = claims.filter(
      ([at, mine]) => known.has(at) || canFit(position, indexes(step.clues), new Map(known).set(at, 1 - mine), total),
    );
    if (unproved.length > 0 || claims.length === 0) throw new Error(`Unsound: ${step.reason}`);
    checkNumbers(position, known, step.reason.split("If (")[0]);
    if (/If \(/.test(step.reason)) checkSupposition(position, known, step.reason);
    for (const [at, mine] of claims) known.set(at, mine);
    if (total !== undefined) return step.reason.includes("no mines are left") ? 0 : 2;
    return Math.min(2, step.clues.length - 1);
  });
  const union = (list) => [...new Set(steps.flatMap((step) => indexes(step[list])))].sort((a, b) => a - b);
  expect({
    level: ["easy", "medium", "hard"][Math.max(...levels)],
    lists: ["safe", "mines", "clues"].map(union),
    firstSafe: steps.findIndex((step) => step.safe.length > 0),
    isShort: [reason, ...steps.map((step) => step.reason)].every(({ length }) => length < 700),
  }).toEqual({ level, lists: [safe, mines, clues].map(indexes), firstSafe: steps.length - 1, isShort: true });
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
