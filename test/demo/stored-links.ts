/** Links to the puzzle's example, one for each released format. Add to these, and never change one. */
export const STORED_LINKS = [
  { fragment: "v1.10.H4sIAAAAAAAAAx3JsREAAAyCwN416Nl_vBzpfFRFp4CMN_NHrrvOXM8HCl5y0jgAAAA", round: 10 },
];
