import { existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { EXAMPLE } from "../helpers.js";
import { BIN, folder, HAS_SHELL, moorefield, run, shell, write } from "../package/user.js";

moorefield(["diffusion", "--scale", "1", "--png", "example.png"], { input: EXAMPLE });
const PNG = readFileSync(join(folder, "example.png"), "latin1");
const ANSWERS = "Part 1: 110\nPart 2: 20\n";
const AT_FIRST = { "in.txt": EXAMPLE, old: "old" };

let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(folder, "save-"));
  for (const [name, text] of Object.entries(AT_FIRST)) writeFileSync(join(cwd, name), text);
});

const diffusion = (args) => moorefield(["diffusion", "in.txt", "--scale", "1", ...args.split(" ")], { cwd });
const sh = (script) =>
  shell(script.replace("RUN", "moorefield diffusion in.txt --scale 1"), { cwd, encoding: "latin1" });
const read = (name) => readFileSync(join(cwd, name), "latin1");
const files = () => Object.fromEntries(readdirSync(cwd).map((name) => [name, read(name)]));
const refused = (reason) => ({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });

test("--gif and --png make or replace a file each", () => {
  expect(diffusion("--gif new --png old")).toEqual({ status: 0, stdout: ANSWERS, stderr: "" });
  expect(files()).toEqual({ ...AT_FIRST, new: expect.stringMatching(/^GIF89a/), old: PNG });
});

test("the last round that there is can be drawn", () => {
  expect(diffusion(`--gif new --png old --rounds ${Number.MAX_SAFE_INTEGER}`).status).toBe(0);
  expect(read("old")).toBe(PNG);
});

test.each([
  ["--png in.txt", 2, "it is the input"],
  ["--gif ./in.txt", 2, "it is the input"],
  ["--gif old --png ./old", 2, "the same file"],
  ["--gif new --png ./new", 2, "the same file"],
  ["--gif old --png nowhere/new", 2, "Cannot write nowhere/new: no such file"],
  ["--gif old --png .", 2, "directory"],
  ["--gif old --png new/", 2, "directory"],
  ["--gif old --scale 9999", 2, "limit"],
  ["--gif old --png new --max-rounds 3", 1, "did not settle"],
])("%s changes no file", (args, status, reason) => {
  expect(diffusion(args)).toMatchObject({ status, stderr: expect.stringContaining(reason) });
  expect(files()).toEqual(AT_FIRST);
});

describe.runIf(HAS_SHELL)("with links, modes, pipes and signals", () => {
  test.each([
    ['RUN --png "$PWD/in.txt"', "it is the input"],
    ["ln -s in.txt link; RUN --png link", "it is the input"],
    ["ln in.txt link; RUN --png link", "it is the input"],
    ["mkdir -p a/b; ln -s a/b link; RUN --png link/../../in.txt", "it is the input"],
    ["moorefield diffusion --png in.txt < in.txt", "it is the input"],
    ["moorefield diffusion /dev/stdin --png in.txt < in.txt", "it is the input"],
    ["RUN --png /dev/stdout >> in.txt", "it is the input"],
    ["ln -s new link; RUN --gif link --png new", "the same file"],
    ["ln -s . link; RUN --gif link/new --png new", "the same file"],
    ["RUN --gif old --png /dev/stdout >> old", "the same file"],
    ["chmod 444 old; RUN --png old", "it is read-only"],
    ["ln -s link link; RUN --png link", "too many symbolic links"],
  ])("%s is refused", (script, reason) => {
    expect(sh(script)).toEqual(refused(reason));
    expect([read("in.txt"), read("old"), existsSync(join(cwd, "new"))]).toEqual([EXAMPLE, "old", false]);
  });

  test.each([
    ["RUN --png /dev/stdout", PNG + ANSWERS],
    ["RUN --png /dev/stdout | cat", PNG + ANSWERS],
    ["RUN --png /dev/stdout > new; cat new", PNG + ANSWERS],
    ["RUN --png /dev/stdout >> old; cat old", `old${PNG}${ANSWERS}`],
    ["RUN --png old >> old; cat old", `old${PNG}${ANSWERS}`],
    ["RUN --png /dev/stderr 2>> old; cat old", `${ANSWERS}old${PNG}`],
    ["RUN --png /dev/fd/3 3>> old; cat old", `${ANSWERS}old${PNG}`],
    ["mkfifo pipe; RUN --png pipe > new & cat pipe; wait; test -p pipe", PNG],
    ["RUN --gif /dev/null --png /dev/null", ANSWERS],
  ])("%s writes in place", (script, stdout) => expect(sh(script)).toEqual({ status: 0, stdout, stderr: "" }));

  test.each(["old", "new"])("a link to the file %s stays a link", (name) => {
    expect(sh(`ln -s ${name} link; RUN --png link`).status).toBe(0);
    expect([lstatSync(join(cwd, "link")).isSymbolicLink(), read(name)]).toEqual([true, PNG]);
  });

  test.each(["600", "666"])("a file keeps its mode of %s", (mode) => {
    expect(sh(`chmod ${mode} old; RUN --png old`).status).toBe(0);
    expect([statSync(join(cwd, "old")).mode.toString(8), read("old")]).toEqual([`100${mode}`, PNG]);
  });

  test("a write that is cut short changes no file", () => {
    // The PNG is within the limit on a file's size, and the GIF is not.
    expect(sh("ulimit -f 16; RUN --scale 24 --gif old --png new").status).not.toBe(0);
    expect(files()).toEqual(AT_FIRST);
  });

  test.runIf(existsSync("/dev/full"))("a device that fails keeps the other picture from being saved", () => {
    expect(sh("RUN --gif old --png /dev/full")).toEqual(refused("the disk is full"));
    expect(files()).toEqual(AT_FIRST);
  });

  test("Ctrl-C leaves no draft behind", () => {
    const interrupt = write(
      "interrupt.cjs",
      'require("node:fs").fsync = () => { process.kill(process.pid, "SIGINT"); setTimeout(() => {}, 60_000); };',
    );
    const args = ["-r", interrupt, BIN, "diffusion", "in.txt", "--scale", "1", "--gif", "old", "--png", "new"];
    expect(run(process.execPath, args, { cwd })).toEqual({ status: null, stdout: "", stderr: "" });
    expect(files()).toEqual(AT_FIRST);
  });
});
