import { expect, test } from "vitest";
import { weigh } from "../../../../src/debug/judge/search/certainty.js";

const cause = (name, bits, more = {}) => ({ ids: name.split("+"), advice: name, bits, ...more });

test.each([
  ["much evidence proves", [cause("a", 3000)], ["a proven"]],
  ["less makes likely", [cause("a", 8)], ["a likely"]],
  ["little makes a guess", [cause("a", 2)], ["a guess"]],
  ["what was partly tested is never proven", [cause("a", 60, { partly: true })], ["a likely"]],
  ["a close rival makes both guesses", [cause("a", 59), cause("b", 60)], ["b guess", "a guess"]],
  ["a distant rival stays in the list", [cause("a", 60), cause("b", 40)], ["a proven", "b guess"]],
  [
    "another form leaves only a detail in doubt",
    [cause("a", 60), cause("a", 59, { advice: "b" })],
    ["a likely", "a guess"],
  ],
  ["forms with one advice are one cause", [cause("a", 60), cause("a", 60)], ["a proven"]],
  ["a stack that chance explains is dropped", [cause("a+b", -1), cause("c", -4)], ["c guess"]],
  ["a stack that is borne out is kept", [cause("a+b", 30)], ["a+b proven"]],
])("%s", (_, fits, expected) => {
  expect(weigh(fits).map(({ ids, certainty }) => `${ids.join("+")} ${certainty}`)).toEqual(expected);
});
