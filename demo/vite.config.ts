import { defineConfig } from "vite";

export default defineConfig({
  // Relative URLs, so that the site works from any sub-path.
  base: "./",
  build: { outDir: "../build/demo", emptyOutDir: true, license: { fileName: "licenses.md" } },
  worker: { format: "es" },
  // Found only through workers, too late for the first load.
  optimizeDeps: { include: ["comlink", "uplot"] },
});
