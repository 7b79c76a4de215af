// Each control shows a value from the state. `autocomplete="off"` keeps a browser from putting back an older one.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect } from "preact/hooks";

export function Button(props: ComponentProps<"button">) {
  return <button type="button" {...props} />;
}

interface EntryProps {
  id: string;
  label: string;
  text: { value: string };
  /** With these, it takes a whole number. */
  range?: { min: number; max: number };
  placeholder?: string;
}

export function Entry({ id, label, text, range, placeholder }: EntryProps) {
  return (
    <label class="entry">
      {label}
      <input
        id={id}
        {...(range && { type: "number", required: true, ...range })}
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize="off"
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
    </label>
  );
}

interface CounterProps {
  id: string;
  label: string;
  value: number;
  min: number;
  max?: number;
  onChange(value: number): void;
  onFocus?(): void;
}

/** A whole number that the page changes too. What is being typed stays as it is until it is in range. */
export function Counter({ label, value, onChange, ...rest }: CounterProps) {
  const isUnfinished = useSignal(false);
  return (
    <label class="entry">
      {label}
      <input
        {...rest}
        type="number"
        required
        autocomplete="off"
        value={isUnfinished.value ? undefined : value}
        onBlur={() => (isUnfinished.value = false)}
        onInput={({ currentTarget: { validity, valueAsNumber } }) => {
          isUnfinished.value = !validity.valid;
          if (validity.valid) onChange(valueAsNumber);
        }}
      />
    </label>
  );
}

interface TickProps {
  id: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
  children: ComponentChildren;
}

export function Tick({ id, isOn, onChange, children }: TickProps) {
  return (
    <label class="tick">
      <input
        id={id}
        type="checkbox"
        autocomplete="off"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface SelectProps {
  id: string;
  label: string;
  options: [value: string, name: string][];
  value: string;
  onChange(value: string): void;
  /** What it shows when the value is none of the options. */
  otherwise?: string;
}

export function Select({ id, label, options, value, onChange, otherwise }: SelectProps) {
  return (
    <select
      id={id}
      aria-label={label}
      autocomplete="off"
      value={options.some(([option]) => option === value) ? value : ""}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {otherwise && (
        <option value="" disabled>
          {otherwise}
        </option>
      )}
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Fact({ id, name, children }: { id: string; name: ComponentChildren; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd id={id}>{children}</dd>
    </div>
  );
}

/** Work that is under way. It appears after a moment, so that quick work does not flicker. */
export function Busy({ share, children }: { share?: number | undefined; children: ComponentChildren }) {
  return (
    <div class="busy" role="status">
      <progress aria-label="Progress" {...(share !== undefined && { value: share })} />
      {children}
      {share === undefined && <Stopwatch />}
    </div>
  );
}

/** For work that cannot say how much is left. A screen reader is spared the count. */
function Stopwatch() {
  const seconds = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => seconds.value++, 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return (
    <span class="hint point" aria-hidden="true">
      {seconds.value > 0 && `${seconds.value} s`}
    </span>
  );
}
