import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { withCommand } from "../../src/cli/process/command.js";
import { HAS_SHELL } from "../package/user.js";

const START = process.cwd();
const folder = fs.mkdtempSync(join(tmpdir(), "moorefield-test-"));
const has = (command) => spawnSync("sh", ["-c", `command -v ${command}`]).status === 0;
const sh = (script, ...args) => ["sh", "-c", script, "sh", ...args];
const read = (name) => fs.readFileSync(name, "utf8");

// The two folders above the working one are copied too, so they are empty.
beforeEach(() => {
  const cwd = join(fs.mkdtempSync(join(folder, "process-")), "a/b");
  fs.mkdirSync(cwd, { recursive: true });
  process.chdir(cwd);
  vi.stubEnv("TMPDIR", fs.mkdtempSync(join(folder, "temporary-")));
});
afterAll(() => fs.rmSync(folder, { recursive: true }));
afterEach(() => {
  process.chdir(START);
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  syncBuiltinESMExports();
});

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(name), { recursive: true });
    fs.writeFileSync(name, text);
  }
}

/** Makes a function of `node:fs` throw. */
function breakFs(name, code) {
  vi.spyOn(fs, name).mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  syncBuiltinESMExports();
}

/** Stops the program if it prints "stop". */
async function runOnce(program, input = "") {
  const controller = new AbortController();
  const run = { stdout: "", stderr: "", events: [] };
  const record = (event) => () => run.events.push(event);
  run.crash = await program(input, {
    signal: controller.signal,
    startClock: record("start"),
    warnUnflushed: record("unflushed"),
    exceedMemory() {
      run.events.push("memory");
      controller.abort();
    },
    print(text) {
      run.stdout += text;
    },
    printError(text) {
      run.stderr += text;
      if (run.stderr.includes("stop")) controller.abort();
    },
  });
  return run;
}

const run = (command, options = {}, input = "") => withCommand(command, options, (program) => runOnce(program, input));

describe.runIf(HAS_SHELL)("a copy", () => {
  const AS = { as: "in.txt" };

  test("keeps relative arguments, and takes absolute ones with it", async () => {
    write({ "in.txt": "mine", "data/x": "", ".env": "hidden\n" });
    const script = 'echo "$1 $2 $3"; cat .env "$4"';
    const { stdout } = await run(sh(script, "./in.txt", "data/x", "data", fs.realpathSync("in.txt")), AS, "given");
    expect([stdout, read("in.txt")]).toEqual(["./in.txt data/x data\nhidden\ngiven", "mine"]);
  });

  test("is made before any run, and removed after the last", async () => {
    write({ "a.txt": "a" });
    const runs = await withCommand(["cat", "a.txt", "in.txt"], { ...AS, jobs: 2 }, (program) => {
      breakFs("copyFileSync", "EIO");
      return Promise.all(["1", "2"].map((input) => runOnce(program, input)));
    });
    expect(runs.map(({ stdout }) => stdout)).toEqual(["a1", "a2"]);
    expect(fs.readdirSync(process.env.TMPDIR)).toEqual([]);
  });

  test.each(["can", "cannot"])("lets no write through, where links %s be made", async (links) => {
    write({ "../node_modules/lib/index.js": "lib\n", "../../elsewhere/file": "linked\n" });
    fs.symlinkSync(fs.realpathSync("../../elsewhere"), "link");
    fs.symlinkSync(fs.realpathSync("../../elsewhere"), "../node_modules/workspace");
    if (links === "cannot") breakFs("symlinkSync", "EPERM");
    const files = "../node_modules/lib/index.js ../node_modules/workspace/file link/file";
    const script = `cat ${files}; for file in ${files} ../node_modules/new; do echo theirs > $file; done`;
    expect(await run(sh(script), AS)).toMatchObject({ crash: undefined, stdout: "lib\nlinked\nlinked\n" });
    expect(fs.readdirSync("../node_modules")).toEqual(["lib", "workspace"]);
    expect([read("../node_modules/lib/index.js"), read("link/file")]).toEqual(["lib\n", "linked\n"]);
  });

  test("has a script's neighbours, though a link leads to the script", async () => {
    write({ "../../far/main.sh": 'cd "$(dirname "$0")"; cat lib.txt in.txt', "../../far/lib.txt": "lib " });
    fs.symlinkSync("../../far", "link");
    for (const script of ["link/main.sh", resolve("link/main.sh")]) {
      expect((await run(["sh", script], AS, "given")).stdout).toBe("lib given");
    }
  });

  test("leaves a virtual environment's interpreter where it is", async () => {
    write({ "env/pyvenv.cfg": "", "env/bin/python": "" });
    expect((await run(["echo", "env/bin/python"], AS)).stdout).toBe(`${resolve("env/bin/python")}\n`);
  });

  test("follows no link out to the whole disk, or round in a circle", async () => {
    for (const [target, name] of [
      ["/", "root"],
      [".", "self"],
      ["nowhere", "broken"],
    ])
      fs.symlinkSync(target, name);
    expect(await run(sh("cat self/self/in.txt; test ! -e root/etc"), AS, "given")).toMatchObject({
      crash: undefined,
      stdout: "given",
    });
  });

  test("of too many files is refused, unless they are a cache that the program does not need", async () => {
    write({ "many/first": "" });
    for (let index = 0; index < 3000; index++) fs.linkSync("many/first", `many/${index}`);
    await expect(run(["true"], AS)).rejects.toThrow("more than 3000 files");
    write({ "many/CACHEDIR.TAG": "" });
    expect((await run(["true"], AS)).crash).toBeUndefined();
  });

  test("on a full disk is refused", async () => {
    write({ "a.txt": "a" });
    breakFs("copyFileSync", "ENOSPC");
    await expect(run(["true"], AS)).rejects.toThrow(/Cannot copy .*a\.txt.*the disk is full/);
  });

  test("that has no room for the program's own files is not held against it", async () => {
    vi.spyOn(fs, "statfsSync").mockReturnValue({ blocks: 9, bavail: 9, files: 9, ffree: 0 });
    syncBuiltinESMExports();
    await expect(run(["false"], AS)).rejects.toThrow("can hold no more files");
  });

  test("that lacks a file takes the blame only if the program never works", async () => {
    write({ "table.bin": "" });
    fs.truncateSync("table.bin", 2 ** 24);
    await expect(run(sh("wc table.bin"), AS)).rejects.toThrow(/incomplete.*table\.bin: it is over 8 MB.*No such file/s);
    const both = async (program) => [(await runOnce(program, "yes")).crash, (await runOnce(program, "no")).crash];
    expect(await withCommand(["grep", "yes"], AS, both)).toEqual([undefined, "exit code 1"]);
  });
});

describe.runIf(HAS_SHELL)("an output file", () => {
  const OUTPUT = { output: "out/answers.txt" };

  test("is each run's own, and never the person's", async () => {
    write({ "out/answers.txt": "mine" });
    const script = 'echo noise; read line; [ "$line" = none ] || echo "$line" >> out/answers.txt';
    const outputs = await withCommand(sh(script), { ...OUTPUT, jobs: 2 }, async (program) => {
      const together = await Promise.all(["1\n", "2\n"].map((input) => runOnce(program, input)));
      return [...together, await runOnce(program, "none\n"), await runOnce(program, "3\n")].map(({ stdout }) => stdout);
    });
    expect([outputs, read("out/answers.txt")]).toEqual([["1\n", "2\n", "", "3\n"], "mine"]);
  });

  test("may be in UTF-16, as PowerShell writes it", async () => {
    expect((await run(sh("printf '\\377\\3767\\000' > out/answers.txt"), OUTPUT)).stdout).toBe("7");
  });

  test("is read after a hang too", async () => {
    const { stdout, events } = await run(sh("echo 110 > out/answers.txt; echo stop >&2; sleep 100"), OUTPUT);
    expect([stdout, events]).toEqual(["110\n", ["start", "unflushed"]]);
  });

  test.each([
    ["out.txt", "never wrote out.txt"],
    ["/out.txt", "outside the temporary folder"],
    [".", "is a folder"],
  ])("%s is refused", (output, message) => expect(run(["true"], { output })).rejects.toThrow(message));
});

describe.runIf(HAS_SHELL)("a process", () => {
  const isRunning = (pid) => {
    try {
      // Where nobody reaps orphans, they linger as zombies.
      return process.kill(pid, 0) && !(fs.existsSync("/proc") && /\) Z/.test(read(`/proc/${pid}/stat`)));
    } catch {
      return false;
    }
  };

  /** Loads the module afresh, on a system that lacks the paths which match. */
  async function treeWithout(paths) {
    vi.resetModules();
    const { existsSync } = fs;
    vi.spyOn(fs, "existsSync").mockImplementation((path) => !paths.test(path) && existsSync(path));
    syncBuiltinESMExports();
    const tree = await import("../../src/cli/process/tree.js");
    vi.restoreAllMocks();
    syncBuiltinESMExports();
    return tree;
  }

  /** Puts a script first on the path. */
  function install(name, script) {
    write({ [`bin/${name}`]: script });
    fs.chmodSync(`bin/${name}`, 0o755);
    vi.stubEnv("PATH", `${resolve("bin")}:${process.env.PATH}`);
  }

  test("is stopped when its descendants hold too much memory", async () => {
    const script = `"${process.execPath}" -e "kept = Buffer.alloc(2 ** 26, 1); setTimeout(() => {}, 1e5)"; true`;
    expect((await run(sh(script), { memory: 64 })).events).toContain("memory");
    expect((await run(["sleep", "0.3"], { memory: 64 })).events).not.toContain("memory");
  });

  test.for([
    ["no /proc", /^\/proc/, "ps", undefined],
    ["no /proc and BusyBox's ps", /^\/proc/, "busybox", 'exec busybox ps "$@"'],
    ["a /proc that lists no children, and no ps", /children$/, "/proc/self/exe", "exit 127"],
  ])("is measured and ended, with a detached child, given %s", async ([, paths, needed, ps], { skip }) => {
    skip(!has(needed));
    if (ps) install("ps", `#!/bin/sh\n${ps}`);
    const { signalTree, treeOf } = await treeWithout(paths);
    const script = 'console.log(String(child_process.spawn("sleep", ["100"], { detached: true }).pid))';
    const child = spawn(process.execPath, ["-e", script], { detached: true });
    const grandchild = Number(await once(child.stdout, "data"));
    const tree = await treeOf(child.pid);
    signalTree(child, "SIGKILL");
    expect(tree.map(({ pid }) => pid)).toEqual([child.pid, grandchild]);
    expect(tree[0].memory).toSatisfy((bytes) => bytes > 2 ** 23 && bytes < 2 ** 28);
    await vi.waitFor(() => expect([child.pid, grandchild].filter(isRunning)).toEqual([]), 60_000);
  });

  test("that is suspended without us is resumed", async () => {
    expect((await run(sh("kill -STOP $$; echo on"), { memory: 64 })).stdout).toBe("on\n");
  });

  // `sed` prints through C's buffer, and its input does not end.
  describe.runIf(has("stdbuf"))("in C", () => {
    const unflushed = sh("(echo 110; sleep 100) | sed 's/1/2/' | (head -n 1; echo stop >&2)");

    test("prints line by line", async () => {
      expect(await run(unflushed)).toMatchObject({ stdout: "210\n", stderr: "stop\n", events: ["start"] });
    });

    test("does so too with a stdbuf that deletes its library", async () => {
      const library = execSync("stdbuf -oL printenv LD_PRELOAD", { encoding: "utf8" }).trim();
      const gone = resolve("gone.so");
      install("stdbuf", `#!/bin/sh\nshift; cp ${library} ${gone}; LD_PRELOAD=${gone} _STDBUF_O=L "$@"; rm ${gone}`);
      expect(await run(unflushed)).toMatchObject({ stdout: "210\n", stderr: "stop\n", events: ["start"] });
    });

    test("is given no library that cannot be loaded", async () => {
      write({ "broken.so": "no library" });
      install("stdbuf", `#!/bin/sh\nshift; LD_PRELOAD=${resolve("broken.so")} _STDBUF_O=L "$@"`);
      expect(await run(["true"])).toMatchObject({ stderr: "", events: ["start", "unflushed"] });
    });
  });

  test.each([
    ["#!/opt/none/python3 -u\n", 'its "#!" line names /opt/none/python3, which is missing'],
    ["#!/bin/sh\r\n", "ends in CRLF"],
    ["#!/usr/bin/env no-such-python\n", /interpreter that it needs is missing.*no-such-python/s],
  ])("whose script starts with %j cannot be run, by its path or its name", async (script, message) => {
    install("solution", script);
    for (const name of ["./bin/solution", "solution"]) await expect(run([name])).rejects.toThrow(message);
    await expect(run(["./bin/solution"], { as: "in.txt" })).rejects.toThrow(message);
  });

  test('is said to need "./" only if it has no path', async () => {
    await expect(run(["no-such-solution"])).rejects.toThrow('needs "./"');
    await expect(run(["./no-such-solution"])).rejects.toThrow(/no such file\.$/);
  });

  test("that ends with 127 of its own accord has crashed", async () => {
    expect((await run(sh("exit 127"))).crash).toBe("exit code 127");
  });

  test("may have lost output where there is no stdbuf", async () => {
    const shell = execSync("command -v sh", { encoding: "utf8" }).trim();
    vi.stubEnv("PATH", "");
    expect((await run([shell, "-c", ":"])).events).toEqual(["start", "unflushed"]);
  });

  test("is not told to print in colour", async () => {
    vi.stubEnv("FORCE_COLOR", "1");
    expect((await run(sh('echo "[$FORCE_COLOR]"'))).stdout).toBe("[]\n");
  });

  test.each([
    ["cat {}", "given"],
    ['cat "{}" <{}|cat', "given"],
    ["echo 'a {} b' x{} --in={} | sed 's|/.*/||'", "a {} b x{} --in=input.txt\n"],
  ])("from the shell's line %s gets its input", async (line, stdout) => {
    expect(await run(line, {}, "given")).toMatchObject({ stdout });
  });
});
