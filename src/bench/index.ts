export { type Contestant, type Race, race, type Timing, type Workload } from "./race.js";
export { soup } from "./soup.js";
export { raceThreads } from "./threads.js";
export { standardWorkloads } from "./workloads.js";
