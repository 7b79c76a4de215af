// Puts deductions into sentences that a player can follow.

import { countBits } from "../../../core/bits.js";
import type { Point } from "../../../core/geometry.js";
import { MINE, SAFE, UNKNOWN, type VisibleBoard } from "../cells.js";
import { Knowledge } from "../knowledge.js";
import { amount, capital, MOST_NAMED, nameCells, nameClues } from "../words.js";
import { type Argument, type Content, type Deduction, restsOnTotal } from "./deduction.js";

/** One deduction of a hint. It rests only on its clues, the steps before it and, if it says so, the total of mines. */
export interface Step {
  /** The numbers that it uses. Every list is in reading order. */
  clues: Point[];
  /** The cells that it proves safe. Only a hint's last step has any. */
  safe: Point[];
  /** The mines that it finds, and that no step before it has. */
  mines: Point[];
  reason: string;
}

/** A hint's reason is shorter than 700 characters. This leaves room for a word on earlier steps and on wrong flags. */
const LONGEST_STEP = 630;

export function tellSteps(visible: VisibleBoard, deductions: Deduction[]): Step[] {
  const teller = new Teller(visible);
  return deductions.map((deduction) => teller.tell(deduction));
}

type ClueArgument = Extract<Argument, { kind: "clues" }>;

/** It knows only what it has told so far, so that every number in a sentence is one that the reader can check. */
class Teller {
  readonly #visible: VisibleBoard;
  readonly #known: Knowledge;

  constructor(visible: VisibleBoard) {
    this.#visible = visible;
    this.#known = new Knowledge(visible).fill(visible.cells);
  }

  tell(whole: Deduction): Step {
    const known = this.#known;
    const isNew = (mine: number) => known.state[mine] === UNKNOWN;
    const deduction = whole.mines.every(isNew) ? whole : { ...whole, mines: whole.mines.filter(isNew) };
    let reason = this.#argue(deduction);
    if (reason.length > LONGEST_STEP) reason = this.#byCount(deduction);
    for (const mine of deduction.mines) known.decide(mine, MINE);
    const { clues, safe, mines } = deduction;
    return { clues: known.pointsOf(clues), safe: known.pointsOf(safe), mines: known.pointsOf(mines), reason };
  }

  #argue(deduction: Deduction): string {
    const { argument } = deduction;
    if (argument.kind === "clues") return this.#byClues(deduction, argument);
    if (argument.kind === "total") return this.#byTotal(deduction, argument.takesAll);
    if (argument.kind !== "supposition") return this.#byCount(deduction);
    const start = restsOnTotal(deduction) ? `${this.#countLeft()} ` : "";
    return `${start}${this.#suppose(deduction, "If")} So ${this.#outcome(deduction)}.`;
  }

  #byClues(deduction: Deduction, { full, met }: ClueArgument): string {
    const { need } = this.#known;
    const outcome = this.#outcome(deduction);
    if (full === undefined) {
      const number = this.#numberOf(met as number);
      const fact = number === 0 ? "touches no mine" : `now has its ${number === 1 ? "mine" : "mines"}`;
      return `${capital(this.#name(deduction.clues))} ${fact}, so ${outcome}.`;
    }
    const start = `${capital(this.#name([full]))} needs ${this.#needed(full)}`;
    if (met === undefined) {
      return `${start} and has only ${amount(need[full], "cell")} for ${need[full] === 1 ? "it" : "them"}, so ${outcome}.`;
    }
    const other = this.#name([met]);
    const own = deduction.mines.length;
    if (own === 0) {
      const where = `every cell that could hold ${need[full] === 1 ? "it" : "one"} also touches ${other}`;
      return `${start}, and ${where}. That completes ${other}, so ${outcome}.`;
    }
    const more = need[met] === this.#numberOf(met) ? "" : " more";
    const limit = `the cells that it shares with ${other} can hold only ${need[met]}${more}`;
    const [mines, safe] = this.#findings(deduction);
    const rest = safe && ` The shared cells must then complete ${other}, so ${safe}.`;
    return `${start}, but ${limit}. That leaves ${amount(own, "cell")} for ${amount(own, "mine")}, so ${mines}.${rest}`;
  }

  #countLeft(): string {
    const known = this.#known;
    const { minesLeft, unknownCount } = known;
    const left = `Use the mine count: ${amount(minesLeft, "mine")} ${minesLeft === 1 ? "is" : "are"} left`;
    if (unknownCount > MOST_NAMED / 2) return `${left} for ${unknownCount} cells.`;
    return `${left} for these ${unknownCount} cells: ${nameCells(known.pointsOf(known.unknownCells()))}.`;
  }

  #byTotal(deduction: Deduction, takesAll: Content): string {
    const { clues } = deduction;
    const outcome = this.#outcome(deduction);
    if (clues.length === 0) return `Use the mine count: no mines are left, so ${outcome}.`;
    const taken = this.#sumOfNeeds(clues);
    const subject = `${this.#countLeft()} ${capital(this.#nameApart(clues))}`;
    if (takesAll === SAFE) return `${subject} can take only ${taken} of the mines, so ${outcome}.`;
    const all = ["that mine", "both mines"][taken - 1] ?? `all ${taken} mines`;
    return `${subject} still ${clues.length === 1 ? "needs" : "need"} ${all}, so ${outcome}.`;
  }

  #byCount(deduction: Deduction): string {
    const ways = `way to meet ${this.#name(deduction.clues)}`;
    const start = restsOnTotal(deduction) ? `${this.#countLeft()} Try each ${ways} with that many` : `Try each ${ways}`;
    return `${start}. In every one, ${this.#outcome(deduction)}.`;
  }

  /** Sentences that start with `opening`, such as "If", and end in a contradiction. */
  #suppose({ argument }: Deduction, opening: string): string {
    const known = this.#known;
    const { cell, supposed, chain } = argument as Extract<Argument, { kind: "supposition" }>;
    const { length } = known.history;
    known.decide(cell, supposed);
    let text = `${opening} ${this.#nameCells([cell])} were ${supposed === MINE ? "a mine" : "safe"}`;
    chain.forEach((link, index) => {
      if (link.argument.kind === "cases") {
        const [first, second] = link.argument.cases;
        const cases = `${this.#suppose(first, "If")} ${this.#suppose(second, "If instead")}`;
        text += `${index === 0 ? ", there would be two cases" : ". That gives two cases"}. ${cases}`;
        return;
      }
      text += `${index === 0 ? "," : ". Then"} ${link.isContradiction ? `${this.#contradiction(link)}.` : this.#consequence(link)}`;
      for (const safe of link.safe) known.decide(safe, SAFE);
      for (const mine of link.mines) known.decide(mine, MINE);
    });
    known.undo(length);
    return text;
  }

  #consequence(deduction: Deduction): string {
    const { full, met } = deduction.argument as ClueArgument;
    const { safe, mines } = deduction;
    const minesAt = `${mines.length === 1 ? "a mine" : "mines"} at ${this.#nameCells(mines)}`;
    const freed = `${this.#nameCells(safe)} safe`;
    if (full === undefined) return `${this.#name(deduction.clues)} would be complete, leaving ${freed}`;
    if (met === undefined) return `${this.#name([full])} would need ${minesAt}`;
    const other = this.#name([met]);
    if (mines.length === 0) {
      const shared = amount(this.#known.need[met], "mine");
      return `${this.#name([full])} would need ${shared} next to ${other}, completing it and leaving ${freed}`;
    }
    const start = `${this.#name([full])} could share only ${this.#needed(met)} with ${other}`;
    return `${start}, so it would need ${minesAt}${safe.length > 0 ? `, leaving ${freed}` : ""}`;
  }

  #contradiction({ argument, clues }: Deduction): string {
    const { minesLeft, unknownCount, unknown, need } = this.#known;
    if (argument.kind === "total") {
      if (minesLeft < 0 || unknownCount === 0)
        return `the board would have too ${minesLeft < 0 ? "many" : "few"} mines`;
      const left = `${amount(minesLeft, "mine")} would be left`;
      if (clues.length === 0) return `${left} for ${amount(unknownCount, "cell")}`;
      const taken = this.#sumOfNeeds(clues);
      if (argument.takesAll === MINE) return `${left}, but ${this.#nameApart(clues)} would need ${taken}`;
      const others = clues.reduce((cells, clue) => cells - countBits(unknown[clue]), unknownCount);
      const rest = others === 0 ? "there is no other cell" : `the other cells only ${others}`;
      return `${left}, but ${this.#nameApart(clues)} could take only ${taken}, and ${rest}`;
    }
    const { full, met } = argument as ClueArgument;
    if (full === undefined) return `${this.#name(clues)} would have too many mines`;
    if (met === undefined) return `${this.#name(clues)} could not be met`;
    const limit = `it would need ${this.#needed(full)}, and could share only ${need[met]} with ${this.#name([met])}`;
    return `${this.#name([full])} could not be met: ${limit}`;
  }

  #outcome(deduction: Deduction): string {
    const [mines, safe] = this.#findings(deduction);
    return mines && safe ? `${mines}, and ${safe}` : mines || safe;
  }

  /** Either may be "". */
  #findings({ mines, safe }: Deduction): [mines: string, safe: string] {
    const tell = (cells: number[], one: string, many: string) =>
      cells.length === 0 ? "" : `${this.#nameCells(cells)} ${cells.length === 1 ? one : many}`;
    return [tell(mines, "is a mine", "are mines"), tell(safe, "is safe", "are safe")];
  }

  #sumOfNeeds(clues: number[]): number {
    return clues.reduce((sum, clue) => sum + this.#known.need[clue], 0);
  }

  #needed(clue: number): string {
    const need = this.#known.need[clue];
    return amount(need, need === this.#numberOf(clue) ? "mine" : "more mine");
  }

  #numberOf(clue: number): number {
    return this.#visible.cells[this.#known.indexOf(clue)];
  }

  #nameApart(clues: number[]): string {
    return this.#name(clues) + (clues.length === 1 ? "" : ", which share no cell,");
  }

  #name(clues: number[]): string {
    return nameClues(this.#visible, this.#known.pointsOf(clues));
  }

  #nameCells(cells: number[]): string {
    return nameCells(this.#known.pointsOf(cells));
  }
}
