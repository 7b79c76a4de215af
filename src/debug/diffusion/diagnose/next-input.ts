import { drawRows } from "../../../core/geometry.js";
import { seededRandom } from "../../../core/random.js";
import type { diagnose } from "./diagnose.js";

export function nextInput(found: ReturnType<typeof diagnose>, seed: number, accepts: (text: string) => boolean) {
  const random = seededRandom(seed);
  const text = `${drawRows({ x: 0, y: 0, width: 8, height: 8 }, () => (random() < 0.6 ? "#" : ".")).join("\n")}\n`;
  return found.mistakes[0]?.certainty !== "proven" && accepts(text) ? text : undefined;
}
