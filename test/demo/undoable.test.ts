import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { shorten, Undoable } from "../../demo/state/undoable.js";

const blank = { text: "", round: 0 };
const start = () => new Undoable(signal({ past: [], present: { text: "a", round: 0 }, future: [] }), blank);

test("a replacement is undone with all that belonged to the old text, and can be redone", () => {
  const steps = start();
  steps.amend({ round: 7 });
  steps.replace({ text: "b" });
  expect(steps.present).toEqual({ text: "b", round: 0 });
  steps.undo();
  expect([steps.present, steps.canUndo.value]).toEqual([{ text: "a", round: 7 }, false]);
  steps.undo();
  steps.redo();
  expect([steps.text.value, steps.canRedo.value]).toEqual(["b", false]);
});

test("a run of typing is one step", () => {
  const steps = start();
  steps.replace({ text: "ab" });
  steps.overwrite({ text: "abc" });
  steps.undo();
  expect(steps.text.value).toBe("a");
});

test("a long step does not push out the short ones before it", () => {
  const past = ["old", "drawing", "#".repeat(50), "new"].map((text) => ({ text }));
  const { past: kept, present } = shorten({ past, present: past[2], future: [] }, 10);
  expect([kept, present]).toEqual([[{ text: "drawing" }, { text: "new" }], past[2]]);
});

test("what a new step does not start afresh is carried over, and Undo brings back the old step's own", () => {
  const steps = new Undoable(signal({ past: [], present: { text: "a", answer: "1" }, future: [] }), {});
  const answer = steps.part("answer");
  steps.replace({ text: "b" });
  expect(answer.value).toBe("1");
  answer.value = "2";
  steps.undo();
  expect(answer.value).toBe("1");
});
