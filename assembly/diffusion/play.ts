import { isCramped, isSettled, STEP_ROUNDS } from "./crowd";
import { canFocus, playFocused } from "./focus";
import { crowdRows, rowCount } from "./layout";
import { playStep } from "./step";

/** Moving the crowd into focus and back costs about a round, so a few rounds are not worth it. */
const FEWEST_FOCUSED_ROUNDS = 4;

/** How many of its rounds the last `play` spent in the focus. Tests read it, to see that the fast path ran. */
export let focusedRounds = 0;

/**
 * Plays up to `rounds` rounds, the first of which tries direction `first` first. Stops early once the
 * grid is settled or cramped, and must not be called again then. Returns how many it played.
 */
export function play(first: i32, rounds: i32): i32 {
  let played = 0;
  focusedRounds = 0;
  do {
    const direction = (first + played) & 3;
    if (rounds - played >= FEWEST_FOCUSED_ROUNDS && canFocus()) {
      const focused = playFocused(direction, rounds - played);
      focusedRounds += focused;
      played += focused;
    } else {
      const step = min(rounds - played, STEP_ROUNDS);
      const moved = playStep(direction, step, 0, rowCount);
      // The first round with no move is played too, and is the last.
      played += min(moved + 1, step);
      if (moved < step) crowdRows.clear();
    }
  } while (played < rounds && !isSettled() && !isCramped());
  return played;
}
