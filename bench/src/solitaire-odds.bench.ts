import { orThrow, randomStream, shuffled, type Cell } from '@gridops/engine';
import {
  explain,
  placeFleet,
  probabilities,
  straight,
  type Clue,
  type Position,
} from '@gridops/engine/battleship';
import { quantile, report, spread, time, wanted } from './measure';

interface Kind {
  readonly side: number;
  readonly lengths: readonly number[];
  readonly puzzles: number;
  /** How many row counts are hidden, and as many column counts. */
  readonly hidden?: number;
}

function clueAt(ships: readonly Cell[], { row, column }: Cell): Clue {
  const has = (down: number, across: number): boolean =>
    ships.some((cell) => cell.row === row + down && cell.column === column + across);
  const ends = (['top', 'bottom', 'left', 'right'] as const).filter(
    (_, at) => [has(1, 0), has(-1, 0), has(0, 1), has(0, -1)][at],
  );
  return { row, column, piece: ends.length > 1 ? 'middle' : (ends.at(0) ?? 'single') };
}

/** A puzzle as hard as its fleet allows: it has one solution, and would have more with any clue less. */
function barePuzzle({ side, lengths, hidden = 0 }: Kind, seed: string): Position {
  const random = randomStream(seed, 'bare puzzle');
  const ships = lengths.map((length, at) => ({ name: `ship ${at}`, cells: straight(length) }));
  const waters = { width: side, height: side, touching: false, ships };
  const cells = orThrow(placeFleet(waters, seed)).flatMap((ship) => ship.cells);
  const lines = Array.from({ length: side }, (_, line) => line);
  const [rowCounts, columnCounts] = (['row', 'column'] as const).map((axis) => {
    const untold = shuffled(lines, random).slice(0, hidden);
    return lines.map((line) =>
      untold.includes(line) ? -1 : cells.filter((cell) => cell[axis] === line).length,
    );
  });
  const blank = { ...waters, announceSunk: false, turns: [], rowCounts, columnCounts };
  let clues = shuffled(cells, random).map((cell) => clueAt(cells, cell));
  for (const clue of clues) {
    const fewer = clues.filter((other) => other !== clue);
    const { solutions } = orThrow(probabilities({ ...blank, clues: fewer }));
    if (solutions === undefined) throw new Error(`A puzzle of seed ${seed} was not exact.`);
    if (solutions === 1n) clues = fewer;
  }
  return { ...blank, clues };
}

const ten = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const fifteen = [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1];
const twenty = [5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1];
const kinds: Record<string, Kind> = {
  '10×10, 10 ships': { side: 10, lengths: ten, puzzles: 100 },
  '15×15, 15 ships': { side: 15, lengths: fifteen, puzzles: 20 },
  '15×15, 20 ships': { side: 15, lengths: twenty, puzzles: 20 },
  '15×15, 20 ships, 6 counts hidden': { side: 15, lengths: twenty, puzzles: 10, hidden: 3 },
};

for (const [name, kind] of Object.entries(kinds).filter(([each]) => wanted(each))) {
  const puzzles = Array.from({ length: kind.puzzles }, (_, at) =>
    barePuzzle(kind, `${name} ${at}`),
  );
  const clues = quantile(
    puzzles.map((puzzle) => puzzle.clues?.length ?? 0),
    0.5,
  );
  const times = puzzles.map((puzzle) => time(() => orThrow(probabilities(puzzle))));
  report(name, `${spread(times)}, with a median ${clues} clues`);
  const centre = { row: kind.side >> 1, column: kind.side >> 1 };
  report(
    '  proving the middle cell',
    spread(puzzles.map((puzzle) => time(() => explain(puzzle, centre)))),
  );
}
