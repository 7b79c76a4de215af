/** One public call on one input. Import the package as the other suites do, and make the input outside `ours` and `plain`. */
export interface Case {
  /** The call as a user would write it, such as "annotate(string[][])". */
  call: string;
  /** The input in a few words, such as "30×16". */
  input: string;
  ours: () => unknown;
  /** The obvious version in plain JavaScript, where there is one. It must return what `ours` does, which is checked once. */
  plain?: () => unknown;
}
