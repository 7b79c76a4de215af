import { byId, messageOf, showReport } from "../shared/dom.js";
import { TextBox, takeDrops } from "../shared/text-input.js";
import { newSolver } from "./solver.js";

const TYPING_MS = 250;

/** Diagnoses the user's own answers and dump as they are typed. Returns what to call when the input changes. */
export function startChecker(puzzle: () => string | undefined): () => void {
  const solver = newSolver();
  const answers = [byId("own-part1", HTMLInputElement), byId("own-part2", HTMLInputElement)];
  const dump = new TextBox("dump");
  const report = (text: string) => showReport(byId("diagnosis", HTMLElement), text);
  let timer = 0;

  async function diagnose(): Promise<void> {
    const text = puzzle();
    const typed = answers.map(({ value }) => value.trim());
    const printed = dump.text.trim() === "" ? undefined : dump.text;
    if (typed.every((value) => value === "") && printed === undefined) return report("");
    if (text === undefined) return report("There is no valid puzzle input to check against.");
    const bad = typed.findIndex((value) => !/^(-?\d{1,15})?$/.test(value));
    if (bad >= 0) return report(`Your part ${bad + 1} must be a whole number, in digits alone.`);

    const [part1, part2] = typed.map((value) => (value === "" ? undefined : Number(value)));
    report("Checking…");
    try {
      const result = await solver.call((api) => api.diagnose(text, { part1, part2, dump: printed }));
      if (result !== undefined) report(result);
    } catch (error) {
      report(messageOf(error));
    }
  }

  function changed(): void {
    solver.cancel();
    clearTimeout(timer);
    timer = window.setTimeout(diagnose, TYPING_MS);
  }

  for (const input of [...answers, dump.area]) input.addEventListener("input", changed);
  takeDrops(dump.area, (text) => {
    dump.text = text;
    changed();
  });
  return changed;
}
