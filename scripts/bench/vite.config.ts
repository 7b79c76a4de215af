// Bundles the benchmarks for Node. `moorefield` stays an import, so that it is the built package that is measured.

import { defineConfig } from "vite";
import { inlineKernels } from "../kernels.js";
import { inlineWorker } from "../worker.js";

export default defineConfig({
  logLevel: "warn",
  plugins: [inlineKernels("release"), inlineWorker("release")],
  build: {
    ssr: true,
    outDir: "build/bench",
    rolldownOptions: {
      input: ["scripts/bench/main.ts", "scripts/bench/plain-command.ts"],
      external: /^moorefield/,
      checks: { pluginTimings: false },
    },
  },
});
