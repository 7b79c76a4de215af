// Share links. docs/demo.md gives the format. Links are kept for years: never change what a version means.

import { MAX_TEXT_BYTES } from "../limits.js";

export interface Shared {
  text: string;
  round: number;
}

/** Firefox opens no address of more than 2^20 characters. This leaves room for the page's own. */
const MAX_FRAGMENT_LENGTH = 1_000_000;
export const MAX_ROUND = 10 ** 15 - 1;

const DAMAGED = "This link is damaged. It may have been cut short when it was copied.";
const TOO_LARGE = "past the limit of 16 MiB for a link.";

/** The fragment, without its "#". */
export async function toFragment({ text, round }: Shared): Promise<string> {
  const blob = new Blob([text]);
  if (blob.size > MAX_TEXT_BYTES) throw new Error(`The input is ${TOO_LARGE}`);
  const packed = await new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > MAX_FRAGMENT_LENGTH) {
    throw new Error("No link was made: it would be over a million characters, too long for browsers. Send the file.");
  }
  return `v1.${round}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function fromFragment(fragment: string): Promise<Shared> {
  const version = /^v(\d+)\./.exec(fragment)?.[1];
  if (version !== undefined && version !== "1") throw new Error("This link was made by a newer version of the page.");
  const match = /^v1\.(\d{1,15})\.([\w-]+)$/.exec(fragment);
  if (!match) throw new Error(DAMAGED);

  let size = 0;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const collect = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      size += chunk.length;
      if (size > MAX_TEXT_BYTES) throw new RangeError();
      chunks.push(chunk);
    },
  });
  try {
    const packed = Uint8Array.from(atob(match[2].replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    await new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).pipeTo(collect);
    return { text: await new Blob(chunks).text(), round: Number(match[1]) };
  } catch {
    throw new Error(size > MAX_TEXT_BYTES ? `This link's input is ${TOO_LARGE}` : DAMAGED);
  }
}
