// Paths and their copies. Where systems differ, the last argument is the rules, so that Windows's can be tested anywhere.

import { realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";

/** Where a path's copy lies in `root`: as deep as the original, so that ".." means the same, and by its drive. */
export function mirrorIn(root: string, original: string, { join, parse } = path): string {
  const drive = parse(original).root;
  return join(root, drive.replace(/[:?]/g, "").toUpperCase(), original.slice(drive.length));
}

/** Whether `inner` is `folder` or lies in it. On Windows, letter case makes no difference. */
export function isWithin(folder: string, inner: string, { isAbsolute, relative, sep } = path): boolean {
  const steps = relative(folder, inner);
  return !isAbsolute(steps) && steps.split(sep)[0] !== "..";
}

/** The home folder, the temporary one, those that hold them, and the system's devices belong to no one project. */
export function isShared(original: string): boolean {
  const holdsOthers = [homedir(), realpathSync(tmpdir())].some((shared) => isWithin(original, shared));
  return holdsOthers || /^\/(dev|proc|sys)(\/|$)/.test(original);
}

/** A folder and all above it, the nearest first. */
export function ancestorsOf(folder: string): string[] {
  return folder === path.dirname(folder) ? [folder] : [folder, ...ancestorsOf(path.dirname(folder))];
}
