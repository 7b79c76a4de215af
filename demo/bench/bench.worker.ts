import { race, raceThreads, standardWorkloads } from "moorefield/bench";
import { offer } from "../work/offer.js";

const workloads = standardWorkloads();
const api = {
  names: () => workloads.map(({ task, name }) => `${task} ${name}`),
  race: (index: number) => race(workloads[index]),
  raceThreads: () => raceThreads(),
};
export type BenchApi = typeof api;
offer(api);
