// What is wrong with a kata program's output.

import type { MinesCheck } from "moorefield/debug";
import { Button } from "../parts/controls.js";
import { Causes } from "../parts/diagnosis.js";
import { Grid } from "../parts/report.js";
import { spellOut } from "../parts/wording.js";

const showLine = (line: string | null) => (line === null ? "(the end)" : spellOut(JSON.stringify(line)));
const isMiddle = (_: string, x: number, y: number) => x === 1 && y === 1;

export function OutputReport({ check, showCell }: { check: MinesCheck; showCell(): void }) {
  const { wrongCells, firstWrongCell: cell, firstWrongLine: line, mistakes } = check;
  return (
    <>
      {cell && (
        <div class="side-by-side">
          <Grid caption="Expected" rows={cell.view.expected} isMarked={isMiddle} />
          <Grid caption="Yours" rows={cell.view.got} isMarked={isMiddle} />
          <Button onClick={showCell}>Show the cell</Button>
        </div>
      )}
      {line && (
        <div class="side-by-side">
          <Grid caption={`Line ${line.line}, expected`} rows={[showLine(line.expected)]} isText />
          <Grid caption="Yours" rows={[showLine(line.got)]} isText />
        </div>
      )}
      <Causes
        mistakes={mistakes}
        given="your cells"
        // A fault of format explains no wrong cell.
        isUnexplained={wrongCells > 0 && mistakes.every(({ ids }) => ids[0] === line?.fault)}
        nextStep="To settle it, check a file of several larger fields that are not square."
      />
    </>
  );
}
