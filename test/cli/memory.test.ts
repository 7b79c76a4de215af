// Shared hosts often limit a process's address space to less than one wasm instance reserves.

import { describe, expect, test } from "vitest";
import { EXAMPLE } from "../helpers.js";
import { shell, write } from "../package/user.js";

write("memory/elves.txt", EXAMPLE);
write("memory/mines.txt", "*..\n...\n");

const limited = (command) => shell(`ulimit -v 4000000; cd memory; moorefield ${command}`);

// Other systems do not enforce this limit.
describe.runIf(process.platform === "linux")("in 4 GB of address space", () => {
  test.each([
    "diffusion elves.txt",
    "diffusion elves.txt --trace --scale 1 --gif run.gif --png run.png",
    "mines mines.txt",
    "explain elves.txt --at 4,0",
    "check elves.txt --part1 108 --part2 14",
  ])("%s does what it does with no limit", (command) => {
    const expected = shell(`cd memory; moorefield ${command}`);
    expect(expected.status).toBeLessThan(2);
    expect(limited(command)).toEqual(expected);
  });

  test.each(["elves.txt", "mines.txt"])("bench %s races those that can run", (file) => {
    const { status, stdout } = limited(`bench ${file} --time 1`);
    expect([status, stdout]).toEqual([0, expect.stringContaining("agreed")]);
  });
});
