import type { Catalogue, Diagnosis } from "./catalogue.js";

export type { Diagnosis };

/** `runs` are all of one program. Right ones help too, by refuting. */
export function search<Input, Run>(catalogue: Catalogue<Input, Run>, runs: readonly Run[]): Diagnosis<Input, Run> {
  return catalogue.diagnose(runs);
}
