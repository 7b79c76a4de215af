import { writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { attempt, destinationOf } from "./destination.js";
import { fileError, nameOf } from "./failure.js";
import { writeAll } from "./output.js";

export type SavedFile = [name: string, data: string | Uint8Array];

/** Saves outputs that have passed `checkOutputs`. Files are replaced only when everything has been written. */
export async function save(outputs: SavedFile[]): Promise<void> {
  const files: SavedFile[] = [];
  for (const [name, data] of outputs) {
    const { path, descriptor, isReplaceable } = destinationOf(name);
    if (descriptor !== undefined) attempt("write", name, () => writeAll(descriptor, data));
    else if (!isReplaceable) attempt("write", name, () => writeFileSync(path, data));
    else files.push([name, data]);
  }
  await replace(files);
}

/**
 * The library makes a draft, and either renames it or, after a failure or Ctrl-C, removes it. We fill the draft
 * in between, because the library would take a write cut short by a full disk for a success. The other files
 * are saved there too, so that their failure stops this one.
 */
async function replace([output, ...others]: SavedFile[]): Promise<void> {
  if (!output) return;
  const [name, data] = output;
  const tmpfileCreated = (draft: string) => {
    writeFileSync(draft, data);
    return replace(others);
  };
  // `node --permission` forbids fsync.
  await writeFileAtomic(destinationOf(name).path, "", { tmpfileCreated, fsync: !process.permission }).catch((error) => {
    throw fileError(`write ${nameOf(name)}`, error);
  });
}
