// Supplies `import source from "worker-source"`: src/parallel/worker.ts with all its imports, as one string. A worker
// started from text needs no file beside the package's, so it works under any bundler and any module system.

import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import { inlineKernels, type Target } from "./kernels.js";
import { loaderWithoutPolyfill } from "./loader.js";

const ID = "worker-source";
const entry = fileURLToPath(new URL("../src/parallel/worker.ts", import.meta.url));

async function bundle(target: Target): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    plugins: [inlineKernels(target), loaderWithoutPolyfill()],
    build: {
      write: false,
      target: "es2022",
      lib: { entry, name: "worker", formats: ["iife"] },
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

export function inlineWorker(target: Target): Plugin {
  let code: Promise<string> | undefined;
  return {
    name: "inline-worker",
    enforce: "pre",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      code ??= bundle(target);
      return `export default ${JSON.stringify(await code)};`;
    },
  };
}
