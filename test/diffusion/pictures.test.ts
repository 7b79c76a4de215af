import { decode } from "fast-png";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { drawGif, drawPng } from "../../src/debug/index.js";
import { LimitError } from "../../src/index.js";
import { EXAMPLE } from "../helpers.js";

test("a PNG shows resting and moving elves in different colours", () => {
  const { width, height, data, palette } = decode(drawPng("##..#", { scale: 1 }));
  expect([width, height, palette.length]).toEqual([7, 3, 3]);
  expect([...data.slice(7, 14)]).toEqual([0, 2, 2, 0, 0, 1, 0]);
});

test("a GIF has every elf in every frame, in one fixed frame", () => {
  const gif = new GifReader(drawGif(EXAMPLE, { scale: 1 }));
  expect([gif.numFrames(), gif.width, gif.height]).toEqual([21, 16, 14]);
  const colours = (frame) => {
    const pixels = new Uint32Array(gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(frame, new Uint8Array(pixels.buffer));
    return pixels.filter((pixel) => pixel !== pixels[0]);
  };
  for (let frame = 0; frame < 21; frame++) expect(colours(frame)).toHaveLength(22);
  expect([new Set(colours(0)).size, new Set(colours(20)).size]).toEqual([2, 1]);
});

test("a puzzle-sized GIF skips frames and stays under 5 MB", () => {
  const bytes = drawGif(soup({ width: 73, seed: 2 }));
  expect(bytes.length).toBeLessThan(5e6);
  expect(new GifReader(bytes).numFrames()).toBe(151);
});

test("a GIF reports its progress after each frame", () => {
  const shares = [];
  drawGif(EXAMPLE, { scale: 1, every: 7, onProgress: (share) => shares.push(share) });
  expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
});

test("ground alone, and a very wide grid, still make pictures", () => {
  expect(decode(drawPng("..")).width).toBe(48);
  expect(decode(drawPng(`#${".".repeat(50_000)}#`)).width).toBe(4096);
});

test("a scale that is too large is refused", () =>
  expect(() => drawPng(EXAMPLE, { scale: 10_000 })).toThrow(LimitError));
