// Where a command runs: in the current folder or, if it opens a fixed path, in a copy of the folders around it.

import { existsSync, mkdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, relative, resolve } from "node:path";
import { nameOf, UsageError } from "../failure.js";
import { copying, isEnvironment, Listing, link } from "./copy.js";
import { ancestorsOf, isShared, isWithin, mirrorIn } from "./paths.js";

export interface FixedPaths {
  /** The path from which the program reads its input. */
  as?: string | undefined;
  /** The path to which it writes its answers. */
  output?: string | undefined;
}

/** One run at a time has a place. */
export interface Place {
  cwd: string;
  /** The command's words, as they must be here. */
  words: string[];
  /** The input is written to each of these. The first is standard input too. */
  inputs: string[];
  /** The output may be written to any of these. */
  outputs: string[];
  /** Names the person's own files in place of their copies, as in a stack trace. */
  withRealPaths(text: string): string;
}

/** A script may import a library from this many folders above its own. */
const FOLDERS_UP = 2;

/** Gives what each copy lacks, and a way to make a place in an empty folder of `root`, the temporary one. */
export function planPlaces(words: string[], { as, output }: FixedPaths, root: string) {
  const cwd = realpathSync(".");
  const inPlace = (folder: string): Place => {
    return { cwd: ".", words, inputs: [join(folder, "input.txt")], outputs: [], withRealPaths: (text) => text };
  };
  if (as === undefined && output === undefined) return { gaps: [], make: inPlace };
  checkFixed("--as", as, root);
  checkFixed("--output", output, root);

  const isFixed = (path: string) => [as, output].some((name) => name !== undefined && !relative(locate(name), path));
  // The first word is a path only if it has a slash.
  const paths = words.map((word, index) =>
    (index > 0 || /[/\\]/.test(word)) && (statOf(word) || isFixed(locate(word))) ? locate(word) : undefined,
  );
  const named = paths.filter((path, index): path is string => path !== undefined && isOwn(path, index > 0));
  const scripts = named.filter((path) => !isFixed(path) && statOf(path)?.isFile());
  const homes = [...new Set([cwd, ...scripts.flatMap((path) => [dirname(path), dirname(realpathSync(path))])])];
  const own = [...homes, ...named.filter((path) => statOf(path)?.isDirectory())];
  const isProject = (folder: string) => !isShared(folder) && !isTool(folder);
  const around = homes.flatMap((folder) => ancestorsOf(folder).slice(1, 1 + FOLDERS_UP)).filter(isProject);
  const project = new Listing(root).addWhole(scripts).addProject([...new Set([cwd, ...own.filter(isProject)])], around);

  // All places share one copy of each node_modules that the program could look in, since these are large.
  const packages = [...new Set([...homes.flatMap(ancestorsOf), ...project.folders])]
    .map((folder) => join(folder, "node_modules"))
    .filter((path) => existsSync(path));
  const shared = (path: string) => mirrorIn(join(root, "packages"), path);
  new Listing(root).addWhole(packages).copy(shared);

  const make = (folder: string): Place => {
    const mirror = (path: string) => mirrorIn(folder, path);
    // The program may look for a path from the working folder, or from its own file.
    const copiesOf = (name: string) =>
      homes
        .filter((home) => staysInside(home, name, root) && !statOf(resolve(home, name))?.isDirectory())
        .map((home) => mirror(resolve(home, name)));
    project.copy(mirror);
    for (const path of packages) copying(path, () => link(shared(path), mirror(path)));
    copying(cwd, () => mkdirSync(mirror(cwd), { recursive: true }));
    const drives = [...new Set(homes.map((home) => parse(home).root))];
    return {
      cwd: mirror(cwd),
      words: words.map((word, index) => {
        const path = paths[index];
        if (path === undefined) return word;
        const isCopied = named.includes(path) || isFixed(path) || (isInPackages(path) && existsSync(mirror(path)));
        // An interpreter, such as that of a virtual environment, is run where it is.
        if (!isCopied) return statOf(path)?.isFile() ? resolve(word) : word;
        const leadsThere = !isAbsolute(word) && (isFixed(path) || existsSync(resolve(mirror(cwd), word)));
        return leadsThere ? word : mirror(path);
      }),
      inputs: as === undefined ? inPlace(folder).inputs : copiesOf(as),
      outputs: output === undefined ? [] : copiesOf(output),
      withRealPaths: (text) =>
        drives.reduce((rest, drive) => rest.replaceAll(mirror(drive), drive).replaceAll(shared(drive), drive), text),
    };
  };
  return { gaps: project.gaps, make };
}

function checkFixed(option: string, name: string | undefined, root: string): void {
  if (name === undefined) return;
  const refusal = (reason: string) => new UsageError(`${option} ${nameOf(name)} ${reason}.`);
  if (isAbsolute(name) || !staysInside(process.cwd(), name, root)) {
    throw refusal("would be written outside the temporary folder. Make the program open a relative path");
  }
  if (statOf(name)?.isDirectory()) throw refusal("is a folder. Name the file that is opened");
  if (isInPackages(resolve(name))) throw refusal("is in node_modules, which all runs share. Move the file out of it");
}

/** Whether a name leads from the copy of a folder to the copy of where it leads from the folder itself. */
function staysInside(folder: string, name: string, root: string): boolean {
  return resolve(mirrorIn(root, folder), name) === mirrorIn(root, resolve(folder, name));
}

/** "../bin/day23" and a script that is an argument are the person's own. "/usr/bin/python3" and "/dev/stdin" are not. */
function isOwn(path: string, isArgument: boolean): boolean {
  const cwd = realpathSync(".");
  if (isTool(path) || isShared(path)) return false;
  const isNear = ancestorsOf(cwd).some((folder) => (folder === cwd || !isShared(folder)) && isWithin(folder, path));
  return isNear || (isArgument && statOf(path)?.isFile() === true && basename(dirname(path)) !== "bin");
}

/** An interpreter or a package, which is not copied with the program. */
function isTool(path: string): boolean {
  return isInPackages(path) || ancestorsOf(path).some(isEnvironment);
}

function isInPackages(path: string): boolean {
  return /(^|[/\\])node_modules([/\\]|$)/.test(relative(".", path));
}

/** The absolute path, with the links among its folders followed. */
function locate(name: string): string {
  const folder = dirname(resolve(name));
  return join(existsSync(folder) ? realpathSync(folder) : folder, basename(resolve(name)));
}

/** An argument may be anything, such as a page of code. */
function statOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}
