import { Background } from "../shared/background.js";
import type { MinesApi } from "./mines.worker.js";

export function newMinesWorker(): Background<MinesApi> {
  return new Background(() => new Worker(new URL("./mines.worker.ts", import.meta.url), { type: "module" }));
}
