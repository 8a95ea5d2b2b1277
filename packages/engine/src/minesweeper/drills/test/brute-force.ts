import type { Position } from '../../solver';

// Grades a position by trying every way to fill its cells. It shares no code with the drills.

interface Sum {
  readonly row: number;
  readonly column: number;
  readonly cells: readonly string[];
  readonly need: number;
}

export const keyOf = ({ row, column }: { row: number; column: number }) => `${row},${column}`;

function sumsOf({ rows, known = [], mines }: Position) {
  const flags = new Set(known.map(keyOf));
  const all = rows.flatMap((line, row) => line.map((shows, column) => ({ row, column, shows })));
  const covered = all.filter(({ shows }) => shows === null);
  const sumOver = (some: typeof all, total: number) => ({
    cells: some.map(keyOf).filter((cell) => !flags.has(cell)),
    need: total - some.filter((cell) => flags.has(keyOf(cell))).length,
  });
  const clues = all.flatMap(({ row, column, shows }) => {
    const around = covered.filter(
      (cell) => Math.abs(cell.row - row) < 2 && Math.abs(cell.column - column) < 2,
    );
    return shows === null ? [] : { row, column, ...sumOver(around, shows) };
  });
  const count = { row: -1, column: -1, ...sumOver(covered, mines) };
  return { clues: clues.filter(({ cells }) => cells.length > 0), count };
}

/** The cells that hold this many bombs however the sums are met. */
function forced(sums: readonly Sum[], bombs: number): string[] {
  const cells = [...new Set(sums.flatMap((sum) => sum.cells))];
  const places = sums.map((sum) => sum.cells.map((cell) => cells.indexOf(cell)));
  const filled: number[] = [];
  const escapes = new Set<number>();
  const fits = ({ need }: Sum, index: number) => {
    const laid = places[index].filter((place) => filled[place] === 1).length;
    const open = places[index].filter((place) => place >= filled.length).length;
    return laid <= need && need <= laid + open;
  };
  const fill = () => {
    if (!sums.every(fits)) return;
    if (filled.length === cells.length) {
      filled.forEach((value, place) => value === bombs || escapes.add(place));
      return;
    }
    for (const value of [0, 1]) {
      filled.push(value);
      fill();
      filled.pop();
    }
  };
  fill();
  return cells.filter((_, place) => !escapes.has(place));
}

/** Numbers in a straight line that read 1-2-1 or 1-2-2-1, with all their cells in one line beside them. */
function wallRuns(clues: readonly Sum[]): Sum[][] {
  return clues.flatMap((first) =>
    ['121', '1221'].flatMap((digits) =>
      [0, 1].flatMap((down) => {
        const run = Array.from(digits, (digit, step) =>
          clues.filter(
            ({ row, column, need }) =>
              row === first.row + step * down &&
              column === first.column + step * (1 - down) &&
              need === Number(digit),
          ),
        ).flat();
        const lines = new Set(run.flatMap(({ cells }) => cells.map((key) => key.split(',')[down])));
        return run.length === digits.length && lines.size === 1 ? [run] : [];
      }),
    ),
  );
}

/** The clues in groups that share no cell, each of which can be filled alone. */
function groupsOf(clues: readonly Sum[]): Sum[][] {
  const left = new Set(clues);
  const groups: Sum[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const { cells } of group) {
      const linked = [...left].filter((other) => other.cells.some((cell) => cells.includes(cell)));
      for (const other of linked) left.delete(other);
      group.push(...linked);
    }
    groups.push(group);
  }
  return groups;
}

/** The lowest grade of proof that finds a cell for the goal, and the cells that it finds. */
export function gradeByBruteForce(position: Position, goal: 'safe' | 'mined') {
  const { clues, count } = sumsOf(position);
  const evidence = {
    'one-clue': clues.map((clue) => [clue]),
    'two-clues': clues.flatMap((clue, index) =>
      clues.slice(0, index).map((other) => [clue, other]),
    ),
    pattern: wallRuns(clues),
    chain: groupsOf(clues),
    count: [[...clues, count]],
  };
  for (const [grade, sets] of Object.entries(evidence)) {
    const cells = sets.flatMap((sums) => forced(sums, goal === 'safe' ? 0 : 1));
    if (cells.length > 0) return { grade, cells: new Set(cells) };
  }
  return { grade: 'none', cells: new Set<string>() };
}
