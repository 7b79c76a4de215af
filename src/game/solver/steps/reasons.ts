// Puts a step into English. It sees nothing but the step's fields, as an app's own wording would.

import { showPoint } from "../../../core/geometry.js";
import { counted } from "../../../core/words.js";
import { capital, MOST_NAMED, nameCells, nameClue, nameClues } from "../words.js";
import type { Clue, Step } from "./step.js";

type Supposition = Extract<Step, { kind: "suppose" }>;

export function stepReason(step: Step): string {
  const [clue] = step.numbers;
  const so = outcome(step);
  switch (step.kind) {
    case "first":
      return `The first reveal never hits a mine. ${nameCells(step.safe)} is a good start.`;
    case "complete": {
      const fact = clue.number === 0 ? "touches no mine" : clue.number === 1 ? "now has its mine" : "now has its mines";
      return `${nameClue(clue, "The")} ${fact}, so ${so}.`;
    }
    case "fill": {
      const room = `${counted(clue.cells, "cell")} for ${clue.needs === 1 ? "it" : "them"}`;
      return `${nameClue(clue, "The")} needs ${needed(clue)} and has only ${room}, so ${so}.`;
    }
    case "tally":
      return `${capital(nameClues(step.numbers))} each need all their hidden neighbours, so ${so}.`;
    case "pair":
      return byPair(step);
    case "total":
      return byTotal(step);
    case "suppose":
      return `${countLeft(step)}${suppose(step, "If")} So ${so}.`;
    default: {
      const ways = `way to meet ${nameClues(step.numbers)}${step.left ? " with that many" : ""}`;
      return `${countLeft(step)}Try each ${ways}. In every one, ${so}.`;
    }
  }
}

/** For a supposition that is too long for a hint's reason. */
export function briefReason(step: Step): string {
  if (step.kind !== "suppose") return step.reason;
  const start = `${countLeft(step)}If ${supposing(step)}`;
  return `${start}, no board would fit, as the last step shows in full. So ${outcome(step)}.`;
}

export function linkReason(link: Step): string {
  return link.kind === "cases" ? `That gives ${twoCases(link.chain)}` : `${capital(clause(link))}.`;
}

function byPair(step: Step): string {
  const [clue, other] = step.numbers;
  const start = `${nameClue(clue, "The")} needs ${needed(clue)}`;
  const name = nameClue(other);
  const own = step.mines.length;
  if (own === 0) {
    const where = `every cell that could hold ${clue.needs === 1 ? "it" : "one"} also touches ${name}`;
    return `${start}, and ${where}. That completes ${name}, so ${outcome(step)}.`;
  }
  const limit = `the cells that it shares with ${name} can hold only ${other.needs}${more(other)}`;
  const mines = `That leaves ${counted(own, "cell")} for ${counted(own, "mine")}, so ${areMines(step)}.`;
  const safe = step.safe.length > 0 ? ` The shared cells must then complete ${name}, so ${areSafe(step)}.` : "";
  return `${start}, but ${limit}. ${mines}${safe}`;
}

function byTotal(step: Step): string {
  const { numbers } = step;
  if (numbers.length === 0 && step.left?.mines === 0)
    return `Use the mine count: no mines are left, so ${areSafe(step)}.`;
  const taken = sumOf(numbers, "needs");
  const subject = countLeft(step) + capital(nameApart(numbers));
  if (step.mines.length > 0) return `${subject} can take only ${taken} of the mines, so ${areMines(step)}.`;
  const all = ["that mine", "both mines"][taken - 1] ?? `all ${taken} mines`;
  return `${subject} still ${numbers.length === 1 ? "needs" : "need"} ${all}, so ${areSafe(step)}.`;
}

/** A sentence and a space, if the step uses the total. */
function countLeft({ left }: Step): string {
  if (!left) return "";
  const { mines, cells } = left;
  const start = `Use the mine count: ${counted(mines, "mine is", "mines are")} left`;
  if (cells.length > MOST_NAMED / 2) return `${start} for ${cells.length} cells. `;
  return `${start} for these ${cells.length} cells: ${nameCells(cells)}. `;
}

/** Sentences that start with `opening`, such as "If", and end in what fails. */
function suppose(step: Supposition, opening: string): string {
  const links = step.chain.map((link, at) => {
    if (link.kind === "cases") return at === 0 ? `there would be ${twoCases(link.chain)}` : linkReason(link);
    return `${at === 0 ? "" : "Then "}${clause(link)}.`;
  });
  return `${opening} ${supposing(step)}, ${links.join(" ")}`;
}

function supposing({ supposed }: Supposition): string {
  return `${showPoint(supposed)} were ${supposed.isMine ? "a mine" : "safe"}`;
}

function twoCases([first, second]: Step[]): string {
  return `two cases. ${suppose(first as Supposition, "If")} ${suppose(second as Supposition, "If instead")}`;
}

/** What a link of a chain says would follow. */
function clause(link: Step): string {
  const { kind, numbers, safe, mines, left, fails } = link;
  if (left) return failByTotal(numbers, left.mines, left.cells.length);
  const [clue, other] = numbers;
  const name = nameClue(clue);
  const minesAt = `${mines.length === 1 ? "a mine" : "mines"} at ${nameCells(mines)}`;
  const freed = `leaving ${nameCells(safe)} safe`;
  if (kind === "complete") return `${name} would ${fails ? "have too many mines" : `be complete, ${freed}`}`;
  if (kind === "fill") return `${name} ${fails ? "could not be met" : `would need ${minesAt}`}`;
  const second = nameClue(other);
  if (fails) {
    return `${name} could not be met: it would need ${needed(clue)}, and could share only ${other.needs} with ${second}`;
  }
  if (mines.length === 0) {
    return `${name} would need ${counted(other.needs, "mine")} next to ${second}, completing it and ${freed}`;
  }
  const rest = safe.length > 0 ? `, and the shared cells would complete ${second}, ${freed}` : "";
  return `${name} could share only ${needed(other)} with ${second}, so it would need ${minesAt}${rest}`;
}

function failByTotal(numbers: Clue[], mines: number, cells: number): string {
  if (mines < 0 || cells === 0) return `the board would have too ${mines < 0 ? "many" : "few"} mines`;
  const left = `${mines === 0 ? "no mines" : counted(mines, "mine")} would be left`;
  if (numbers.length === 0) return `${left} for ${counted(cells, "cell")}`;
  const taken = sumOf(numbers, "needs");
  if (taken > mines) return `${left}, but ${nameApart(numbers)} would need ${taken}`;
  const others = cells - sumOf(numbers, "cells");
  const rest = others === 0 ? "there is no other cell" : `the other cells only ${others}`;
  return `${left}, but ${nameApart(numbers)} could take only ${taken}, and ${rest}`;
}

function outcome(step: Step): string {
  return step.safe.length > 0 ? areSafe(step) : areMines(step);
}

function areSafe({ safe }: Step): string {
  return nameCells(safe) + (safe.length === 1 ? " is safe" : " are safe");
}

function areMines({ mines }: Step): string {
  return nameCells(mines) + (mines.length === 1 ? " is a mine" : " are mines");
}

function needed(clue: Clue): string {
  return `${clue.needs}${more(clue)} ${clue.needs === 1 ? "mine" : "mines"}`;
}

function more({ needs, number }: Clue): string {
  return needs === number ? "" : " more";
}

function nameApart(numbers: Clue[]): string {
  return nameClues(numbers) + (numbers.length === 1 ? "" : ", which share no cell,");
}

function sumOf(numbers: Clue[], field: "needs" | "cells"): number {
  return numbers.reduce((sum, clue) => sum + clue[field], 0);
}
