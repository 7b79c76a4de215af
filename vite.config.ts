// Builds the package into build/dist, with every dependency bundled in. docs/install.md says who uses which build.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { type BuildEnvironmentOptions, defineConfig, type EnvironmentOptions, type Rolldown } from "vite";
import manifest from "./package.json" with { type: "json" };
import { inlineKernels, kernelFiles } from "./scripts/kernels.js";
import { loaderWithoutPolyfill } from "./scripts/loader.js";
import { inlineWorker } from "./scripts/worker.js";

const OUT = "build/dist";
const LOADER_NOTICE =
  "/*! Includes @assemblyscript/loader (Apache-2.0), less a polyfill. See licenses/assemblyscript.txt. */";

/** Each entry in package.json is the index.ts of a folder of src/. */
const ENTRIES = Object.keys(manifest.exports)
  .filter((folder) => folder !== "./package.json")
  .map((folder) => ({ folder, name: folder === "." ? "index" : posix.basename(folder) }));

function loaderNotice({ moduleIds }: { moduleIds: string[] }): string {
  return moduleIds.some((id) => id.includes("@assemblyscript/loader")) ? LOADER_NOTICE : "";
}

function bundle(build: BuildEnvironmentOptions, consumer: "client" | "server" = "client"): EnvironmentOptions {
  return {
    consumer,
    resolve: { noExternal: true, mainFields: ["module", "main"] },
    build: { outDir: OUT, emptyOutDir: false, copyPublicDir: false, target: "es2022", minify: false, ...build },
  };
}

/** The entries, and the chunks that they share, side by side in one folder. */
function library(format: "es" | "cjs", options: Rolldown.InputOptions = {}): BuildEnvironmentOptions {
  const file = format === "es" ? "[name].js" : "[name].cjs";
  const entry = Object.fromEntries(ENTRIES.map(({ name, folder }) => [name, `src/${folder}/index.ts`]));
  const output = {
    entryFileNames: file,
    chunkFileNames: `shared-${file}`,
    // Each file slows an import, so the main entry has only two chunks. One is all that `countMines` needs.
    codeSplitting: {
      groups: [
        { name: "count", test: /src[\\/]mines[\\/]count\.ts$/ },
        { name: "main", test: /src[\\/]index\.ts$/ },
      ],
    },
    postBanner: loaderNotice,
    comments: { jsdoc: false },
  };
  return {
    lib: { entry, formats: [format] },
    rolldownOptions: { ...options, output },
  };
}

const environments = {
  library: bundle({ ...library("es"), license: { fileName: "licenses/library.md" } }),
  workerd: bundle({ ...library("es"), outDir: `${OUT}/workerd` }),
  cjs: bundle({
    ...library("cjs", {
      // Jest's jsdom hides these two globals.
      transform: { inject: { TextDecoder: ["node:util", "TextDecoder"], TextEncoder: ["node:util", "TextEncoder"] } },
      external: ["node:util"],
    }),
    outDir: `${OUT}/cjs`,
  }),
  // Minified CommonJS, because Node starts it several milliseconds sooner than a module.
  cli: bundle(
    {
      minify: true,
      license: { fileName: "licenses/cli.md" },
      rolldownOptions: {
        input: { main: "src/cli/main.ts" },
        preserveEntrySignatures: false,
        output: { format: "cjs", entryFileNames: "cli/[name].cjs", chunkFileNames: "cli/[name].cjs" },
      },
    },
    "server",
  ),
};

/**
 * Points each build's entries at the one set of declarations that `tsc` writes in types/. That set counts as
 * CommonJS, which both kinds of module may import.
 */
function linkTypes(): void {
  mkdirSync(`${OUT}/types`);
  writeFileSync(`${OUT}/types/package.json`, '{ "type": "commonjs" }\n');
  for (const { name, folder } of ENTRIES) {
    const types = posix.join("types", folder, "index.js");
    writeFileSync(`${OUT}/${name}.d.ts`, `export * from "./${types}";\n`);
    writeFileSync(`${OUT}/workerd/${name}.d.ts`, `export * from "../${types}";\n`);
    writeFileSync(`${OUT}/cjs/${name}.d.cts`, `export * from "../${types}";\n`);
  }
}

/** Vite finds a licence only in a file of its own. The loader's package has none, and imurmurhash's is in its README. */
function completeLicences(): void {
  const read = (path: string) => readFileSync(path, "utf8");
  const [licence, notice] = ["LICENSE", "NOTICE"].map((name) => read(`node_modules/assemblyscript/${name}`));
  writeFileSync(`${OUT}/licenses/assemblyscript.txt`, `${licence}\nNOTICE\n\n${notice}`);
  const readme = read("node_modules/imurmurhash/README.md");
  const missing = {
    "@assemblyscript/loader":
      "It has the licence and the NOTICE of AssemblyScript (assemblyscript.txt in the package).",
    imurmurhash: readme.slice(readme.lastIndexOf("Copyright (c)")).trim(),
  };
  for (const file of [`${OUT}/licenses/library.md`, `${OUT}/licenses/cli.md`]) {
    const complete = (heading: string, name: string) =>
      name in missing ? `${heading}\n\n${missing[name as keyof typeof missing]}` : heading;
    writeFileSync(file, read(file).replace(/^## (\S+) - .*/gm, complete));
  }
}

export default defineConfig({
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  plugins: [kernelFiles("workerd"), inlineKernels("release"), inlineWorker("release"), loaderWithoutPolyfill()],
  environments,
  builder: {
    sharedPlugins: true,
    async buildApp(builder) {
      rmSync(OUT, { recursive: true, force: true });
      for (const name of Object.keys(environments)) await builder.build(builder.environments[name]);
      linkTypes();
      completeLicences();
      // Without this, npm obeys build/.gitignore and packs nothing.
      writeFileSync("build/.npmignore", "");
    },
  },
});
