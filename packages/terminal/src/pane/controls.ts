// What the keys and the mouse do on each kind of board.
import {
  cellsBetween,
  type AnyView,
  type Cell,
  type Diagram,
  type solitaire,
} from '@gridops/engine';
import { fillLine, strokeEnd, strokeMove, type Intent } from '@gridops/table';
import type { BoardPicture } from '../board/board';
import type { Cursor } from '../board/cursor';
import type { Key } from '../tty/input';
import { bind, type Binding } from '../ui/page';
import type { GameHandle } from './game-handle';

export interface Controls {
  /** What Enter is said to do to a cell that was typed. */
  readonly verb: string;
  /** The help's lines on its symbols and controls. */
  readonly legend: readonly string[];
  /** For a board that may fill the window: what follows one sentence of coaching, until play begins. */
  readonly tip?: string;
  readonly hasFlags?: boolean;
  bindings(cursor: Cursor): Binding[];
  /** Told of each click before it is played. */
  press?(cell: Cell, intent: Intent): void;
  mouse?(cursor: Cursor): Pick<BoardPicture, 'onDrag' | 'onCount'>;
}

const pick = (game: GameHandle, cursor: Cursor, verb?: string): Binding => ({
  keys: [' ', 'ENTER'],
  hint: verb ? ['Space', verb] : undefined,
  run: () => game.playCell(cursor.cell, 'primary'),
});

function minefield(game: GameHandle): Controls {
  function flagAt(cursor: Cursor): void {
    const { cell } = cursor;
    const flag = (): void => game.playCell(cell, 'secondary');
    flag();
    // Flags cycle from none to the most that a cell holds, so the rest of the cycle undoes one.
    cursor.onTakeBack(() => {
      for (let flags = game.screen.boards[0].stack ?? 1; flags > 0; flags--) flag();
    });
  }
  return {
    verb: 'open',
    legend: [
      '⚑ flag   ✱ bomb   ◆ defused   ✗ wrong flag',
      'Click or Space opens, or chords on a number. Right click or f flags.',
      'Odds: ✓ safe   ! bomb   . under 10%   : under 25%   = under 50%   % more',
    ],
    tip: 'A click opens, and a right click flags.',
    hasFlags: true,
    bindings: (cursor) => [pick(game, cursor, 'open'), bind(['f'], 'flag', () => flagAt(cursor))],
  };
}

function waters(game: GameHandle): Controls {
  const [{ head, foot }] = game.screen.boards;
  const hasSalvos = [...head, ...foot].some(({ kind }) => kind === 'salvo');
  const verb = hasSalvos ? 'aim' : 'fire';
  const takeBack = bind(['BACKSPACE', 'DELETE'], 'take back', () => game.send({ type: 'back' }));
  return {
    verb,
    legend: [
      '● hit   ▣ sunk   × miss   ~ water   ◎ aimed   ■ ship   ▲ island',
      'Click or Space fires. In a salvo, doing so again takes the shot back.',
      'Odds: ✓ a ship, then % = : . from the likeliest cells down',
    ],
    bindings: (cursor) => [pick(game, cursor, verb), ...(hasSalvos ? [takeBack] : [])],
  };
}

const spreadSteps: Readonly<Record<Key, readonly [rows: number, columns: number]>> = {
  SHIFT_UP: [-1, 0],
  SHIFT_DOWN: [1, 0],
  SHIFT_LEFT: [0, -1],
  SHIFT_RIGHT: [0, 1],
};

const sheetOf = (view: AnyView): Pick<solitaire.View, 'squares'> =>
  'squares' in view ? view : { squares: [] };

function puzzle(game: GameHandle): Controls {
  /** Where the mouse last went down, and the board as it was then. */
  let pressed: { from: Cell; intent: Intent; before: AnyView } | undefined;
  /** The mark that the keys are spreading, for as long as the cursor is where they left it. */
  let spreading: { mark: solitaire.Mark; end: Cell } | undefined;

  const squareAt = ({ row, column }: Cell): solitaire.Square =>
    sheetOf(game.view).squares[row][column];

  function mark(cells: readonly Cell[], wanted: solitaire.Mark): void {
    if (cells.length > 0) game.send({ type: 'mark', cells, mark: wanted });
  }

  /** Moves the cursor, and gives the unmarked cells on its way the mark that it began on. */
  function spread(cursor: Cursor, key: Key): void {
    const from = cursor.cell;
    const begun = squareAt(from).mark === 'ship' ? 'ship' : 'water';
    const wanted = spreading?.end === from ? spreading.mark : begun;
    cursor.moveBy(...spreadSteps[key]);
    spreading = { mark: wanted, end: cursor.cell };
    const cells = cellsBetween(from, cursor.cell);
    mark(
      cells.filter((cell) => squareAt(cell).mark === 'unknown'),
      wanted,
    );
  }

  function drag(cursor: Cursor, to: Cell): void {
    if (!pressed) return;
    const { from, intent, before } = pressed;
    cursor.point(strokeEnd(from, to));
    const move = strokeMove(sheetOf(before), cellsBetween(from, cursor.cell), intent);
    if (move)
      mark(
        move.cells.filter((cell) => squareAt(cell).mark !== move.mark),
        move.mark,
      );
  }

  function markAt({ cell }: Cursor, wanted: solitaire.Mark): void {
    // Picking a clue is declined, with the reason.
    if (squareAt(cell).given) game.playCell(cell, 'primary');
    else mark([cell], wanted);
  }

  return {
    verb: 'mark a ship',
    legend: [
      '≈ water   ● a whole ship   ▲ ▼ ◄ ► its ends   ■ its middle   ◆ any piece',
      'Space or a click marks water, then ship. s or a right click marks a ship, w water and x nothing.',
      'Drag, or hold Shift with an arrow, to spread a mark. Click a number to fill its line with water.',
    ],
    bindings: (cursor) => [
      pick(game, cursor),
      bind(['s'], 'ship', () => markAt(cursor, 'ship')),
      bind(['w'], 'water', () => markAt(cursor, 'water')),
      bind(['x', 'BACKSPACE', 'DELETE'], 'clear', () => markAt(cursor, 'unknown')),
      {
        keys: Object.keys(spreadSteps),
        hint: ['Shift+arrow', 'spread'],
        run: (key) => spread(cursor, key),
      },
    ],
    press: (from, intent) => (pressed = { from, intent, before: game.view }),
    mouse: (cursor) => ({
      onDrag: (to) => drag(cursor, to),
      onCount(line) {
        pressed = undefined;
        mark(fillLine(sheetOf(game.view), line)?.cells ?? [], 'water');
      },
    }),
  };
}

const kinds: Record<Diagram['kind'], (game: GameHandle) => Controls> = {
  minefield,
  waters,
  puzzle,
};

export const controlsFor = (game: GameHandle): Controls =>
  kinds[game.screen.boards[0].diagram.kind](game);
