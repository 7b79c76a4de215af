import { npm } from "../package/install.js";
import setUpPackage from "../package/setup.js";
import { findBrowser } from "./launch.js";

export default function setup(project) {
  const browser = project.name === "firefox" ? "firefox" : "chromium";
  // A missing browser is reported before the slow build.
  findBrowser(browser);
  project.provide("browser", browser);
  const tearDown = setUpPackage(project);
  npm(["exec", "vite", "build", "demo"]);
  return tearDown;
}
