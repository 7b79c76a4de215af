import { readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { folder, run } from "../package/user.js";

export const TOOLS = resolve("test/tools/node_modules");
export const TARBALL = join(
  folder,
  readdirSync(folder).find((name) => name.endsWith(".tgz")),
);

/** No tool may use the network, or keep anything outside the tests' folder. */
const env = {
  ...process.env,
  PATH: join(TOOLS, ".bin") + delimiter + process.env.PATH,
  NO_COLOR: "1",
  DO_NOT_TRACK: "1",
  DENO_NO_UPDATE_CHECK: "1",
  YARN_ENABLE_NETWORK: "0",
  YARN_ENABLE_TELEMETRY: "0",
  YARN_ENABLE_IMMUTABLE_INSTALLS: "0",
  npm_config_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
  pnpm_config_offline: "true",
  pnpm_config_update_notifier: "false",
  pnpm_config_store_dir: join(folder, "caches/pnpm"),
  YARN_GLOBAL_FOLDER: join(folder, "caches/yarn"),
  DENO_DIR: join(folder, "caches/deno"),
  XDG_CACHE_HOME: join(folder, "caches"),
  XDG_STATE_HOME: join(folder, "caches"),
};

export const tool = (name, args, cwd = folder) => run(name, args, { cwd, env });

/** For a step that only has to succeed. */
export function prepare(name, args, cwd) {
  const { status, stdout, stderr } = tool(name, args, cwd);
  if (status !== 0) throw new Error(`${name} ${args.join(" ")} failed:\n${stdout}${stderr}`);
}
