import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { npm } from "../package/install.js";
import setUpPackage from "../package/setup.js";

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
  const tearDown = setUpPackage(project);
  npm(["exec", "vite", "build", "demo"]);
  return tearDown;
}
