import { expect, test } from "vitest";
import { weigh } from "../../src/debug/certainty.js";

const fit = (name, bits, more = {}) => ({ ids: name.split("+"), advice: name, bits, ...more });

test.each([
  ["much evidence proves", [fit("a", 3000)], ["a proven"]],
  ["less makes likely", [fit("a", 8)], ["a likely"]],
  ["little makes a guess", [fit("a", 2)], ["a guess"]],
  ["what was partly tested is never proven", [fit("a", 60, { partly: true })], ["a likely"]],
  ["a close rival makes both guesses", [fit("a", 59), fit("b", 60)], ["b guess", "a guess"]],
  ["a distant rival stays in the list", [fit("a", 60), fit("b", 40)], ["a proven", "b guess"]],
  [
    "another form leaves only a detail in doubt",
    [fit("a", 60), fit("a", 59, { advice: "b" })],
    ["a likely", "a guess"],
  ],
  ["forms with one advice are one cause", [fit("a", 60), fit("a", 60)], ["a proven"]],
  ["a stack that chance explains is dropped", [fit("a+b", -1), fit("c", -4)], ["c guess"]],
  ["a stack that is borne out is kept", [fit("a+b", 30)], ["a+b proven"]],
])("%s", (_, fits, expected) => {
  expect(weigh(fits).map(({ ids, certainty }) => `${ids.join("+")} ${certainty}`)).toEqual(expected);
});
