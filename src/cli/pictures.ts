// The `--gif` and `--png` options of `moorefield diffusion`.

import { drawGif, drawPng } from "../diffusion/pictures/pictures.js";
import type { Diffusion } from "../index.js";
import { checkOutputs } from "./destination.js";
import { type SavedFile, save } from "./save.js";

export interface PictureFlags {
  gif?: string;
  png?: string;
  scale?: number;
  every?: number;
}

export function checkPictures(input: string | undefined, { gif, png }: PictureFlags): void {
  checkOutputs([gif, png], [input]);
}

export function savePictures(
  start: Diffusion,
  end: Diffusion,
  { gif, png, scale, every }: PictureFlags,
): Promise<void> {
  const outputs: SavedFile[] = [];
  if (gif !== undefined) outputs.push([gif, drawGif(start, { scale, every, rounds: end.round })]);
  if (png !== undefined) outputs.push([png, drawPng(end, { scale })]);
  return save(outputs);
}
