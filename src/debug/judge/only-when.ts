// Finds an event without which a program never fails. Large, busy inputs hold every event and fail most, so an event
// may only seem to matter. The test is therefore loaded against it: the program must fail on most of the plainest inputs
// that have it, and on none of the richest that lack it.

import type { Grids } from "./grid.js";
import type { Events, TestRun } from "./puzzle.js";
import type { Session } from "./session.js";

/** How many inputs are run for an event. */
const INPUTS = { meeting: 12, avoiding: 30 };
const ALLOWANCE = { runs: 200, seconds: 30 };

interface Candidate {
  grids: Grids;
  happenings: Set<string>;
}

/** Runs the program on inputs that meet and avoid each event that could be the one. */
export async function findEvent<Result>(session: Session<Result>): Promise<string | undefined> {
  const { puzzle } = session;
  const { events } = puzzle;
  const isNeeded = (event: string) =>
    session.runs.every((run) => !run.failure || events?.happenIn(run.task).has(event));
  if (!events?.all.some(isNeeded)) return undefined;

  session.activity = "Finding out when it fails";
  const isOver = session.allow(ALLOWANCE);
  const candidates = plainestFirst(session, events);
  /** Stops once the program has failed without the event. */
  const tryAll = async (inputs: Candidate[], event: string) => {
    const before = session.runs.length;
    const grids = inputs.map((input) => input.grids);
    if (!isOver()) await session.first(grids, { patience: "fair", isWanted: () => isOver() || !isNeeded(event) });
    return session.runs.slice(before);
  };

  const suspects: { event: string; failing: number; avoiding: Candidate[] }[] = [];
  for (const event of events.all) {
    const meeting = candidates.filter(({ happenings }) => happenings.has(event));
    const avoiding = candidates.filter(({ happenings }) => !happenings.has(event));
    if (!isNeeded(event) || avoiding.length < INPUTS.avoiding) continue;
    const failing = (await tryAll(meeting.slice(0, INPUTS.meeting), event)).filter(({ failure }) => failure).length;
    if (2 * failing > INPUTS.meeting) suspects.push({ event, failing, avoiding });
  }
  for (const { event, avoiding } of suspects.sort((a, b) => b.failing - a.failing)) {
    if (!isNeeded(event)) continue;
    const runs = await tryAll(richest(avoiding, INPUTS.avoiding), event);
    if (runs.length === INPUTS.avoiding && isNeeded(event)) return event;
  }
  return undefined;
}

/** With the counts of all the runs. Null if one of them has failed without the event. */
export function tellEvent<Result>(event: string, { runs, puzzle }: Session<Result>): string | null {
  const byInput = [...new Map(runs.map((run) => [run.task.text, run])).values()];
  const hasEvent = ({ task }: TestRun<Result>) => puzzle.events?.happenIn(task).has(event);
  if (runs.some((run) => run.failure && !hasEvent(run))) return null;
  const [failed, met] = [byInput.filter(({ failure }) => failure).length, byInput.filter(hasEvent).length];
  return `Wrong on ${failed} of ${met} inputs in which ${event}, and on none of ${byInput.length - met} without.`;
}

function plainestFirst<Result>({ puzzle }: Session<Result>, events: Events<Result>): Candidate[] {
  const byText = new Map<string, Candidate>();
  for (const grids of events.candidates()) {
    const task = puzzle.solve(grids);
    if (task && !task.isExempt) byText.set(task.text, { grids, happenings: events.happenIn(task) });
  }
  return [...byText.values()].sort((a, b) => a.happenings.size - b.happenings.size);
}

/** Each in turn adds most to what has happened in those before it. */
function richest(candidates: Candidate[], count: number): Candidate[] {
  const left = new Set([...candidates].reverse());
  const seen = new Set<string>();
  return Array.from({ length: count }, () => {
    const scored = Array.from(left, (it) => ({ it, news: [...it.happenings].filter((one) => !seen.has(one)).length }));
    const best = scored.reduce((a, b) => (b.news > a.news ? b : a)).it;
    left.delete(best);
    for (const happening of best.happenings) seen.add(happening);
    return best;
  });
}
