import { basename, dirname } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { IMPORTING, PRINTED, REPORTED, writePrograms } from "../package/program.js";
import { write } from "../package/user.js";
import { tool } from "./tool.js";

const programs = writePrograms("runtimes");

test.each(programs)("Bun runs $name", ({ path }) => expect(tool("bun", ["--no-install", path])).toEqual(PRINTED));

test.each(programs)("Deno runs $name", ({ path }) => {
  expect(tool("deno", ["run", "--cached-only", "--allow-read", path])).toEqual(PRINTED);
});

test("workerd, which compiles no wasm at run time, runs it from .wasm files", () => {
  const worker = write(
    "workerd/worker.js",
    `${IMPORTING} export default { test: async () => console.log(await report({ hasThreads: false })) };`,
  );
  // Wrangler bundles a worker in this way.
  const { metafile } = buildSync({
    entryPoints: [worker],
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    loader: { ".wasm": "copy" },
    outfile: `${dirname(worker)}/bundle.js`,
    metafile: true,
  });
  const binaries = Object.keys(metafile.outputs)
    .map((path) => basename(path))
    .filter((name) => name.endsWith(".wasm"));
  const modules = binaries.map((name) => `, (name = "${name}", wasm = embed "${name}")`).join("");
  const config = write(
    "workerd/config.capnp",
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      compatibilityDate = "2025-01-01",
      modules = [(name = "bundle.js", esModule = embed "bundle.js")${modules}],
    ))]);`,
  );
  const { status, stdout, stderr } = tool("workerd", ["test", config]);
  expect([status, stdout + stderr]).toEqual([0, expect.stringContaining(REPORTED)]);
});
