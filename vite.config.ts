// Builds the package into build/dist, with every dependency bundled in.

import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildEnvironmentOptions, defineConfig, type EnvironmentOptions, type Plugin } from "vite";
import { inlineWasm } from "./scripts/inline-wasm.js";

const OUT = "build/dist";
const LOADER_NOTICE = "/*! Includes @assemblyscript/loader (Apache-2.0). See licenses/assemblyscript.txt. */";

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

/** The other entries import the main one, so that there is one wasm module and one `InputError`. */
const shareMainEntry: Plugin = {
  name: "share-main-entry",
  enforce: "pre",
  applyToEnvironment: ({ name }) => name === "extras",
  resolveId(id, importer) {
    const shared = [resolve("src/index.js"), resolve("src/errors.js")];
    return importer && shared.includes(resolve(importer, "..", id)) ? { id: "./index.js", external: "absolute" } : null;
  },
};

export default defineConfig({
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  plugins: [inlineWasm("release"), shareMainEntry],
  environments: {
    main: bundle("main", {
      lib: { entry: { index: "src/index.ts" }, formats: ["es"] },
      rolldownOptions: { output: { postBanner: LOADER_NOTICE, comments: { jsdoc: false } } },
    }),
    extras: bundle("extras", {
      lib: {
        entry: { debug: "src/debug/index.ts", game: "src/game/index.ts", bench: "src/bench/index.ts" },
        formats: ["es"],
      },
      rolldownOptions: { output: { chunkFileNames: "shared-[name].js" } },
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
      for (const name of ["main", "extras", "cli"]) await builder.build(builder.environments[name]);
      // The loader's own package lacks the text of its licence.
      copyFileSync("node_modules/assemblyscript/LICENSE", `${OUT}/licenses/assemblyscript.txt`);
      // Without this, npm obeys build/.gitignore and packs nothing.
      writeFileSync("build/.npmignore", "");
    },
  },
});
