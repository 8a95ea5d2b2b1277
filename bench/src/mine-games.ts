import { neighbours, orThrow, type Cell } from '@gridops/engine';
import { placeMines, type Position, type Rules } from '@gridops/engine/minesweeper';

/** Where a strong player starts: in a corner, or at D4 if the first click is sure to open an area. */
function firstCell({ firstClick }: Rules): Cell {
  return firstClick === 'opening' ? { row: 3, column: 3 } : { row: 0, column: 0 };
}

/**
 * Plays one game without kits, opening the cells that `choose` names, and says whether it was won.
 * It keeps only the clues, so that nearly all the time taken is the solver's. The position's rows
 * change in place as the game goes on.
 */
export function playGame(
  rules: Rules,
  seed: string,
  choose: (position: Position) => Cell[],
): boolean {
  const { mines, maxPerCell, neighbourhood, wrap } = rules;
  const first = firstCell(rules);
  const layout = orThrow(placeMines(rules, seed, first));
  const rows = layout.map((row) => row.map((): number | null => null));
  let safeLeft = layout.flat().filter((bombs) => bombs === 0).length;
  for (let cells = [first]; ; cells = choose({ mines, maxPerCell, neighbourhood, wrap, rows })) {
    for (const cell of cells) {
      if (layout[cell.row][cell.column] > 0) return false;
      if (rows[cell.row][cell.column] !== null) continue;
      const around = neighbours(rules, cell);
      const clue = around.reduce((sum, { row, column }) => sum + layout[row][column], 0);
      rows[cell.row][cell.column] = clue;
      if (clue === 0) cells.push(...around);
      if (--safeLeft === 0) return true;
    }
  }
}
