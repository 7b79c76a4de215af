import { rmSync } from "node:fs";
import { installPackage } from "./install.js";

export default function setup(project) {
  const folder = installPackage();
  project.provide("folder", folder);
  return () => rmSync(folder, { recursive: true });
}
