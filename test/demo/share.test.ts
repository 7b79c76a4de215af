import { hash } from "node:crypto";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fromFragment, toFragment } from "../../demo/diffusion/share.js";
import { EXAMPLE } from "../helpers.js";
import { STORED_LINKS } from "./stored-links.js";

test.each(STORED_LINKS)("a stored link opens: $fragment", async ({ fragment, round }) => {
  expect(await fromFragment(fragment)).toEqual({ text: EXAMPLE, round });
});

test("any text and round survive a link", async () => {
  const shared = fc.record({ text: fc.string({ unit: "grapheme" }), round: fc.nat() });
  await fc.assert(
    fc.asyncProperty(shared, async (one) => void expect(await fromFragment(await toFragment(one))).toEqual(one)),
  );
});

test("a link cut short anywhere is damaged", async () => {
  const { fragment } = STORED_LINKS[0];
  for (let length = 0; length < fragment.length; length++) {
    await expect(fromFragment(fragment.slice(0, length))).rejects.toThrow("damaged");
  }
});

test("a link from the future, or one that inflates past the limit, says so", async () => {
  await expect(fromFragment("v2.0.abc")).rejects.toThrow("newer version");
  await expect(fromFragment(`v1.0.${gzipSync(Buffer.alloc(2 ** 24 + 1)).toString("base64url")}`)).rejects.toThrow(
    "16 MiB",
  );
});

test("a link that browsers would not open is refused", async () => {
  const text = Array.from({ length: 25_000 }, (_, index) => hash("sha256", String(index))).join("");
  await expect(toFragment({ text, round: 0 })).rejects.toThrow("too long for browsers");
});
