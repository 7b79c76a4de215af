import { expect, test } from "vitest";
import { weigh } from "../../../../src/debug/judge/search/certainty.js";

const found = (id, odds, more = {}) => ({ id, advice: id, odds, isPartial: false, ...more });

test.each([
  ["much evidence proves", [found("a", 70_000)], ["a proven"]],
  ["a little less does not", [found("a", 60_000)], ["a likely"]],
  ["some makes likely", [found("a", 35)], ["a likely"]],
  ["little makes a guess", [found("a", 30)], ["a guess"]],
  ["what was partly tested is never proven", [found("a", 1e18, { isPartial: true })], ["a likely"]],
  ["a much less likely mistake leaves a proof standing", [found("a", 1e9), found("b", 21e10)], ["b proven", "a guess"]],
  ["a slightly likelier one does not", [found("a", 1e9), found("b", 19e10)], ["b likely", "a guess"]],
  ["one that is about as likely makes both guesses", [found("a", 1e9), found("b", 5e9)], ["b guess", "a guess"]],
  [
    "another form leaves only a detail in doubt",
    [found("a", 2e9), found("a", 1e9, { advice: "b" })],
    ["a likely", "a guess"],
  ],
  ["forms with one advice count as one", [found("a", 1e9), found("a", 1e9)], ["a proven"]],
  ["a pair is dropped after a better guess", [found("c", 0.5), found("a + b", 0.1)], ["c guess"]],
  ["but comes before a rare one", [found("a + b", 0.1), found("c", 0.5)], ["a+b guess", "c guess"]],
  ["a pair that is borne out is kept", [found("a + b", 1e9)], ["a+b proven"]],
])("%s", (_, mistakes, expected) => {
  expect(weigh(mistakes).map(({ ids, certainty }) => `${ids.join("+")} ${certainty}`)).toEqual(expected);
});
