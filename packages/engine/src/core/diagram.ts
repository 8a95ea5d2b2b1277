import type { BoardShape } from './board-shape';
import type { Grid } from './grid';

/** What one cell of any game shows. */
export interface Face {
  readonly kind:
    /* On a minefield, the kinds of square, a marked start and a bomb being defused. */
    | 'covered'
    | 'clue'
    | 'flag'
    | 'defused'
    | 'mine'
    | 'exploded'
    | 'wrong-flag'
    | 'start'
    | 'struck'
    | 'hole'
    /* In waters under fire. A cell is ruled out once its line has no ship left to find. */
    | 'unknown'
    | 'ruled-out'
    | 'aimed'
    | 'miss'
    | 'marked-water'
    | 'hit'
    | 'sunk'
    | 'afloat'
    | 'island'
    /* In a puzzle, no mark or a piece. */
    | 'unmarked'
    | 'water'
    | 'ship'
    | 'single'
    | 'middle'
    | 'top'
    | 'bottom'
    | 'left'
    | 'right';
  /** A clue's number, or the flags or bombs in the cell. */
  readonly count?: number;
  /** Which of the fleet's ships lies here, where the viewer may see that. */
  readonly ship?: number;
  /** Whether it was fired at in the latest turn. */
  readonly latest?: boolean;
  /** Whether it is a puzzle's clue. */
  readonly given?: boolean;
  /** Whether it breaks a puzzle's rule. */
  readonly clash?: boolean;
}

/** The number beside a row or column, and how the line stands against it. */
export interface LineFace {
  readonly total: number;
  readonly state: 'open' | 'met' | 'broken';
}

/** How a minefield's cells lie. `neighbours(shape, cell)` gives any cell's neighbours. */
export interface DrawnShape extends BoardShape {
  /** Whether the cells are hexagons, with rows 1, 3, 5… (from 0) half a cell to the right. */
  readonly hexagons: boolean;
  /** Whether opposite edges meet. */
  readonly wrap: boolean;
  /** Whether a cell's neighbours are simply those that touch it, across a wrapped edge too. */
  readonly neighboursTouch: boolean;
}

/** One board of any game as plain data, for whatever draws it. */
export interface Diagram {
  readonly kind: 'minefield' | 'waters' | 'puzzle';
  readonly faces: Grid<Face>;
  readonly counts: Readonly<Record<'rows' | 'columns', readonly LineFace[]>> | null;
  /** Every minefield has one. Any other board is a rectangle of squares. */
  readonly shape?: DrawnShape;
}

const marks: Readonly<Record<Face['kind'], readonly [ascii: string, emoji: string]>> = {
  covered: ['#', '🟦'],
  clue: ['.', '⬜'],
  flag: ['F', '🚩'],
  defused: ['D', '🔧'],
  mine: ['*', '💣'],
  exploded: ['@', '💥'],
  'wrong-flag': ['X', '❌'],
  start: ['S', '🟩'],
  struck: ['!', '🧨'],
  hole: [' ', '⬛'],
  unknown: ['.', '🟦'],
  'ruled-out': ['.', '🟦'],
  aimed: ['+', '🎯'],
  miss: ['o', '⚪'],
  'marked-water': ['~', '⚪'],
  hit: ['X', '💥'],
  sunk: ['X', '💥'],
  afloat: ['#', '🚢'],
  island: ['^', '🏝️'],
  unmarked: ['.', '⬜'],
  water: ['~', '🟦'],
  ship: ['X', '🚢'],
  single: ['O', '⏺️'],
  middle: ['#', '⏹️'],
  top: ['^', '🔼'],
  bottom: ['v', '🔽'],
  left: ['<', '◀️'],
  right: ['>', '▶️'],
};

/** A face in ASCII, as `toText` writes it: a clue's number, or a symbol and any count past one. */
export function faceText({ kind, count = 0 }: Face): string {
  if (kind === 'clue' && count > 0) return String(count);
  return count > 1 ? `${marks[kind][0]}${count}` : marks[kind][0];
}

export const emojiOf = ({ kind }: Face): string => marks[kind][1];
