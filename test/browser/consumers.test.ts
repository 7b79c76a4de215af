import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "vite";
import { test } from "vitest";
import webpack from "webpack";
import { IMPORTING, REPORTED } from "../package/program.js";
import { folder, write } from "../package/user.js";
import { serve, textOf } from "./browser.js";

const open = serve(folder);

const IMPORT = 'import { annotate, Diffusion } from "./node_modules/moorefield/build/dist/index.js";';
const RESULT = '[Diffusion.from("##").engine, Diffusion.from("##").settle(), annotate("*.")].join(" ")';
const page = (script, head = "") =>
  `<!doctype html>${head}<link rel="icon" href="data:,"><body><script type="module" src="./${script}"></script></body>`;
const policy = (sources) => `<meta http-equiv="Content-Security-Policy" content="script-src ${sources}">`;

write("plain.js", `${IMPORT} document.body.textContent = ${RESULT};`);

test.each([
  ["as a plain module script", "", "wasm"],
  ["under a policy that allows wasm", policy("'self' 'wasm-unsafe-eval'"), "wasm"],
  ["under a policy that does not", policy("'self'"), "ts"],
])("it runs %s", async (_, head, engine) => {
  write("plain.html", page("plain.js", head));
  await textOf(await open("plain.html"), "body").toBe(`${engine} 4 *1`);
});

test("it runs in a worker", async () => {
  write("worker.js", `${IMPORT} postMessage(${RESULT});`);
  write(
    "boss.js",
    'new Worker("./worker.js", { type: "module" }).onmessage = ({ data }) => { document.body.textContent = data; };',
  );
  write("worker.html", page("boss.js"));
  await textOf(await open("worker.html"), "body").toBe("wasm 4 *1");
});

const app = write("app/main.js", `${IMPORTING} report().then((text) => { document.body.textContent = text; });`);

test("every entry runs in a Vite app", async () => {
  write("app/index.html", page("main.js"));
  await build({ configFile: false, root: join(folder, "app"), base: "./", logLevel: "error" });
  await textOf(await open("app/dist/index.html"), "body").toBe(REPORTED);
});

test("every entry runs in a webpack app", async () => {
  write("webpack/index.html", page("main.js"));
  await promisify(webpack)({ mode: "production", entry: app, output: { path: join(folder, "webpack") } });
  await textOf(await open("webpack/index.html"), "body").toBe(REPORTED);
});
