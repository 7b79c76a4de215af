// What `node --permission` lets the command do.

/** Each of Node's scopes: its name in an error, and the flag that grants it. */
const SCOPES = {
  child: ["ChildProcess", "--allow-child-process"],
  worker: ["WorkerThreads", "--allow-worker"],
  "fs.read": ["FileSystemRead", "--allow-fs-read"],
  "fs.write": ["FileSystemWrite", "--allow-fs-write"],
};

export type Need = [scope: keyof typeof SCOPES, path?: string | undefined];

export function permits(...[scope, path]: Need): boolean {
  return process.permission?.has(scope, path) !== false;
}

/** Says which flags would grant some needs. */
export function describeRefusal(needs: Need[]): string {
  const flags = needs.map(([scope, path]) => SCOPES[scope][1] + (scope.startsWith("fs") ? `="${path || "*"}"` : ""));
  return `Node does not permit it${flags.length > 0 ? `. Give node ${flags.join(" ")}` : ""}`;
}

/** The same for an error, if it is Node's refusal. */
export function refusalIn(error: unknown): string | undefined {
  const { code, permission, resource } = (error ?? {}) as Record<string, string | undefined>;
  if (code !== "ERR_ACCESS_DENIED") return undefined;
  const scopes = (Object.keys(SCOPES) as Need[0][]).filter((scope) => SCOPES[scope][0] === permission);
  return describeRefusal(scopes.map((scope) => [scope, resource]));
}
