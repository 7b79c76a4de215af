// Lists what a copy of some folders will hold, and makes such copies. Nothing in a copy leads back to the originals.

import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileError, nameOf, UsageError } from "../failure.js";
import { isShared, isWithin } from "./paths.js";

const MOST_FILES = 3000;
const MOST_BYTES = 2 ** 26;
const MOST_BYTES_IN_FILE = 2 ** 23;
/** No program needs these, apart from node_modules, which is copied once for all runs. */
const NOT_LISTED = /^(\.git|\.hg|\.svn|__pycache__|node_modules)$/;

/** Lists files and folders, the shallowest first. */
export class Listing {
  readonly folders: string[] = [];
  readonly files = new Map<string, fs.Stats>();
  /** Each symbolic link, and the real path that it leads to. */
  readonly links = new Map<string, string>();
  /** What was left out, each with the reason. */
  readonly gaps: string[] = [];
  readonly #seen: Set<string>;
  #bytes = 0;

  /** `root` will hold the copies, and so is not listed itself. */
  constructor(root: string) {
    this.#seen = new Set([root]);
  }

  /** Adds all that the paths hold and link to, whatever its size. */
  addWhole(paths: string[]): this {
    this.#walk(paths, (path) => basename(path) === "node_modules" || !NOT_LISTED.test(basename(path)));
    return this;
  }

  /** Adds the program's own folders, and then what the limits allow of their caches and of the folders around. */
  addProject(own: string[], around: string[]): this {
    const later: string[] = [];
    this.#walk(own, (path, stats, isLinked) => {
      if (!this.#admits(path, stats)) return false;
      const isCache = basename(path).startsWith(".") || fs.existsSync(join(path, "CACHEDIR.TAG"));
      if (stats.isDirectory() && (isCache || isLinked) && !own.includes(path)) {
        later.push(path);
        return false;
      }
      if (stats.isDirectory() || this.files.size < MOST_FILES) return true;
      throw new UsageError(
        `Cannot copy ${nameOf(own.join(" and "))} for the program to run in: there are more than ${MOST_FILES} files. ` +
          "Run it from a smaller folder.",
      );
    });
    this.#walk([...later, ...around], (path, stats) => {
      if (!this.#admits(path, stats)) return false;
      return this.files.size < MOST_FILES || this.#leaveOut(path, `a copy stops at ${MOST_FILES} files`);
    });
    return this;
  }

  /** Makes a copy, with each path at `mirror(path)`. */
  copy(mirror: (path: string) => string): void {
    for (const folder of [...this.folders, ...new Set([...this.files.keys()].map((file) => dirname(file)))]) {
      copying(folder, () => fs.mkdirSync(mirror(folder), { recursive: true }));
    }
    for (const [file, { atime, mtime }] of this.files) {
      copying(file, () => {
        fs.copyFileSync(file, mirror(file), fs.constants.COPYFILE_FICLONE);
        // Otherwise `make` would build again.
        fs.utimesSync(mirror(file), atime, mtime);
      });
    }
    for (const [path, target] of this.links) copying(path, () => link(mirror(target), mirror(path)));
  }

  #admits(path: string, stats: fs.Stats): boolean {
    if (NOT_LISTED.test(basename(path))) return false;
    if (stats.isDirectory()) return !isEnvironment(path) || this.#leaveOut(path, "it is a virtual environment");
    if (stats.size > MOST_BYTES_IN_FILE) return this.#leaveOut(path, "it is over 8 MB");
    return this.#bytes + stats.size <= MOST_BYTES || this.#leaveOut(path, "a copy stops at 64 MB");
  }

  #leaveOut(path: string, reason: string): false {
    this.gaps.push(`${nameOf(path)}: ${reason}`);
    return false;
  }

  #walk(paths: string[], admits: (path: string, stats: fs.Stats, isLinked: boolean) => boolean): void {
    const queue = paths.map((path) => ({ path, isLinked: false }));
    for (const { path, isLinked } of queue) {
      const stats = this.#seen.has(path) ? undefined : ifReadable(path, () => fs.lstatSync(path));
      if (!stats || !admits(path, stats, isLinked)) continue;
      this.#seen.add(path);
      if (stats.isSymbolicLink()) {
        const target = ifReadable(path, () => fs.realpathSync(path));
        if (target === undefined) continue;
        this.links.set(path, target);
        if (!isShared(target)) queue.push({ path: target, isLinked: true });
      } else if (stats.isDirectory()) {
        this.folders.push(path);
        const names = ifReadable(path, () => fs.readdirSync(path)) ?? [];
        for (const name of names) queue.push({ path: join(path, name), isLinked: false });
      } else if (stats.isFile()) {
        this.files.set(path, stats);
        this.#bytes += stats.size;
      }
    }
  }
}

/** Python's virtual environments work only where they are. */
export function isEnvironment(folder: string): boolean {
  return fs.existsSync(join(folder, "pyvenv.cfg"));
}

/** Links one part of a copy to another. Where the system makes no links, it copies that part again. */
export function link(target: string, path: string): void {
  if (fs.existsSync(path) || !fs.existsSync(target)) return;
  fs.mkdirSync(dirname(path), { recursive: true });
  try {
    fs.symlinkSync(target, path, fs.statSync(target).isDirectory() ? "junction" : "file");
    fs.statSync(path);
  } catch {
    fs.rmSync(path, { force: true, recursive: true });
    if (!isWithin(target, path)) fs.cpSync(target, path, { recursive: true });
  }
}

/** Runs a step of a copy, and words its errors. A file that has gone since it was listed is no loss. */
export function copying(path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    if (fs.existsSync(path)) throw fileError(`copy ${nameOf(path)} to the temporary folder`, error);
  }
}

/** What we may not read, the program could not have read either. */
function ifReadable<Result>(path: string, read: () => Result): Result | undefined {
  try {
    fs.accessSync(path, fs.constants.R_OK);
    return read();
  } catch {
    return undefined;
  }
}
