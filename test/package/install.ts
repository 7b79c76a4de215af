import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function npm(args, cwd = ".") {
  execFileSync("npm", args, { cwd, stdio: "pipe", env: { ...process.env, NODE_ENV: "production" } });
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
