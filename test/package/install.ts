import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";

export function npm(args, cwd = ".") {
  const { status, error, output } = spawn.sync("npm", args, { cwd, env: { ...process.env, NODE_ENV: "production" } });
  if (status !== 0) throw error ?? new Error(`npm ${args.join(" ")} failed:\n${output.join("")}`);
}

/** Builds and packs the package, and installs it in a new folder as a user would. */
export function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), "moorefield-test-"));
  npm(["pack", "--pack-destination", folder]);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  npm(["install", "--offline", "--no-audit", "--no-fund", `./${tarball}`], folder);
  return folder;
}
