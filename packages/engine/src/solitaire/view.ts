import { soloWaitingFor, type GameView, type Player } from '../core/game';
import { toRows, type Grid } from '../core/grid';
import type { Stopwatch } from '../core/stopwatch';
import type { Rules } from './config';
import { Worksheet, type Lane } from './deduction/worksheet';
import { pieceBetween, type Mark, type Piece, type Puzzle } from './puzzle';
import type { Ending, State } from './state';

/** One cell, as it is to be drawn. */
export interface Square {
  readonly mark: Mark;
  /** The shape that it was given or that its beside make of it, or `null` if it has no mark. */
  readonly piece: Piece | null;
  /** Whether it is a clue, and so cannot be changed. */
  readonly given: boolean;
  /** Whether it is a ship with another at its corner, or a clue whose beside belie its shape. */
  readonly clash: boolean;
}

/** How a row or column stands against its count. */
export interface LineTally {
  readonly total: number;
  /** Its cells that are marked as ship. */
  readonly marked: number;
  /** It is `broken` with too many ship cells, or too much water to reach its count. */
  readonly state: 'open' | 'met' | 'broken';
}

/** What a player, or anyone watching, may see of a game. Nothing in it says whether a mark is right. */
export interface View extends GameView {
  readonly game: 'solitaire';
  readonly config: Rules;
  readonly status: 'playing' | 'paused' | 'won' | 'lost';
  /** Player 0, until the game is over. */
  readonly waitingFor: readonly Player[];
  readonly puzzle: Puzzle;
  /** Blank during a pause, and the solution once the game is over. */
  readonly squares: Grid<Square>;
  readonly lines: { readonly rows: readonly LineTally[]; readonly columns: readonly LineTally[] };
  /** The fleet, longest first. A ship is `found` when a run of its length is closed at both ends. */
  readonly ships: readonly { readonly length: number; readonly found: boolean }[];
  /** Read it with `elapsed`. */
  readonly timer: Stopwatch;
  readonly ending: Ending | null;
  /** For a win, the time in milliseconds. */
  readonly score: number | null;
}

/** A worksheet of a puzzle, with a mark wherever `markAt` gives one. */
export function worksheetOf(
  puzzle: Puzzle,
  markAt: (row: number, column: number) => Mark,
): Worksheet {
  const sheet = new Worksheet(puzzle);
  for (const cell of sheet.cells) {
    const { row, column } = sheet.cellAt(cell);
    sheet.mark(cell, markAt(row, column));
  }
  return sheet;
}

/** Whether the open cells beside a cell can still be marked so as to give it this shape. */
function canBecome(piece: Piece, beside: readonly Mark[]): boolean {
  const open = beside.indexOf('unknown');
  if (open < 0) return pieceBetween(beside[0], beside[1], beside[2], beside[3]) === piece;
  return (['ship', 'water'] as const).some((mark) =>
    canBecome(piece, [...beside.slice(0, open), mark, ...beside.slice(open + 1)]),
  );
}

function clashes(sheet: Worksheet, cell: number): boolean {
  if (!sheet.isShip(cell)) return false;
  if (sheet.corners.some((step) => sheet.isShip(cell + step))) return true;
  const given = sheet.given.get(cell) ?? 'ship';
  const beside = sheet.beside.map((step) => sheet.marks[cell + step]);
  return given !== 'ship' && !canBecome(given, beside);
}

function squareAt(sheet: Worksheet, cell: number): Square {
  return {
    mark: sheet.marks[cell],
    piece: sheet.isOpen(cell) ? null : sheet.pieceAt(cell),
    given: sheet.given.has(cell),
    clash: clashes(sheet, cell),
  };
}

function tallyOf({ isShip }: Worksheet, { cells, needed, open }: Lane): LineTally {
  const marked = cells.filter(isShip).length;
  const state = needed < 0 || needed > open ? 'broken' : needed === 0 ? 'met' : 'open';
  return { total: marked + needed, marked, state };
}

function shipsOn(sheet: Worksheet): View['ships'] {
  const whole = sheet
    .runs()
    .filter((run) => sheet.isWhole(run) && !run.some((cell) => clashes(sheet, cell)));
  const { lengths } = sheet.puzzle;
  return lengths.map((length, index) => ({
    length,
    found: index - lengths.indexOf(length) < whole.filter((run) => run.length === length).length,
  }));
}

function statusOf({ ending, timer }: State): View['status'] {
  if (ending) return ending === 'cleared' ? 'won' : 'lost';
  return timer.since === null ? 'paused' : 'playing';
}

/** What may be seen of a game. */
export function view(state: State): View {
  const { config, puzzle, marks, timer, ending } = state;
  const status = statusOf(state);
  const over = ending !== null;
  const sheet =
    status === 'paused'
      ? new Worksheet({ ...puzzle, clues: [] })
      : worksheetOf(puzzle, (row, column) => marks[row][column]);
  const squares = sheet.cells.map((cell) => squareAt(sheet, cell));
  const tallies = sheet.lanes.map((lane) => tallyOf(sheet, lane));
  return {
    game: 'solitaire',
    config,
    status,
    over,
    waitingFor: soloWaitingFor(over),
    puzzle,
    squares: toRows(puzzle.width, squares),
    lines: { rows: tallies.slice(0, puzzle.height), columns: tallies.slice(puzzle.height) },
    ships: shipsOn(sheet),
    timer,
    ending,
    seed: over ? state.seed : null,
    score: status === 'won' ? timer.counted : null,
  };
}
