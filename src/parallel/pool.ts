// Keeps teams from one call to the next, because a worker takes tens of milliseconds to start.

import type { Signal } from "../core/signal.js";
import { availableCores } from "./platform.js";
import { Team } from "./team.js";

/** An idle team is stopped after this long, which gives its memory back. */
const IDLE_MS = 30_000;
/** On few cores, a short job should still not have to wait for one or two long ones. */
const FEWEST_TEAMS = 4;

const idle = new Map<Team, ReturnType<typeof setTimeout>>();
const waiting = new Set<() => void>();
let busy = 0;

/** Lends a team to `use`, once one is free. An abort ends the wait, or stops the team. */
export async function withTeam<Result>(
  signal: Signal | undefined,
  use: (team: Team) => Promise<Result>,
): Promise<Result> {
  let team: Team | undefined;
  let wake = () => {};
  const onAbort = () => (team ? team.stop(signal?.reason) : wake());
  signal?.addEventListener("abort", onAbort);
  try {
    while (!signal?.aborted && busy >= Math.max(FEWEST_TEAMS, availableCores())) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        waiting.add(wake);
      });
      waiting.delete(wake);
    }
    if (signal?.aborted) throw signal.reason;
    team = take();
    return await use(team);
  } finally {
    signal?.removeEventListener("abort", onAbort);
    if (team) giveBack(team);
    const [next] = waiting;
    waiting.delete(next);
    next?.();
  }
}

function take(): Team {
  busy++;
  // The latest first: it has its helpers, and the others can then expire.
  for (const [team, timer] of [...idle].reverse()) {
    idle.delete(team);
    clearTimeout(timer);
    if (!team.isStopped) return team;
  }
  return new Team();
}

function giveBack(team: Team): void {
  busy--;
  if (team.isStopped) return;
  const timer = setTimeout(() => {
    idle.delete(team);
    team.stop();
  }, IDLE_MS);
  // A browser's timer is a number, and keeps nothing alive.
  timer.unref?.();
  idle.set(team, timer);
}
