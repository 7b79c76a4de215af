import type { Mistake } from "./certainty.js";

/** All that the search knows of a puzzle. */
export interface Catalogue<Input, Run> {
  diagnose(runs: readonly Run[]): Diagnosis<Input, Run>;
  /** The mistakes that one run proves with no search. */
  evident?(run: Run): Mistake[];
}

export interface Diagnosis<Input, Run> {
  /** Those that give what the program gave, best first. Empty if every run is right. */
  mistakes: Mistake[];
  /** The ids of the mistakes whose replay was stopped before it could be compared. */
  cutShort: string[];
  /** Whether one of `mistakes` gives exactly what a further run gave. Undefined if that cannot be told. */
  gives(mistake: Mistake, run: Run): boolean | undefined;
  /** Whether one of `mistakes` goes wrong on an input. */
  failsOn(mistake: Mistake, input: Input): boolean;
}
