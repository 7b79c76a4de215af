import { existsSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installPackage, npm } from "../package/install.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function findBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = (process.env.CHROME_BIN ? [process.env.CHROME_BIN] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    "No browser found. Install Chromium or Chrome on the PATH (Debian: apt install chromium), or set CHROME_BIN to its program.",
  );
}

export default function setup(project) {
  project.provide("browser", findBrowser());
  const folder = installPackage();
  npm(["exec", "vite", "build", "demo"]);
  project.provide("folder", folder);
  return () => rmSync(folder, { recursive: true });
}
