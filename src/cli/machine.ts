import { cpus } from "node:os";

export function describeMachine(): { runtime: string; processor: string } {
  return {
    runtime: `Node ${process.versions.node} (V8 ${process.versions.v8}) on ${process.platform} ${process.arch}`,
    processor: cpus()[0]?.model.trim() ?? "an unknown processor",
  };
}
