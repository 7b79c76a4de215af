import { computed, type Signal } from "@preact/signals";

const MAX_STEPS = 100;
/** In characters, for the past and again for the future. */
const MAX_LENGTH = 2 ** 26;

export interface Steps<Step> {
  past: Step[];
  present: Step;
  future: Step[];
}

/** A text, and what belongs with it, that can be replaced without being lost. */
export class Undoable<Step extends { text: string } = { text: string }> {
  readonly #steps: Signal<Steps<Step>>;
  readonly #blank: Partial<Step>;

  /** What reads this is not run again when only the rest of the step changes. */
  readonly text = computed(() => this.present.text);
  readonly canUndo = computed(() => this.#steps.value.past.length > 0);
  readonly canRedo = computed(() => this.#steps.value.future.length > 0);

  /** A new step starts with what `blank` gives, and has the rest from the step before it. */
  constructor(steps: Signal<Steps<Step>>, blank: Partial<Step>) {
    this.#steps = steps;
    this.#blank = blank;
  }

  get present(): Step {
    return this.#steps.value.present;
  }

  /** Starts a new step. */
  replace(step: Partial<Step>): void {
    const { past, present } = this.#steps.peek();
    const next = { ...present, ...this.#blank, ...step };
    this.#steps.value = shorten({ past: [...past, present].slice(-MAX_STEPS), present: next, future: [] }, MAX_LENGTH);
  }

  /** As `replace`, but the present step is not kept: one Undo takes back a run of typing. */
  overwrite(step: Partial<Step>): void {
    this.amend({ ...this.#blank, ...step });
  }

  /** Changes part of the present step. */
  amend(change: Partial<Step>): void {
    const steps = this.#steps.peek();
    this.#steps.value = { ...steps, present: { ...steps.present, ...change } };
  }

  /** Drops every other step. */
  forget(): void {
    this.#steps.value = { past: [], present: this.#steps.peek().present, future: [] };
  }

  /** One part of the present step, to read and write as a signal is. */
  part<Name extends keyof Step>(name: Name): { value: Step[Name] } {
    const read = computed(() => this.present[name]);
    const write = (value: Step[Name]) => this.amend({ ...this.#steps.peek().present, [name]: value });
    return {
      get value() {
        return read.value;
      },
      set value(value) {
        write(value);
      },
    };
  }

  undo(): void {
    const { past, present, future } = this.#steps.peek();
    const step = past.at(-1);
    if (step) this.#steps.value = { past: past.slice(0, -1), present: step, future: [...future, present] };
  }

  redo(): void {
    const { past, present, future } = this.#steps.peek();
    const step = future.at(-1);
    if (step) this.#steps.value = { past: [...past, present], present: step, future: future.slice(0, -1) };
  }

  /** The latest of the other steps that passes a test. */
  find(test: (step: Step) => boolean): Step | undefined {
    const { past, future } = this.#steps.peek();
    return past.findLast(test) ?? future.findLast(test);
  }
}

/**
 * Keeps the steps nearest to the present that fit. One that is too long is passed over, and costs no others. If all
 * fit, the result is `steps` itself.
 */
export function shorten<Step extends { text: string }>(steps: Steps<Step>, maxLength: number): Steps<Step> {
  const fitting = (list: Step[]) => {
    let room = maxLength;
    const kept: Step[] = [];
    for (const step of list.toReversed()) {
      if (step.text.length > room) continue;
      room -= step.text.length;
      kept.unshift(step);
    }
    return kept;
  };
  const [past, future] = [fitting(steps.past), fitting(steps.future)];
  return past.length + future.length < steps.past.length + steps.future.length ? { ...steps, past, future } : steps;
}
