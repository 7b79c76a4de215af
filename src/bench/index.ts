export { type Contestant, type Race, type RaceOptions, race, type Timing, type Workload } from "./race.js";
export { type SoupOptions, soup } from "./soup.js";
export { raceThreads, type ThreadRaceOptions } from "./threads.js";
export { standardWorkloads } from "./workloads.js";
