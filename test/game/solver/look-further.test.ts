import { expect, test } from "vitest";
import { Game } from "../../../src/game/index.js";
import { Analyst } from "../../../src/game/solver/analyse.js";
import { chooseSolverEngine } from "../../../src/game/solver/engines/choose.js";
import { lookAhead } from "../../../src/game/solver/look-ahead.js";
import { furtherRisk } from "../../../src/game/solver/look-further.js";
import { SafePlayer } from "../../../src/game/solver/player.js";

test("a third move changes a guess's outlook, but not its chance of progress or what is known", () => {
  const changes = [];
  for (let seed = 0; seed < 20; seed++) {
    const analyst = new Analyst(chooseSolverEngine());
    const player = new SafePlayer(new Game({ width: 16, height: 16, mines: 55, seed }).reveal(0, 0).mines(), 16, 0);
    if (player.grade(analyst) !== "guess") continue;
    const { knowledge } = player;
    const analysis = analyst.analyse(knowledge, "chances");
    const known = () => [knowledge.state.slice(), knowledge.need.slice(), knowledge.minesLeft];
    const before = known();
    for (const [at, cell] of analysis.cells.slice(0, 3).entries()) {
      const look = (riskAhead) => lookAhead(analyst, knowledge, analysis, cell, 1 - analysis.chances[at], 0, riskAhead);
      const [two, three] = [look(), look(furtherRisk(analyst))];
      expect(known()).toEqual(before);
      expect(three?.progress).toBe(two?.progress);
      if (three) changes.push(three.outlook - two.outlook);
    }
  }
  // A further move is a further risk, unless cells were freed.
  expect(changes.filter((change) => change < 0).length).toBeGreaterThan(changes.length / 2);
  expect(Math.max(...changes.map(Math.abs))).toBeLessThan(0.4);
});
