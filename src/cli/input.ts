import { createReadStream, readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { checkInputSize } from "../core/limits.js";
import { encode } from "../text/bytes.js";
import { fileError, isStandardInput, nameOf } from "./failure.js";

/** A file's text, as the UTF-8 that the engines read. A byte order mark says how it was saved. */
export async function readInput(file: string | undefined): Promise<Uint8Array> {
  const bytes = await readBytes(file);
  const text = legacyHookDecode(bytes, "utf-8");
  // With a byte for each character, a copy would only double the memory.
  return text.length === bytes.length ? bytes : encode(text);
}

async function readBytes(file: string | undefined): Promise<Uint8Array> {
  try {
    if (isStandardInput(file)) {
      const endKey = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
      if (process.stdin.isTTY) console.error(`Waiting for input. Paste a grid and press ${endKey}, or name a file.`);
      return await readStream(process.stdin);
    }
    const stats = statSync(file);
    // A pipe or device has no size to check, and may never end.
    if (!stats.isFile()) return await readStream(createReadStream(file));
    checkInputSize(stats.size);
    return readFileSync(file);
  } catch (error) {
    throw fileError(`read ${nameOf(file)}`, error);
  }
}

async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkInputSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}
