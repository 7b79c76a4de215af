// How a public class keeps its state hidden, and still works behind a framework's proxy.
//
// Private fields fail behind a proxy such as Vue's, and an object in a property would be wrapped in one too. So the
// property holds a function that returns the state. Every read calls it and every change replaces it, which is how
// such a proxy learns what to draw again.

const STATE = Symbol("state");

type Owner<State> = { [STATE]: () => State };

/** Call it in the constructor. The property is not enumerable, so `{ ...owner }` leaves it behind. */
export function giveState(owner: object, state: object): void {
  Object.defineProperty(owner, STATE, { writable: true, value: () => state });
}

export function stateOf<State>(owner: object): State {
  return (owner as Owner<State>)[STATE]();
}

/** Call it after each change to the state. */
export function stateChanged(owner: object, state: object): void {
  (owner as Owner<object>)[STATE] = () => state;
}
