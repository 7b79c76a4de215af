// From a seed to the random numbers that lay a board. A seed keeps its board in every release, so nothing here may change.

import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { seededRandom } from "../core/random.js";
import { encode } from "../text/bytes.js";

export type Seed = number | string;
/** Each call gives a number from 0 up to 1, with 32 bits. */
export type Random = () => number;

/** Enough for an Expert board. ChaCha20 counts in blocks of 64 bytes. */
const BLOCKS = 8;
const NONCE = /* @__PURE__ */ new Uint8Array(12);

export function randomSeed(): string {
  return bytesToHex(randomBytes(16));
}

/** A whole number is reduced to 32 bits. A string's SHA-256 is the key of a ChaCha20 stream, with a nonce of zeros. */
export function randomFor(seed: Seed): Random {
  if (typeof seed === "number") return seededRandom(seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x9e3779b1));
  const key = sha256(encode(seed));
  const bytes = new Uint8Array(64 * BLOCKS);
  const stream = new DataView(bytes.buffer);
  let drawn = 0;
  return () => {
    const at = 4 * (drawn % (16 * BLOCKS));
    if (at === 0) chacha20(key, NONCE, bytes.fill(0), bytes, drawn / 16);
    drawn++;
    return stream.getUint32(at, true) / 2 ** 32;
  };
}

/** For one board of the many that a search tries. Only a whole number's go through 32 bits again. */
export function randomForTry(seed: Seed, random: Random): Random {
  return typeof seed === "number" ? seededRandom(random() * 2 ** 32) : random;
}
