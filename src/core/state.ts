// How a public class keeps its state hidden, and still works behind a framework's proxy.
//
// Private fields fail behind a proxy such as Vue's, and an object in a property would be wrapped in one too. A function
// is not, so the state hangs on one. Every read looks it up and every change swaps it for its twin, which is how such
// a proxy learns what to draw again. Calling it, or making a new one, would take as long as a small move.

const STATE = Symbol("state");

type Holder<State> = { (): void; state: State; twin: Holder<State> };
type Owner<State> = { [STATE]: Holder<State> };

/** Call it in the constructor. The property is not enumerable, so `{ ...owner }` leaves it behind. */
export function giveState(owner: object, state: object): void {
  const first = holderOf(state);
  first.twin = holderOf(state);
  first.twin.twin = first;
  Object.defineProperty(owner, STATE, { writable: true, value: first });
}

export function stateOf<State>(owner: object): State {
  return (owner as Owner<State>)[STATE].state;
}

/** Call it after each change to the state. */
export function stateChanged(owner: object, state: object): void {
  const { twin } = (owner as Owner<object>)[STATE];
  twin.state = state;
  (owner as Owner<object>)[STATE] = twin;
}

function holderOf(state: object): Holder<object> {
  const holder = (() => {}) as Holder<object>;
  holder.state = state;
  return holder;
}
