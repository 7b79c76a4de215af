import "./guards.js";
import { Diffusion } from "moorefield";
import { render } from "preact";
import { BenchmarkView } from "./bench/view.js";
import { followLinks } from "./diffusion/address-bar.js";
import { DiffusionView } from "./diffusion/view.js";
import icon from "./icon.svg";
import { AnalysisView } from "./mines/analysis/view.js";
import { CounterView } from "./mines/counter.js";
import { GameView } from "./mines/game/view.js";
import { Button } from "./parts/controls.js";
import { TabList, TabPanel } from "./parts/tabs.js";
import { Recent } from "./recent/view.js";
import { dismiss, notice, warnings } from "./state/messages.js";
import { openDocuments, state } from "./state/state.js";

const ENGINE = { wasm: "WebAssembly SIMD", ts: "TypeScript" }[Diffusion.fromPositions([]).engine];

const MODES = {
  id: "modes",
  label: "Minesweeper modes",
  chosen: state.mode,
  panels: {
    count: { name: "Count a board", Panel: CounterView },
    play: { name: "Play a game", Panel: GameView },
    analyse: { name: "Analyse", Panel: AnalysisView },
  },
};

const VIEWS = {
  id: "views",
  label: "Views",
  chosen: state.view,
  panels: {
    diffusion: { name: "Diffusion", Panel: DiffusionView },
    minesweeper: { name: "Minesweeper", Panel: () => <TabPanel {...MODES} /> },
    benchmark: { name: "Benchmark", Panel: BenchmarkView },
  },
};

function Header() {
  return (
    <header>
      <h1>
        <img src={icon} alt="" width="24" height="24" /> <span>moorefield</span>
      </h1>
      <TabList {...VIEWS} />
      {state.view.value === "minesweeper" && <TabList {...MODES} />}
      <Recent />
      <p id="engine">Engine: {ENGINE}</p>
    </header>
  );
}

/** They float over the page, so that nothing moves under a finger when one appears. */
function Messages() {
  return (
    <div class="messages">
      <p id="notice" role="status">
        {notice.value}
      </p>
      <div id="warnings" class="column" role="alert">
        {warnings.value.map(([topic, message]) => (
          <p key={topic}>
            {message}
            <Button aria-label="Dismiss" onClick={() => dismiss(topic)}>
              ×
            </Button>
          </p>
        ))}
      </div>
    </div>
  );
}

// News such as "Undo brings back what was there" is true of one view only.
for (const chosen of [state.view, state.mode]) chosen.subscribe(() => dismiss("news"));

await openDocuments();
await followLinks();
render(
  <>
    <Header />
    <main>
      <TabPanel {...VIEWS} />
    </main>
    <Messages />
  </>,
  document.body,
);
