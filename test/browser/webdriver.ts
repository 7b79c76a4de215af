// Drives WebKitGTK, which is Safari's engine, over plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./launch.js";

const [DRIVER, DISPLAY] = [findProgram("WebKitWebDriver"), findProgram("xvfb-run")];
export const hasWebKit = Boolean(DRIVER && DISPLAY);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  // In this locale navigator.language is no language, which the page must bear.
  const driver = spawn(DISPLAY, ["--auto-servernum", DRIVER, `--port=${port}`, "--host=127.0.0.1"], {
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    for (let tries = 0; tries < 300 && !(await send("GET", "/status").catch(() => false)); tries++) await sleep(200);
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const post = (path, body = {}) => send("POST", session + path, body);
  const find = (selector) =>
    post("/element", { using: selector.startsWith("//") ? "xpath" : "css selector", value: selector });
  await post("/timeouts", { implicit: 60_000 });

  return {
    goto: (url) => post("/url", { url }),
    evaluate: (run, ...args) => post("/execute/sync", { script: `return (${run})(...arguments)`, args }),
    async click(selector) {
      const element = await find(selector);
      // The driver does not scroll to what a column has scrolled under the header.
      await post("/execute/sync", { script: 'arguments[0].scrollIntoView({ block: "nearest" })', args: [element] });
      await post(`/element/${Object.values(element)[0]}/click`);
    },
    /** Presses a key with Ctrl. */
    shortcut(key) {
      const press = (type) => ["\uE009", key].map((value) => ({ type, value }));
      const actions = [...press("keyDown"), ...press("keyUp").reverse()];
      return post("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    close: () => send("DELETE", session).finally(stop),
  };
}
