import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { inlineKernels } from "./scripts/kernels.js";
import { inlineWorker } from "./scripts/worker.js";

/** Generous, because a time-out here is for a hang and says nothing of speed. */
const TIMEOUT_MS = 120_000;
const common = { testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS, setupFiles: "test/setup.ts" };

/** The folders of test/ that have a project of their own. Any other runs on the source, in "release". */
const APART = "test/{cli,package,tools,browser,quality}/**";

function fromSource(name: string, include: string, exclude?: string): TestProjectInlineConfiguration {
  const target = name === "debug" ? "debug" : "release";
  return {
    // The demo imports the package by name.
    resolve: { alias: [{ find: /^moorefield(\/\w+)?$/, replacement: `${resolve("src")}$1/index.ts` }] },
    plugins: [inlineKernels(target), inlineWorker(target)],
    test: { ...common, name, include: [`${include}.test.ts`], exclude: exclude ? [exclude] : [] },
  };
}

function fromBuild(name: string, folders: string, globalSetup: string): TestProjectInlineConfiguration {
  return { test: { ...common, name, include: [`test/${folders}/*.test.ts`], globalSetup } };
}

export default defineConfig({
  test: {
    // By default one core would be left idle.
    maxWorkers: "100%",
    projects: [
      fromSource("release", "test/**/*", APART),
      // The kernels again, unoptimised and with their assertions.
      fromSource("debug", `test/{{${readdirSync("assembly").join()}}/**/*,game/solver/probabilities}`),
      // Statistical tests, which take minutes.
      fromSource("quality", "test/quality/**/*"),
      fromBuild("built", "{cli,package}", "test/package/setup.ts"),
      fromBuild("tools", "tools", "test/package/setup.ts"),
      fromBuild("chromium", "browser", "test/browser/setup.ts"),
      fromBuild("firefox", "browser", "test/browser/setup.ts"),
    ],
  },
});
