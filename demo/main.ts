import { startBenchmark } from "./bench/view.js";
import { DiffusionView } from "./diffusion/view.js";
import { startCounter } from "./mines/counter.js";
import { startGame } from "./mines/game.js";
import { byId } from "./shared/dom.js";

/** Wires a tab list to its panels, and starts each panel when it is first shown. */
function setUpTabs(id: string, starters: Record<string, () => void>): (panel: string) => void {
  const tabs = [...byId(id, HTMLElement).querySelectorAll("button")];
  const panels = tabs.map((tab) => tab.getAttribute("aria-controls") ?? "");
  const started = new Set<string>();

  function show(shown: string): void {
    panels.forEach((panel, index) => {
      tabs[index].setAttribute("aria-selected", String(panel === shown));
      tabs[index].tabIndex = panel === shown ? 0 : -1;
      byId(panel, HTMLElement).hidden = panel !== shown;
    });
    if (!started.has(shown)) starters[shown]();
    started.add(shown);
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => show(panels[index]));
    tab.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = (index + step + tabs.length) % tabs.length;
      tabs[next].focus();
      show(panels[next]);
    });
  });
  return show;
}

const showView = setUpTabs("views", {
  diffusion: () => new DiffusionView(),
  minesweeper: () => setUpTabs("mine-modes", { counter: startCounter, game: startGame })("counter"),
  benchmark: startBenchmark,
});
showView("diffusion");
addEventListener("hashchange", () => showView("diffusion"));
