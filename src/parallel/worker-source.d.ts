/** worker.ts with all its imports. scripts/worker.ts supplies it. */
declare module "worker-source" {
  const source: string;
  export default source;
}
