import { signal } from "@preact/signals";
import type { Race } from "moorefield/bench";
import { Button } from "../parts/controls.js";
import { Background } from "../work/background.js";
import { toProblem } from "../work/problem.js";
import type { BenchApi } from "./bench.worker.js";
import BenchWorker from "./bench.worker.js?worker";
import { TaskResults } from "./results.js";
import { compare, tellAgreement, tellFirstCall, tellNoThreads } from "./words.js";

const TITLES: Record<Race["task"], string> = {
  diffusion: "Diffusion: both answers",
  annotate: "Mines: annotate text",
  countMines: "Mines: count bytes",
  probabilities: "Solver: probabilities",
  noGuessBoard: "Solver: a no-guess board",
};
const NO_THREADS = tellNoThreads({
  isIsolated: crossOriginIsolated,
  sharesMemory: typeof SharedArrayBuffer === "function",
  cores: navigator.hardwareConcurrency,
});

const worker = new Background<BenchApi>(BenchWorker);
const races = signal<Race[]>([]);
const threadRace = signal<Race | undefined>(undefined);
const status = signal("Not run yet.");
/** The share that is done, while the race runs. */
const progress = signal<number | undefined>(undefined);

/** Only the first race starts with a worker that is sure to be cold. */
let starts = 0;

/** Returns what to say at the end. */
async function runRaces(): Promise<string> {
  const names = await worker.call((api) => api.names());
  if (!names) return "Cancelled.";
  const total = names.length + Number(crossOriginIsolated);
  const announce = (index: number, name: string) => {
    progress.value = index / total;
    status.value = `Racing ${index + 1} of ${total}: ${name}`;
  };
  for (const [index, name] of names.entries()) {
    announce(index, name);
    const race = await worker.call((api) => api.race(index));
    if (!race) return "Cancelled.";
    races.value = [...races.value, race];
  }
  if (crossOriginIsolated) announce(names.length, "threads");
  const threads = await worker.call((api) => api.raceThreads());
  if (threads === undefined) return "Cancelled.";
  threadRace.value = threads ?? undefined;
  return threads ? tellAgreement([...races.value, threads]) : `${tellAgreement(races.value)} ${NO_THREADS}`;
}

async function start(): Promise<void> {
  starts++;
  races.value = [];
  threadRace.value = undefined;
  progress.value = 0;
  status.value = await runRaces().catch((error) => toProblem(error).message);
  progress.value = undefined;
}

export function BenchmarkView() {
  const isRunning = progress.value !== undefined;
  const [first] = races.value;
  const hasBothEngines = first?.timings[0].name === "wasm";
  return (
    <>
      <div class="card">
        <h2 id="race-headline" class="headline">
          {hasBothEngines
            ? `${compare(first)}, at the puzzle’s size`
            : "WebAssembly SIMD against TypeScript, in this browser"}
        </h2>
        {first && !hasBothEngines && <p class="caution">This browser does not run WebAssembly SIMD here.</p>}
        {first && starts === 1 && <p>{tellFirstCall(first)}</p>}
        <p class="hint">
          These are the workloads of <code>moorefield bench</code>, timed from input to result. <b>Warm</b> is a typical
          call once the browser has tuned the code. <b>Set</b> is the solution that most people write. A <b>played</b>{" "}
          position is a game at its first guess, and a <b>scattered</b> one shows numbers at random, which is harder.
          The race takes about 20 seconds.
        </p>
        <div class="bar">
          <Button class="primary" onClick={isRunning ? () => worker.cancel() : start}>
            {isRunning ? "Cancel" : "Start the race"}
          </Button>
          {isRunning && <progress aria-label="Progress" value={progress.value} />}
        </div>
        <p id="race-status" role="status">
          {status}
        </p>
      </div>
      <div id="race-results" class="results">
        {Object.entries(TITLES).map(([task, title]) => {
          const own = races.value.filter((race) => race.task === task);
          return own.length > 0 && <TaskResults key={task} title={title} races={own} />;
        })}
        {threadRace.value && <TaskResults title="Diffusion: threads" races={[threadRace.value]} />}
      </div>
    </>
  );
}
