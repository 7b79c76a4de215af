import type { Plugin, ViteDevServer } from "vite";

function addHeaders({ middlewares }: Pick<ViteDevServer, "middlewares">): void {
  middlewares.use((_request, response, next) => {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    next();
  });
}

/**
 * Serves the page cross-origin isolated, which lets the benchmark use threads. Vite's own `headers` option leaves out
 * "304 Not Modified", and WebKit then refuses to start a worker for the second time.
 */
export const isolation: Plugin = { name: "isolation", configureServer: addHeaders, configurePreviewServer: addHeaders };
