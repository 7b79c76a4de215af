import { expose } from "comlink";
import { race, standardWorkloads } from "moorefield/bench";

const workloads = standardWorkloads();
const api = {
  names: () => workloads.map(({ task, name }) => `${task} ${name}`),
  race: (index: number) => race(workloads[index]),
};
export type BenchApi = typeof api;
expose(api);
