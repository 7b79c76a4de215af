import { Diffusion, solveDiffusion } from "moorefield";
import { soup } from "moorefield/bench";
import { check, drawGif, drawPng, explain, formatCheck, formatExplanation, proposals } from "moorefield/debug";
import { solveWithSet } from "../../../src/bench/set-solution.js";
import { seededRandom } from "../../../src/core/random.js";
import type { Case } from "./case.js";
import { PlainElves } from "./plain-elves.js";

export function* cases(): Iterable<Case> {
  for (const width of [7, 73]) {
    const text = soup({ width, seed: 2 });
    const input = `${width}×${width}`;
    yield { call: "solveDiffusion", input, ours: () => solveDiffusion(text), plain: () => solveWithSet(text) };
    yield* withNoPlainVersion(text, input);
  }
  for (const [width, height] of [
    [7, 7],
    [73, 73],
    [600, 400],
    [3, 5000],
  ]) {
    const text = soup({ width, height });
    const input = `${width}×${height}`;
    const [ours, plain] = [Diffusion.from(text), PlainElves.from(text)];
    yield {
      call: "Diffusion.from",
      input,
      ours: () => Diffusion.from(text).count,
      plain: () => PlainElves.from(text).elves.size,
    };
    yield { call: "String(diffusion)", input, ours: () => String(ours), plain: () => String(plain) };
    yield* onPositions(ours.positions(), input);
  }
  for (const [pairs, side] of [
    [50, 1000],
    [50, 30_000],
    [5000, 3000],
    [5000, 30_000_000],
  ]) {
    const xy = scatteredPairs(pairs, side);
    const input = `${pairs} pairs in ${side}×${side}`;
    yield {
      call: "fromPositions, settle",
      input,
      ours: () => Diffusion.fromPositions(xy).settle(),
      plain: () => PlainElves.fromPositions(xy).settle(),
    };
    yield* onPositions(Diffusion.fromPositions(xy).positions(), input);
  }
  yield* onPositions(
    Int32Array.from({ length: 100_000 }, (_, at) => at >> 1),
    "a diagonal of 50,000",
  );
}

function* onPositions(xy: Int32Array, input: string): Iterable<Case> {
  const [ours, plain] = [Diffusion.fromPositions(xy), PlainElves.fromPositions(xy)];
  const stepped = () => {
    const copy = plain.clone();
    copy.step();
    return copy;
  };
  const calls: Record<string, [ours: () => unknown, plain: () => unknown]> = {
    fromPositions: [() => Diffusion.fromPositions(xy).count, () => PlainElves.fromPositions(xy).elves.size],
    clone: [() => ours.clone().count, () => plain.clone().elves.size],
    positions: [() => ours.positions(), () => plain.positions()],
    "clone, step, bounds": [() => ours.clone().step().bounds, () => stepped().bounds()],
    proposals: [() => proposals(ours), () => plain.proposals()],
  };
  for (const [call, pair] of Object.entries(calls)) yield { call, input, ours: pair[0], plain: pair[1] };
}

function* withNoPlainVersion(text: string, input: string): Iterable<Case> {
  const { part1, part2 } = solveDiffusion(text);
  const elves = Diffusion.from(text);
  const dump = Array.from({ length: 10 }, () => String(elves.step())).join("\n\n");
  const calls = {
    "explain, formatExplanation": () => formatExplanation(explain(text, { round: 5, x: 3, y: 3 })),
    "check of answers, formatCheck": () => formatCheck(check(text, { part1, part2: part2 ?? undefined })),
    "check of ten pictures": () => check(text, { dump }),
    soup: () => soup({ width: text.indexOf("\n") }),
    drawPng: () => drawPng(text),
    "drawGif of ten rounds": () => drawGif(text, { rounds: 10 }),
  };
  for (const [call, ours] of Object.entries(calls)) yield { call, input, ours };
}

function scatteredPairs(pairs: number, side: number): number[] {
  const random = seededRandom(1);
  const cells = new Set<number>();
  while (cells.size < pairs) cells.add(Math.floor(random() * side) * side + 2 * Math.floor((random() * side) / 2));
  return [...cells].flatMap((cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    return [x, y, x + 1, y];
  });
}
