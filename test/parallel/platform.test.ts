import { afterEach, expect, test, vi } from "vitest";
import { LimitError } from "../../src/index.js";
import { newSharedMemory } from "../../src/parallel/batches.js";
import { startThread } from "../../src/parallel/platform.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const refusing = (error) =>
  class {
    constructor() {
      throw error;
    }
  };
const refuseNodeWorkers = (message) =>
  vi.spyOn(process, "getBuiltinModule").mockReturnValue({ Worker: refusing(new Error(message)) });

test("where Node's workers cannot start, as in an Electron renderer, the web's do", () => {
  refuseNodeWorkers("This platform does not support creating Workers");
  const postMessage = vi.fn();
  vi.stubGlobal(
    "Worker",
    class {
      postMessage = postMessage;
    },
  );
  startThread("", {}).post("an order");
  expect(postMessage).toHaveBeenCalledWith("an order", []);
});

test("where no worker can start, the error says why and what to do", () => {
  refuseNodeWorkers("Access is restricted.");
  expect(() => startThread("", {})).toThrow(
    /^No worker can start: Access is restricted\. .*--allow-worker.*"moorefield"/,
  );
});

/** A system that gives a shared memory of at most this many MiB. Returns the sizes that it is asked for. */
function limitMemory(mebibytes) {
  const asked = [];
  vi.spyOn(WebAssembly, "Memory").mockImplementation(
    class {
      constructor({ maximum }) {
        asked.push(maximum / 16);
        if (maximum / 16 > mebibytes) throw new RangeError("could not allocate memory");
      }
    },
  );
  return asked;
}

test("if a shared memory is refused, it asks for less", () => {
  const asked = limitMemory(300);
  newSharedMemory();
  expect(asked).toEqual([2048, 1024, 512, 256]);
});

test("if none is given, that is a LimitError, on which a job goes on with one thread", () => {
  limitMemory(0);
  expect(() => newSharedMemory()).toThrow(LimitError);
});
