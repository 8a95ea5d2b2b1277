import {
  neighbours,
  sameCell,
  succeed,
  type BoardShape,
  type Cell,
  type Grid,
} from '@gridops/engine';
import { ownBoard, type DuelView, type Square, type View } from '@gridops/engine/minesweeper';
import type { CellMove, CellRules, Intent, PickOptions } from './pick';

// What playing a minefield means, alone or in a duel.

/** The move that picking a cell of a minefield makes. With the flag tool, dig and flag trade places. */
export function mineMoveAt(
  board: Grid<Square>,
  cell: Cell,
  intent: Intent = 'primary',
  tool: 'dig' | 'flag' = 'dig',
): CellMove | null {
  const secondary = intent === 'secondary';
  const square = board[cell.row][cell.column];
  if ('hole' in square) return null;
  if (intent === 'chord') return { type: 'chord', cell };
  if (square.kind === 'clue') return secondary ? null : { type: 'chord', cell };
  return { type: secondary === (tool === 'dig') ? 'flag' : 'reveal', cell };
}

interface FlagOptions extends PickOptions {
  readonly maxPerCell: number;
  /** The board's rules, or its diagram's shape. Without one it is a rectangle of squares. */
  readonly shape?: BoardShape;
}

/** The flags on a cell once the pending moves are in. */
export function flagsOn(
  board: Grid<Square>,
  cell: Cell,
  { maxPerCell, pending = [] }: FlagOptions,
): number {
  const square = board[cell.row][cell.column];
  const sent = pending.filter((move) => move.type === 'flag' && sameCell(move.cell, cell));
  return ((square.kind === 'flag' ? square.flags : 0) + sent.length) % (maxPerCell + 1);
}

/** The flags that a number's neighbours lack, if by itself it says how many bombs each holds. */
function flagsAround(board: Grid<Square>, cell: Cell, options: FlagOptions): CellMove[] {
  const number = board[cell.row][cell.column];
  if (number.kind !== 'clue') return [];
  let bombs = number.clue;
  const unopened: Cell[] = [];
  const { shape = { width: board[0].length, height: board.length } } = options;
  for (const near of neighbours(shape, cell)) {
    const square = board[near.row][near.column];
    if (square.kind === 'defused') bombs -= square.mines;
    else if (square.kind !== 'clue') unopened.push(near);
  }
  if (unopened.length > 1 && bombs !== unopened.length * options.maxPerCell) return [];
  return unopened.flatMap((near) =>
    Array.from(
      { length: bombs / unopened.length - flagsOn(board, near, options) },
      (): CellMove => ({ type: 'flag', cell: near }),
    ),
  );
}

/** A move as it is, or the ordinary flags that take the place of a chord with `flagChord`. */
export function withFlagChord(
  board: Grid<Square>,
  move: CellMove | null,
  options: FlagOptions,
): CellMove | CellMove[] | null {
  const flags =
    options.flagChord && move?.type === 'chord' ? flagsAround(board, move.cell, options) : [];
  return flags.length > 0 ? flags : move;
}

/** The most bombs that a cell may hold, alone or in a duel. */
export const maxPerCellIn = (view: View | DuelView): number =>
  (view.game === 'duel' ? view.config.board : view.config).maxPerCell;

/** A flag is only the player's opinion, so a solver sees its cell as covered. */
const evidenceIn = (square: Square): number | string =>
  square.kind === 'clue' ? square.clue : square.kind === 'flag' ? 'covered' : square.kind;

function sameClues(a: Grid<Square>, b: Grid<Square>): boolean {
  if (a.length !== b.length || a[0].length !== b[0].length) return false;
  return a.every(
    (line, row) =>
      line === b[row] ||
      line.every((square, column) => evidenceIn(square) === evidenceIn(b[row][column])),
  );
}

export const digging = {
  family: 'minesweeper',
  hidden: 'bomb',
  moveAt(view, cell, intent, options) {
    const { rules, board } = ownBoard(view);
    const move = mineMoveAt(board, cell, intent);
    return succeed(
      withFlagChord(board, move, { ...options, maxPerCell: rules.maxPerCell, shape: rules }),
    );
  },
  sameEvidence: (a, b) => sameClues(ownBoard(a).board, ownBoard(b).board),
  sameMarks: (a, b, hinted) =>
    hinted.every(
      ({ row, column }) =>
        ownBoard(a).board[row][column].kind === ownBoard(b).board[row][column].kind,
    ),
} satisfies CellRules<View | DuelView>;

/** The middle one of the cells that the deal opened, which on a large board may be out of sight. */
export function middleOfOpening(board: Grid<Square>): Cell | undefined {
  const open = board.flatMap((squares, row) =>
    squares.flatMap((square, column) =>
      square.kind === 'clue' && !square.hole ? { row, column } : [],
    ),
  );
  return open.at(open.length >> 1);
}
