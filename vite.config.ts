// Builds the package into build/dist, with every dependency bundled in.

import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildEnvironmentOptions, defineConfig, type EnvironmentOptions } from "vite";
import { inlineKernels } from "./scripts/kernels.js";
import { inlineWorker } from "./scripts/worker.js";

const OUT = "build/dist";
const LOADER_NOTICE = "/*! Includes @assemblyscript/loader (Apache-2.0). See licenses/assemblyscript.txt. */";

function loaderNotice({ moduleIds }: { moduleIds: string[] }): string {
  return moduleIds.some((id) => id.includes("@assemblyscript/loader")) ? LOADER_NOTICE : "";
}

function bundle(
  name: string,
  build: BuildEnvironmentOptions,
  consumer: "client" | "server" = "client",
): EnvironmentOptions {
  const license = { fileName: `licenses/${name}.md` };
  return {
    consumer,
    resolve: { noExternal: true, mainFields: ["module", "main"] },
    build: {
      outDir: OUT,
      emptyOutDir: false,
      copyPublicDir: false,
      target: "es2022",
      minify: false,
      license,
      ...build,
    },
  };
}

export default defineConfig({
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  plugins: [inlineKernels("release"), inlineWorker("release")],
  environments: {
    library: bundle("library", {
      lib: {
        entry: {
          index: "src/index.ts",
          debug: "src/debug/index.ts",
          game: "src/game/index.ts",
          bench: "src/bench/index.ts",
          parallel: "src/parallel/index.ts",
        },
        formats: ["es"],
      },
      rolldownOptions: {
        output: { chunkFileNames: "shared/[name].js", postBanner: loaderNotice, comments: { jsdoc: false } },
      },
    }),
    // Minified CommonJS, because Node starts it several milliseconds sooner than a module.
    cli: bundle(
      "cli",
      {
        minify: true,
        rolldownOptions: {
          input: { main: "src/cli/main.ts" },
          preserveEntrySignatures: false,
          output: {
            format: "cjs",
            entryFileNames: "cli/[name].cjs",
            chunkFileNames: "cli/[name].cjs",
          },
        },
      },
      "server",
    ),
  },
  builder: {
    sharedPlugins: true,
    async buildApp(builder) {
      rmSync(OUT, { recursive: true, force: true });
      for (const name of ["library", "cli"]) await builder.build(builder.environments[name]);
      // The loader's own package lacks the text of its licence.
      copyFileSync("node_modules/assemblyscript/LICENSE", `${OUT}/licenses/assemblyscript.txt`);
      // Without this, npm obeys build/.gitignore and packs nothing.
      writeFileSync("build/.npmignore", "");
    },
  },
});
