// Puts a deduction into sentences that a player can follow.

import { countBits } from "../../core/bits.js";
import type { Point } from "../../core/geometry.js";
import { type Analysis, type Analyst, decideCertain, type Question } from "./analyse.js";
import type { VisibleBoard } from "./cells.js";
import { MINE, SAFE } from "./cells.js";
import type { Knowledge } from "./knowledge.js";
import { amount, capital, nameCells, nameClues } from "./words.js";

export interface Deduction {
  safe: Point[];
  mines: Point[];
  clues: Point[];
  reason: string;
}

/** Works out all that some clues decide, on knowledge that has none yet, and tells how. */
export function explain(
  analyst: Analyst,
  visible: VisibleBoard,
  blank: Knowledge,
  clues: number[],
  question: Question,
): Deduction {
  for (const clue of clues) blank.addClue(clue);
  const story = new Story(analyst, visible, blank);
  const reason = question === "certainties" ? story.byMineCount() : story.byClues();
  const [safe, mines] = [SAFE, MINE].map((what) => blank.pointsOf(blank.decidedSince(0, what)));
  return { safe, mines, clues: blank.pointsOf(clues), reason };
}

/** Each method makes a deduction and returns its sentences. */
class Story {
  readonly #analyst: Analyst;
  readonly #visible: VisibleBoard;
  readonly #knowledge: Knowledge;
  /** The steps that a sentence has told of. */
  #told = 0;

  constructor(analyst: Analyst, visible: VisibleBoard, knowledge: Knowledge) {
    this.#analyst = analyst;
    this.#visible = visible;
    this.#knowledge = knowledge;
  }

  /** One clue at a time if possible, or else two, and last the rest together. */
  byClues(): string {
    const sentences = [];
    for (let next = this.#simplestStep(); next; next = this.#simplestStep()) sentences.push(next);
    const left = this.#knowledge.unfinishedClues();
    // The rule for two clues finds all that two can.
    if (left.length > 2) this.#allTogether("certainties from clues alone");
    const outcome = this.#outcome();
    if (outcome) sentences.push(`Try each way to meet ${this.#name(left)}. In every one, ${outcome}.`);
    return sentences.join(" ");
  }

  byMineCount(): string {
    const knowledge = this.#knowledge;
    knowledge.settlePairs();
    const { minesLeft } = knowledge;
    const found = this.#visible.mines - minesLeft;
    const left = knowledge.unfinishedClues();
    this.#told = knowledge.history.length;
    const { fewestMines } = this.#allTogether("certainties");
    const outcome = this.#outcome();

    const known = found === 0 ? "" : `, and the clues show where ${found} ${found === 1 ? "is" : "are"}`;
    const start = `Use the mine count. The board has ${amount(this.#visible.mines, "mine")}${known}.`;
    if (minesLeft === 0) return `${start} That leaves none, so ${outcome}.`;
    const rest = nameRest(minesLeft, found);
    if (fewestMines === minesLeft) return `${start} It takes ${rest} to meet ${this.#name(left)}, so ${outcome}.`;
    return `${start} Try each way to place ${rest} and meet ${this.#name(left)}. In every one, ${outcome}.`;
  }

  #simplestStep(): string | undefined {
    let sentence: string | undefined;
    for (const clue of this.#knowledge.clues) sentence ??= this.#byOne(clue);
    for (const clue of this.#knowledge.clues) sentence ??= this.#byTwo(clue);
    return sentence && capital(sentence);
  }

  #byOne(clue: number): string | undefined {
    const room = countBits(this.#knowledge.unknown[clue]);
    const need = this.#knowledge.need[clue];
    if (!this.#knowledge.applyOne(clue)) return undefined;
    const number = this.#numberOf(clue);
    let fact = `${this.#needs(clue, need)} and has only ${amount(room, "cell")} for ${need === 1 ? "it" : "them"}`;
    if (need === 0) fact = number === 0 ? "touches no mine" : `now has its ${number === 1 ? "mine" : "mines"}`;
    return `${this.#name([clue])} ${fact}, so ${this.#outcome()}.`;
  }

  #byTwo(clue: number): string | undefined {
    const pair = this.#knowledge.applyTwo(clue);
    if (!pair) return undefined;
    const [larger, smaller] = pair.map((cell) => this.#name([cell]));
    const own = this.#knowledge.decidedSince(this.#told, MINE).length;
    const shared = this.#knowledge.need[pair[1]];
    const start = `${larger} ${this.#needs(pair[0], own + shared)}`;
    if (own === 0) {
      const where = `every cell that could hold ${shared === 1 ? "it" : "one"} also touches ${smaller}`;
      return `${start}, and ${where}. That completes ${smaller}, so ${this.#outcome()}.`;
    }
    const more = shared === this.#numberOf(pair[1]) ? "" : " more";
    const limit = `the cells that it shares with ${smaller} can hold only ${shared}${more}`;
    const [mines, safe] = this.#findings();
    const rest = safe && ` The shared cells must then complete ${smaller}, so ${safe}.`;
    return `${start}, but ${limit}. That leaves ${amount(own, "cell")} for ${amount(own, "mine")}, so ${mines}.${rest}`;
  }

  #allTogether(question: Question): Analysis {
    const analysis = this.#analyst.withBudget().analyse(this.#knowledge, question) as Analysis;
    decideCertain(this.#knowledge, analysis);
    return analysis;
  }

  #outcome(): string {
    return this.#findings().filter(Boolean).join(", and ");
  }

  /** The mines and the safe cells that have been decided since the last sentence. Either may be "". */
  #findings(): [mines: string, safe: string] {
    const tell = (what: number, one: string, many: string) => {
      const cells = this.#knowledge.pointsOf(this.#knowledge.decidedSince(this.#told, what));
      return cells.length === 0 ? "" : `${nameCells(cells)} ${cells.length === 1 ? one : many}`;
    };
    const mines = tell(MINE, "is a mine", "are mines");
    const safe = tell(SAFE, "is safe", "are safe");
    this.#told = this.#knowledge.history.length;
    return [mines, safe];
  }

  #needs(clue: number, mines: number): string {
    return `needs ${amount(mines, mines === this.#numberOf(clue) ? "mine" : "more mine")}`;
  }

  #numberOf(clue: number): number {
    return this.#visible.cells[this.#knowledge.indexOf(clue)];
  }

  #name(clues: number[]): string {
    return nameClues(this.#visible, this.#knowledge.pointsOf(clues));
  }
}

/** The mines that are left, in a sentence that has told how many were found. */
function nameRest(left: number, found: number): string {
  if (found > 0) return left === 1 ? "the last one" : `the other ${left}`;
  return ["that mine", "both"][left - 1] ?? `all ${left}`;
}
