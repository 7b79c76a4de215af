import { readFileSync } from "node:fs";
import spawn from "cross-spawn";
import { expect, test } from "vitest";
import { compileKernels } from "../../scripts/kernels.js";

test("npm run asbuild gives the package's own modules, with no warning", async () => {
  const { status, stdout, stderr } = spawn.sync("npm", ["run", "--silent", "asbuild"], { encoding: "utf8" });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: "" });
  for (const job of ["diffusion", "mines", "solver", "parallel"]) {
    expect(readFileSync(`build/asc/${job}.wasm`).equals(await compileKernels(job, "release"))).toBe(true);
  }
});
