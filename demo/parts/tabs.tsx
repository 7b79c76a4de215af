import type { Signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Button } from "./controls.js";

export interface Tabs<Key extends string> {
  id: string;
  label: string;
  chosen: Signal<Key>;
  panels: Record<Key, { name: string; Panel: FunctionComponent }>;
}

export function TabList<Key extends string>({ id, label, chosen, panels }: Tabs<Key>) {
  const keys = Object.keys(panels) as Key[];

  function step({ key }: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    chosen.value = keys[(keys.indexOf(chosen.value) + by + keys.length) % keys.length];
    document.getElementById(`${chosen.value}-tab`)?.focus();
  }

  return (
    <div id={id} role="tablist" aria-label={label} onKeyDown={step}>
      {keys.map((key) => (
        <Button
          key={key}
          id={`${key}-tab`}
          role="tab"
          aria-controls={`${id}-panel`}
          aria-selected={key === chosen.value}
          tabIndex={key === chosen.value ? 0 : -1}
          onClick={() => (chosen.value = key)}
        >
          {panels[key].name}
        </Button>
      ))}
    </div>
  );
}

export function TabPanel<Key extends string>({ id, chosen, panels }: Tabs<Key>) {
  const { Panel }: { Panel: FunctionComponent } = panels[chosen.value];
  return (
    <div id={`${id}-panel`} class="column" role="tabpanel" aria-labelledby={`${chosen.value}-tab`}>
      <Panel />
    </div>
  );
}
