import { resolve } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { inlineKernels } from "./scripts/kernels.js";
import { inlineWorker } from "./scripts/worker.js";

/** Generous, because a time-out here is for a hang and says nothing of speed. */
const TIMEOUT_MS = 120_000;
const common = { testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS, setupFiles: "test/setup.ts" };

function fromSource(target: "release" | "debug", folders: string): TestProjectInlineConfiguration {
  return {
    // The demo imports the package by name.
    resolve: { alias: [{ find: /^moorefield(\/\w+)?$/, replacement: `${resolve("src")}$1/index.ts` }] },
    plugins: [inlineKernels(target), inlineWorker(target)],
    test: { ...common, name: target, include: [`test/{${folders}}/**/*.test.ts`] },
  };
}

function fromBuild(name: string, folders: string, globalSetup: string): TestProjectInlineConfiguration {
  return { test: { ...common, name, include: [`test/${folders}/*.test.ts`], globalSetup } };
}

export default defineConfig({
  test: {
    projects: [
      fromSource("release", "core,text,wasm,diffusion,mines,parallel,game,debug,bench,demo"),
      // The kernels again, unoptimised and with their assertions.
      fromSource("debug", "diffusion,mines,parallel,game/solver"),
      fromBuild("built", "{cli,package}", "test/package/setup.ts"),
      fromBuild("tools", "tools", "test/package/setup.ts"),
      fromBuild("chromium", "browser", "test/browser/setup.ts"),
      fromBuild("firefox", "browser", "test/browser/setup.ts"),
    ],
  },
});
