import { cellName, emptyTally, type Cell } from '@gridops/engine';
import {
  diagramOf,
  type Fleet,
  type Position,
  type Ship,
  type TargetView,
} from '@gridops/engine/battleship';
import { fitted } from './ship-settings';

/** A position's shots and counts as the target of a view, with the ships to draw on it. */
export function targetIn(position: Position, fleet: Fleet | null): TargetView {
  const { width, height, turns, rowCounts, columnCounts } = position;
  const marks = Array.from({ length: height }, () =>
    new Array<'unknown' | 'hit' | 'miss'>(width).fill('unknown'),
  );
  for (const { row, column, hit } of turns.flatMap(({ shots }) => shots))
    marks[row][column] = hit ? 'hit' : 'miss';
  const [rows, columns] = [fitted(rowCounts ?? [], height), fitted(columnCounts ?? [], width)].map(
    (totals) => totals.map((total) => ({ total, complete: false })),
  );
  const counts = (rowCounts ?? columnCounts) ? { rows, columns } : null;
  return { marks, counts, aimed: [], salvo: 1, rounds: [], tally: emptyTally, points: 0, fleet };
}

/** Each sunk ship, on the cells that are certainly its own. Until its hits settle any, that is its last. */
export function wrecksIn(position: Position): Fleet {
  if (!position.announceSunk) return [];
  const rounds = position.turns.map(({ shots, sunk = [] }) => ({ shots, sunk }));
  const target = { ...targetIn(position, null), rounds };
  const [ships, taken]: [Ship[], Set<string>] = [[], new Set()];
  return rounds.flatMap(({ shots, sunk }) =>
    sunk.flatMap((name) => {
      // The cells that sink when one more ship is taken into account are that ship's.
      ships.push(...position.ships.filter((ship) => ship.name === name));
      const { faces } = diagramOf({ game: 'battleship', target, config: { ships } });
      const own = faces
        .flatMap((line, row) =>
          line.flatMap(({ kind }, column) => (kind === 'sunk' ? { row, column } : [])),
        )
        .filter((cell) => !taken.has(cellName(cell)));
      for (const cell of own) taken.add(cellName(cell));
      const hits = shots.filter(({ hit }) => hit);
      const cells = own.length === 0 && hits.length === 1 ? hits : own;
      return cells.length > 0 ? { name, cells } : [];
    }),
  );
}

/** The ships that a solved puzzle's cells make. They are straight and apart, and the cells in reading order. */
export function shipsOn(cells: readonly Cell[]): Fleet {
  const runs: Cell[][] = [];
  for (const cell of cells) {
    const run = runs.find((others) =>
      others.some(({ row, column }) => Math.hypot(cell.row - row, cell.column - column) === 1),
    );
    if (run) run.push(cell);
    else runs.push([cell]);
  }
  return runs.map((run) => ({ name: `ship of ${run.length}`, cells: run }));
}
