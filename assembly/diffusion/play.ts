import { isCramped, isSettled } from "./crowd";
import { canFocus, playFocused } from "./focus";
import { playRound } from "./round";

/** Moving the crowd into focus and back costs about a round, so a few rounds are not worth it. */
const FEWEST_FOCUSED_ROUNDS = 4;

/**
 * Plays up to `rounds` rounds, the first of which tries direction `first` first. Stops early once the
 * grid is settled or cramped, and must not be called again then. Returns how many it played.
 */
export function play(first: i32, rounds: i32): i32 {
  let played = 0;
  do {
    const direction = (first + played) & 3;
    if (rounds - played >= FEWEST_FOCUSED_ROUNDS && canFocus()) {
      played += playFocused(direction, rounds - played);
    } else {
      playRound(direction);
      played++;
    }
  } while (played < rounds && !isSettled() && !isCramped());
  return played;
}
