import { describe, expect, test } from "vitest";
import { folder, write } from "../package/user.js";
import { browserName, serve, textOf } from "./browser.js";

write(
  "threads.js",
  `import { soup } from "./node_modules/moorefield/build/dist/bench.js";
  import * as here from "./node_modules/moorefield/build/dist/index.js";
  import { solveDiffusion } from "./node_modules/moorefield/build/dist/parallel.js";
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  let workers = 0;
  globalThis.Worker = class extends Worker { constructor(url) { super(url); workers++; } };

  const text = soup({ width: 260 });
  const isSame = JSON.stringify(await solveDiffusion(text, { threads: 3 })) === JSON.stringify(here.solveDiffusion(text));
  const used = workers;
  const controller = new AbortController();
  const options = { threads: 3, signal: controller.signal, onProgress: () => controller.abort() };
  const abort = await solveDiffusion(soup({ width: 1500 }), options).catch(({ name }) => name);
  const isOurs = await solveDiffusion("#?").catch((error) => error instanceof here.InputError);
  document.body.textContent = [isSame, used, abort, isOurs].join(" ");`,
);
const page = (head = "", script = "threads.js") =>
  `<!doctype html>${head}<link rel="icon" href="data:,"><body><script type="module" src="./${script}"></script></body>`;
write("threads.html", page());
write(
  "no-wasm.html",
  page(`<meta http-equiv="Content-Security-Policy" content="script-src 'self'; worker-src blob:">`),
);

write(
  "trusted-types.html",
  page(`<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'">`, "solver.js"),
);
write(
  "solver.js",
  'import { solveDiffusion } from "./node_modules/moorefield/build/dist/parallel.js"; self.solve = solveDiffusion;',
);

describe("on a page that is cross-origin isolated", () => {
  const open = serve(folder, { isolated: true });

  test("it plays on every thread that it may", async () => {
    await textOf(await open("threads.html"), "body").toBe("true 3 AbortError true");
  });
});

describe("on any other page", () => {
  const open = serve(folder);

  test("it plays on one worker", async () => {
    await textOf(await open("threads.html"), "body").toBe("true 1 AbortError true");
  });

  test.runIf(browserName === "chromium")("under Trusted Types, its error says why and what to do", async () => {
    const page = await open("trusted-types.html");
    // The browser logs the refusal too.
    page.removeAllListeners("console");
    const message = await page.evaluate(() => self.solve("##").catch(({ message }) => message));
    expect(message).toMatch(/^No worker can start: .*TrustedScriptURL.*default policy.*"moorefield"/);
  });

  test("it needs no wasm", async () => {
    await textOf(await open("no-wasm.html"), "body").toBe("true 1 AbortError true");
  });
});
