import {
  advance,
  cellName,
  daily,
  dateAt,
  hint,
  neighbours,
  orThrow,
  solitaire,
  startMatch,
  viewOf,
  type Cell,
  type minesweeper,
} from '@gridops/engine';
import { meanAndError, report } from './measure';

const weeks = 100;
const weekdays = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** The steps that solve a board, and how many of them take more than one clue, line or ship. */
type Effort = readonly [steps: number, harder: number];

/** Marks the bombs that numbers prove one at a time, until one of them proves a cell safe. */
function plainlySafe(view: minesweeper.View, bombs: Set<string>): Cell | undefined {
  const { board, config } = view;
  const known = bombs.size;
  for (const [row, squares] of board.entries()) {
    for (const [column, square] of squares.entries()) {
      if (square.kind !== 'clue') continue;
      const covered = neighbours(config, { row, column }).filter(
        (cell) => board[cell.row][cell.column].kind === 'covered',
      );
      const open = covered.filter((cell) => !bombs.has(cellName(cell)));
      if (open.length > 0 && covered.length - open.length === square.clue) return open[0];
      if (covered.length === square.clue) for (const cell of open) bombs.add(cellName(cell));
    }
  }
  return bombs.size > known ? plainlySafe(view, bombs) : undefined;
}

function minefieldEffort(date: string): Effort {
  const { setup, seed } = orThrow(daily('minesweeper', date));
  let match = orThrow(startMatch(setup, seed));
  let [steps, harder] = [0, 0];
  const bombs = new Set<string>();
  for (let view = viewOf(match); !view.over; view = viewOf(match), steps++) {
    const plain = view.status === 'ready' ? view.start : plainlySafe(view, bombs);
    if (!plain) harder++;
    const cell = plain ?? orThrow(hint(view)).cells[0];
    match = orThrow(advance(match, { type: 'reveal', cell, at: 0 })).match;
  }
  if (viewOf(match).status !== 'won') throw new Error(`Logic lost the minefield of ${date}.`);
  return [steps, harder];
}

const easyKinds = ['line-full', 'piece', 'no-touching', 'line-needs-all', 'longest-ship'];

function puzzleEffort(date: string): Effort {
  const { setup, seed } = orThrow(daily('solitaire', date));
  const { puzzle } = orThrow(solitaire.generate(setup.config, seed));
  const steps = solitaire.deductions(puzzle);
  return [steps.length, steps.filter(({ kind }) => !easyKinds.includes(kind)).length];
}

for (const [game, effortOn] of [
  ['minefield', minefieldEffort],
  ['solitaire', puzzleEffort],
] as const) {
  for (const [day, weekday] of weekdays.entries()) {
    // 4 January 2027 is a Monday.
    const efforts = Array.from({ length: weeks }, (_, week) =>
      effortOn(dateAt(Date.UTC(2027, 0, 4 + 7 * week + day))),
    );
    const [steps, harder] = [0, 1].map((part) =>
      meanAndError(efforts.map((effort) => effort[part])),
    );
    report(`${game}, ${weekday}`, `${steps} steps, ${harder} of them harder (n = ${weeks})`);
  }
}
