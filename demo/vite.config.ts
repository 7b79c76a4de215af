import { appendFileSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { isolation } from "./isolation.js";

const LICENCES = "licenses.md";

/** Vite lists the packages that the page imports. moorefield has more bundled into it, and ships their licences. */
const packageLicences: Plugin = {
  name: "package-licences",
  writeBundle({ dir = "" }) {
    const read = (path: string) => readFileSync(resolve(import.meta.dirname, "..", path), "utf8");
    const bundled = read("build/dist/licenses/library.md");
    const sections = [
      `## moorefield (MIT)\n\n${read("LICENSE")}`,
      bundled.slice(bundled.indexOf("## ")),
      `## The licence of @assemblyscript/loader and of AssemblyScript\n\n${read("build/dist/licenses/assemblyscript.txt")}`,
    ];
    appendFileSync(resolve(dir, LICENCES), `\n${sections.join("\n")}`);
  },
};

export default defineConfig({
  // Relative URLs, so that the site works from any sub-path.
  base: "./",
  plugins: [packageLicences, isolation],
  build: { outDir: "../build/demo", emptyOutDir: true, license: { fileName: LICENCES }, modulePreload: false },
  worker: { format: "es" },
});
