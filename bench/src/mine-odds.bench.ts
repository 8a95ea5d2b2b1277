import { neighbours, orThrow } from '@gridops/engine';
import {
  placeMines,
  presets,
  probabilities,
  suggest,
  type Position,
  type Rules,
} from '@gridops/engine/minesweeper';
import { quantile, report, rounded, spread, time } from './measure';
import { playGame } from './mine-games';

/** Positions from played games in which no cell is safe, which is when odds are wanted. */
function stuckPositions(rules: Rules, count: number): Position[] {
  const found: Position[] = [];
  for (let game = 0; found.length < count; game++) {
    playGame(rules, `odds ${game}`, (position) => {
      const { cells } = orThrow(probabilities(position));
      if (!cells.some((row) => row.includes(0))) found.push(structuredClone(position));
      return orThrow(suggest(position)).cells;
    });
  }
  return found.slice(0, count);
}

/** Clues on every second row and column tie a whole board together, the worst case for counting. */
function lattice(rules: Rules, seed: string): Position {
  const layout = orThrow(placeMines(rules, seed, { row: 1, column: 1 }));
  const clueAt = (row: number, column: number): number =>
    neighbours(rules, { row, column }).reduce(
      (sum, cell) => sum + layout[cell.row][cell.column],
      0,
    );
  const rows = layout.map((line, row) =>
    line.map((bombs, column) =>
      bombs === 0 && row % 2 === 1 && column % 2 === 1 ? clueAt(row, column) : null,
    ),
  );
  return { mines: rules.mines, rows };
}

function board(width: number, height: number, mines: number): Rules {
  return { ...presets.expert, width, height, mines };
}

function lattices(rules: Rules, count: number): Position[] {
  return Array.from({ length: count }, (_, index) => lattice(rules, `lattice ${index}`));
}

function timeOdds(name: string, positions: readonly Position[]): void {
  let exact = 0;
  const times = positions.map((position) =>
    time(() => {
      if (orThrow(probabilities(position)).exact) exact++;
    }),
  );
  report(name, `${spread(times)}, ${exact} exact`);
}

function compareEstimates(name: string, positions: readonly Position[]): void {
  const errors = positions.flatMap((position) => {
    const truth = orThrow(probabilities(position));
    const estimate = orThrow(probabilities(position, { budget: 0 })).cells.flat();
    if (!truth.exact) return [];
    return truth.cells
      .flat()
      .flatMap((chance, cell) =>
        chance === null ? [] : [Math.abs(chance - (estimate[cell] ?? 0))],
      );
  });
  const mean = errors.reduce((sum, error) => sum + error, 0) / errors.length;
  report(
    name,
    `mean ${rounded(mean)}, p99 ${rounded(quantile(errors, 0.99))} (n = ${errors.length} cells)`,
  );
}

const expert = stuckPositions(presets.expert, 1000);
timeOdds('Expert, no safe cell', expert);
timeOdds('extreme, no safe cell', stuckPositions(presets.extreme, 500));
for (const name of ['hex', 'torus', 'knight'] as const) {
  timeOdds(`${name}, no safe cell`, stuckPositions(presets[name], 200));
  timeOdds(
    "  at Expert's size and density",
    stuckPositions({ ...presets[name], width: 30, height: 16, mines: 99 }, 200),
  );
}
timeOdds('100 × 100 with 2,000 bombs, no safe cell', stuckPositions(board(100, 100, 2000), 50));
timeOdds('13 × 13 lattice of clues', lattices(board(13, 13, 42), 50));
const wide = lattices(presets.expert, 20);
timeOdds('30 × 16 lattice', wide);
compareEstimates('Error of an estimate, Expert', expert);
compareEstimates('Error of an estimate, 30 × 16 lattice', wide);
timeOdds('1,000 × 1,000 lattice', lattices(board(1000, 1000, 200_000), 1));
report('Peak memory', `${rounded(process.resourceUsage().maxRSS / 1024)} MB`);
