// For a program that opens a fixed path: a copy of the folders around it, in which that path can be written.

import { copyFileSync, existsSync, mkdirSync, readdirSync, type Stats, statSync, symlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { nameOf, UsageError } from "./failure.js";

/** Where a command runs. */
export interface Place {
  cwd: string;
  command: string[];
  /** Its input is written to each of these. The first is its standard input too. */
  files: string[];
  /** What stands before the real path of each copied file. */
  prefix?: string;
}

/** Enough for a folder of solutions, and quick to give up on anything else. */
const MOST = { entries: 3000, bytes: 2 ** 26, bytesInFile: 2 ** 23, foldersUp: 2 };
const NOT_COPIED = /^(\.|node_modules$|venv$|__pycache__$)/;

/**
 * Files are copied and not linked, so that nothing which the program writes reaches the user's own. Each copy
 * lies as deep in `root` as the original does on its disk, so that "../input.txt" stays inside `root` too.
 */
export function copyFolder(root: string, command: string[], as: string): Place {
  const cwd = process.cwd();
  const mirror = (path: string) => join(root, path.slice(parse(path).root.length));
  const staysInside = (folder: string) => resolve(mirror(folder), as) === mirror(resolve(folder, as));
  if (isAbsolute(as) || !staysInside(cwd)) {
    throw new UsageError(
      `--as ${nameOf(as)} would be written outside the temporary folder. Make the program open a relative path.`,
    );
  }
  if (statOf(as)?.isDirectory()) throw new UsageError(`--as ${nameOf(as)} is a folder. Name the file that is opened.`);

  // The real paths that the command's words name. Its first word is a path only if it has a slash.
  const paths = command.map((word, index) =>
    (index > 0 || /[/\\]/.test(word)) && statOf(word) && resolve(word) !== resolve(as) ? resolve(word) : undefined,
  );
  const scripts = paths.filter((path, index): path is string => path !== undefined && isOwn(path, index, cwd));
  const scriptFolders = scripts.map((path) => dirname(path)).filter((folder) => !isShared(folder));
  // A script may import its neighbours, or a library from a folder above.
  const above = [...scriptFolders, cwd].flatMap((folder) => ancestorsOf(folder).slice(1, 1 + MOST.foldersUp));
  mkdirSync(mirror(cwd), { recursive: true });
  copyInTurn([scripts, [...scriptFolders, cwd], above.filter((folder) => !isShared(folder))], mirror);

  // The program may look for its input from the working folder, or from its own file.
  const files = [cwd, ...scripts.map((path) => dirname(path)).filter(staysInside)]
    .map((folder) => resolve(folder, as))
    .filter((path) => !statOf(path)?.isDirectory())
    .map(mirror);
  for (const packages of ancestorsOf(cwd).map((folder) => join(folder, "node_modules"))) {
    const link = mirror(packages);
    const isNeeded = existsSync(packages) && !existsSync(link) && !files.some((file) => isWithin(link, file));
    if (isNeeded) symlinkSync(packages, link, "junction");
  }
  const words = command.map((word, index) => {
    const path = paths[index];
    if (path === undefined) return index > 0 && resolve(word) === resolve(as) ? as : word;
    return existsSync(mirror(path)) ? mirror(path) : path;
  });
  return { cwd: mirror(cwd), command: words, files: [...new Set(files)], prefix: root };
}

/** An interpreter, or anything in a folder of tools, works only where it is. */
function isOwn(path: string, index: number, cwd: string): boolean {
  const steps = relative(cwd, path).split(sep);
  const isTool = steps.some((step) => step !== ".." && NOT_COPIED.test(step));
  const isArgument = index > 0 && statOf(path)?.isFile() === true;
  // "../bin/day23" is the user's own, and "/usr/bin/python3" is not.
  const isNear = ancestorsOf(cwd).some((folder) => (folder === cwd || !isShared(folder)) && isWithin(folder, path));
  return !isTool && (isNear || isArgument);
}

/** The home folder, the temporary one, and those that hold them belong to no one project. */
function isShared(folder: string): boolean {
  return [homedir(), tmpdir()].some((shared) => isWithin(folder, shared));
}

/** Copies each batch of files and folders, the shallowest first, until the limits are reached. */
function copyInTurn(batches: string[][], mirror: (path: string) => string): void {
  const seen = new Set<string>();
  let bytes = 0;
  for (const queue of batches.map((paths) => [...paths])) {
    for (const path of queue) {
      if (seen.has(path) || seen.size >= MOST.entries) continue;
      seen.add(path);
      try {
        const stats = statSync(path);
        if (stats.isDirectory()) {
          mkdirSync(mirror(path), { recursive: true });
          for (const name of readdirSync(path)) if (!NOT_COPIED.test(name)) queue.push(join(path, name));
        } else if (stats.isFile() && stats.size <= MOST.bytesInFile && bytes <= MOST.bytes) {
          bytes += stats.size;
          mkdirSync(dirname(mirror(path)), { recursive: true });
          copyFileSync(path, mirror(path));
        }
      } catch {
        // What we may not read, the program could not have read either.
      }
    }
  }
}

/** A folder and all above it, the nearest first. */
function ancestorsOf(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

function isWithin(folder: string, path: string): boolean {
  return `${path}${sep}`.startsWith(join(folder, sep));
}

/** An argument may be anything, such as a page of code. */
function statOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}
