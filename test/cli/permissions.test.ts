import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLE } from "../helpers.js";
import { BIN, node, write } from "../package/user.js";

const FLAG = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
const example = write("permissions/example.txt", EXAMPLE);
const restricted = (flags, ...args) => node(FLAG, "--no-warnings", "--allow-fs-read=*", ...flags, BIN, ...args);
const refused = (flag) => ({ status: 2, stdout: "", stderr: expect.stringMatching(`^moorefield: .*${flag}.*\n$`) });

test("a large grid is solved on one thread", () => {
  const large = write("permissions/large.txt", `${"##".padEnd(600, ".")}\n${`${".".repeat(600)}\n`.repeat(600)}`);
  expect(restricted([], "diffusion", large)).toEqual({ status: 0, stdout: "Part 1: 2\nPart 2: 4\n", stderr: "" });
});

test.each(["folder", "file"])("--png works where the %s may be written", (scope) => {
  const png = write(`permissions/${scope}.png`, "old");
  const flag = `--allow-fs-write=${scope === "file" ? png : dirname(png)}`;
  expect(restricted([flag], "diffusion", example, "--png", png).status).toBe(0);
  expect(readFileSync(png, "latin1")).toMatch(/^.PNG/);
});

test("what is refused names the flag that would permit it", () => {
  expect(restricted([], "diffusion", example, "--png", "new.png")).toEqual(refused("--allow-fs-write"));
  expect(restricted([], "test", "mines", "--", "cat")).toEqual(refused("--allow-child-process"));
});
