// Works out where the name of an output leads, however it is spelled.

import {
  accessSync,
  type BigIntStats,
  constants,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { devNull } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileError, isStandardInput, nameOf, UsageError } from "./failure.js";
import { describeRefusal, permits } from "./permissions.js";

export interface Destination {
  /** The path, with its links followed. */
  path: string;
  /** Undefined if nothing is there yet. */
  stats: BigIntStats | undefined;
  /** Set if the shell has opened it for us, as with `/dev/stdout` or `>> log`. */
  descriptor: number | undefined;
  /** Whether a draft can be written beside it and renamed. Otherwise it is written in place. */
  isReplaceable: boolean;
}

const DESCRIPTOR_PATH = /^\/(?:dev|proc\/\d+)\/fd\/(\d+)$/;
const IGNORES_CASE = process.platform === "win32" || process.platform === "darwin";

/**
 * Refuses an output that cannot be written, or that would replace an input or another output. Call it before
 * a long run. An undefined output was not asked for, and an undefined input is standard input.
 */
export function checkOutputs(outputs: (string | undefined)[], inputs: (string | undefined)[] = []): void {
  const taken = new Map<string, string>();
  for (const name of inputs) {
    const stats = attempt("read", name, () => (isStandardInput(name) ? statsOf(0) : statsOf(name)));
    if (stats?.isFile()) taken.set(identityOf(stats), "it is the input");
  }
  for (const name of outputs.filter((name) => name !== undefined)) {
    const { path, stats } = destinationOf(name);
    const identity = stats ? identityOf(stats) : IGNORES_CASE ? path.toLowerCase() : path;
    if (taken.has(identity)) throw refusal(name, `${taken.get(identity)}. Choose another name`);
    // A terminal or /dev/null can take any number of outputs.
    if (stats?.isCharacterDevice() || path === devNull) continue;
    taken.set(identity, `another output goes to the same file, ${nameOf(name)}`);
  }
}

/** Throws a `UsageError` if it cannot be written. */
export function destinationOf(name: string): Destination {
  return attempt("write", name, () => {
    const device = process.platform === "win32" ? windowsDevice(name) : undefined;
    if (device === "NUL") return { path: devNull, stats: undefined, descriptor: undefined, isReplaceable: false };
    if (device) throw refusal(name, `Windows keeps the name ${device} for a device`);
    if (!permits("fs.write", resolve(name))) throw refusal(name, describeRefusal([["fs.write", resolve(name)]]));
    const stats = permits("fs.read", resolve(name)) ? statsOf(name) : undefined;
    if (stats?.isDirectory() || name.endsWith("/") || name.endsWith(sep)) throw refusal(name, "it names a directory");
    // Node may permit the file, and not its folder.
    const folder = dirname(resolve(name));
    if (!permits("fs.read", folder) || !permits("fs.write", folder)) {
      return { path: resolve(name), stats, descriptor: undefined, isReplaceable: false };
    }
    const path = followLinks(name);
    const number = DESCRIPTOR_PATH.exec(path)?.[1];
    const descriptor = number ? Number(number) : [1, 2].find((open) => stats && isSameFile(stats, statsOf(open)));
    if (descriptor === undefined) {
      // The system would let the superuser write to it, and anyone replace it.
      if (stats && (stats.mode & 0o222n) === 0n) throw refusal(name, "it is read-only");
      if (stats) accessSync(path, constants.W_OK);
      if (!stats || stats.isFile()) accessSync(dirname(path), constants.W_OK);
    }
    if (descriptor !== undefined) return { path, descriptor, stats: statsOf(descriptor), isReplaceable: false };
    return { path, descriptor, stats, isReplaceable: !stats || stats.isFile() };
  });
}

/** The device that a path means on Windows, in any folder. Node would make a file that Explorer cannot delete. */
export function windowsDevice(name: string): string | undefined {
  return /(?:^|[/\\:])(NUL|CON|PRN|AUX|COM[1-9]|LPT[1-9])[:. ]*$/i.exec(name)?.[1].toUpperCase();
}

/** Runs something that reads or writes a file, and words its errors. */
export function attempt<Result>(verb: "read" | "write", name: string | undefined, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw fileError(`${verb} ${nameOf(name)}`, error);
  }
}

/** Unlike `realpath`, this follows a link to a file that is yet to be made, and stops at a descriptor. */
function followLinks(name: string): string {
  const folder = realpathSync.native(dirname(name));
  const path = join(folder, basename(name));
  if (DESCRIPTOR_PATH.test(path) || !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = readlinkSync(path);
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}

function statsOf(file: string | number): BigIntStats | undefined {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  return typeof file === "number" ? fstatSync(file, options) : statSync(file, options);
}

function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

function isSameFile(one: BigIntStats, other: BigIntStats | undefined): boolean {
  return other !== undefined && identityOf(one) === identityOf(other);
}

function refusal(name: string, reason: string): UsageError {
  return new UsageError(`Cannot write ${nameOf(name)}: ${reason}.`);
}
