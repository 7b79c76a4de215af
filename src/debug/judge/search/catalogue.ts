// All that the search knows of a puzzle. `Rule` holds the parameters of a solution, such as its order of directions.

/**
 * - "proven": no other known mistake fits, and it foretold fresh runs or gives every picture or cell.
 * - "guess": it would give what the program gave, and so might something else.
 */
export type Certainty = "proven" | "guess";

/** A cause of a program's wrong output. */
export interface Mistake {
  /** One id, or two for mistakes that explain the output only together. */
  ids: string[];
  /** What the program does, and the fix. */
  advice: string;
  certainty: Certainty;
}

/** One exact way of going wrong. */
export interface KnownMistake<Rule> {
  id: string;
  /** What the program does, and the fix. Entries with the same advice are forms of one cause. */
  advice: string;
  /** The parameters in which it differs from the right solution. */
  change: Partial<Rule>;
  /** The common mistakes are tried first, and are the only ones that are also tried in pairs. */
  isCommon?: boolean;
}

export interface Catalogue<Run, Rule = object> {
  mistakes(): KnownMistake<Rule>[];
  trial(run: Run): Trial<Rule>;
}

/** Tests changed solutions against one run. */
export interface Trial<Rule> {
  /** Whether the changed solution gives all of the run's output. Undefined if that would take too long to find out. */
  gives(change: Partial<Rule>): boolean | undefined;
  /** Whether the run went wrong in pictures or cells, and not just in a number. */
  showsWork: boolean;
}
