import { defineConfig } from "vite";

export default defineConfig({
  // Relative URLs, so that the site works from any sub-path.
  base: "./",
  build: { outDir: "../build/demo", emptyOutDir: true, license: { fileName: "licenses.md" } },
  worker: { format: "es" },
  // Cross-origin isolation lets the benchmark use threads. Everything else works without it.
  server: { headers: { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" } },
});
