import { seededRandom } from "../../../src/core/random.js";

/** A kata file of so many fields, with sides up to `size`. */
export function randomFile(seed, fields, size) {
  const random = seededRandom(seed);
  const side = () => 1 + Math.floor(random() * size);
  const draw = (height, width) => [
    `${height} ${width}`,
    ...Array.from({ length: height }, () => Array.from({ length: width }, () => (random() < 0.3 ? "*" : ".")).join("")),
  ];
  return `${Array.from({ length: fields }, () => draw(side(), side()).join("\n")).join("\n")}\n0 0\n`;
}
