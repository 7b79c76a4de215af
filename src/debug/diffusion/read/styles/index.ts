import { glyphPictures, plainPictures, wordPictures } from "./alphabets.js";
import { coordinateLists } from "./lists.js";
import { moveLists } from "./moves.js";
import type { Style } from "./style.js";

/** Where two read a dump equally well, the earlier one is taken. style.ts has the contract. */
export const STYLES: readonly Style[] = [
  plainPictures, // ..#.   . . # .
  coordinateLists, // {(3, 4), (5, 4)}   Pos { x: 3, y: 4 }   (3+4j)
  moveLists, // 5,1 -> 5,0
  wordPictures, // [Elf, Empty]   [#][ ]
  glyphPictures, // 🌲🌲🧝🌲   0010   ----##--   ..A.B
];
