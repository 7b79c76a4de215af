// For a program that opens a fixed path: a copy of the working folder, in which that path can be written.

import { copyFileSync, existsSync, mkdirSync, readdirSync, type Stats, statSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { nameOf, UsageError } from "./failure.js";

/** Where a command runs. */
export interface Place {
  cwd: string;
  command: string[];
  /** Where its input goes. */
  file: string;
}

/** Enough for a folder of solutions, and quick to give up on a home folder. */
const MOST = { entries: 3000, bytes: 2 ** 26, bytesInFile: 2 ** 23 };
const NOT_COPIED = /^(\.|node_modules$|venv$|__pycache__$)/;

/**
 * Files are copied and not linked, so that nothing which the program writes reaches the user's own. The copy
 * lies as deep in `root` as the folder does on its disk, so that "../input.txt" stays inside `root` too.
 */
export function copyFolder(root: string, command: string[], as: string): Place {
  const cwd = process.cwd();
  const mirror = (path: string) => join(root, path.slice(parse(path).root.length));
  const file = resolve(mirror(cwd), as);
  if (isAbsolute(as) || file !== mirror(resolve(as))) {
    throw new UsageError(
      `--as ${nameOf(as)} would be written outside the temporary folder. Make the program open a relative path.`,
    );
  }
  if (statOf(as)?.isDirectory()) throw new UsageError(`--as ${nameOf(as)} is a folder. Name the file that is opened.`);

  // The first word is a path only if it has a slash.
  const paths = command.map((word, index) =>
    (index > 0 || /[/\\]/.test(word)) && statOf(word) && resolve(word) !== resolve(as) ? resolve(word) : undefined,
  );
  // A script's folder comes first: it may import its neighbours, or look for the input beside itself.
  const scripts = paths.filter((path, index): path is string => path !== undefined && isOwn(path, index, cwd));
  mkdirSync(mirror(cwd), { recursive: true });
  copyNearest([...scripts, ...scripts.map((path) => dirname(path)).filter((path) => isOwn(path, 0, cwd)), cwd], mirror);

  for (let folder = cwd; folder !== dirname(folder); folder = dirname(folder)) {
    const packages = join(folder, "node_modules");
    const link = mirror(packages);
    if (existsSync(packages) && !existsSync(link) && !isWithin(link, file)) symlinkSync(packages, link, "junction");
  }
  const words = command.map((word, index) => {
    const path = paths[index];
    if (path === undefined) return index > 0 && resolve(word) === resolve(as) ? as : word;
    return existsSync(mirror(path)) ? mirror(path) : path;
  });
  return { cwd: mirror(cwd), command: words, file };
}

/** An interpreter, or anything in a folder of tools, works only where it is. */
function isOwn(path: string, index: number, cwd: string): boolean {
  const steps = relative(cwd, path).split(sep);
  const isTool = steps.some((step) => step !== ".." && NOT_COPIED.test(step));
  return !isTool && (isWithin(cwd, path) || (index > 0 && statOf(path)?.isFile() === true));
}

/** Copies files and folders, the shallowest first, until the limits are reached. */
function copyNearest(paths: string[], mirror: (path: string) => string): void {
  const queue = new Set(paths);
  let bytes = 0;
  for (const path of queue) {
    const stats = statOf(path);
    try {
      if (stats?.isDirectory()) {
        mkdirSync(mirror(path), { recursive: true });
        const names = readdirSync(path).filter((name) => !NOT_COPIED.test(name));
        for (const name of names.slice(0, Math.max(0, MOST.entries - queue.size))) queue.add(join(path, name));
      } else if (stats?.isFile() && stats.size <= MOST.bytesInFile && bytes <= MOST.bytes) {
        bytes += stats.size;
        mkdirSync(dirname(mirror(path)), { recursive: true });
        copyFileSync(path, mirror(path));
      }
    } catch {
      // What we may not read, the program could not have read either.
    }
  }
}

function isWithin(folder: string, path: string): boolean {
  return `${path}${sep}`.startsWith(join(folder, sep));
}

/** An argument may be anything, such as a page of code. */
function statOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}
