import {
  failed,
  parseCells,
  type Cell,
  type DrawnShape,
  type Result,
  type Size,
} from '@gridops/engine';
import { bind, hint, type Binding, type Status } from '../ui/page';
import { isCharacter, type Key } from '../tty/input';
import { theme } from '../ui/theme';

/** The board that a cursor moves on. */
type CursorBoard = Size & Partial<Pick<DrawnShape, 'hexagons' | 'wrap'>>;

/** What can be done to a cell that was typed. */
export interface CellActions {
  /** What Enter is said to do. */
  readonly verb: string;
  act(cell: Cell): void;
  flag?(cell: Cell): void;
  refuse(reason: string): void;
}

const steps: Readonly<Record<Key, readonly [rows: number, columns: number]>> = {
  UP: [-1, 0],
  DOWN: [1, 0],
  LEFT: [0, -1],
  RIGHT: [0, 1],
  k: [-1, 0],
  j: [1, 0],
  h: [0, -1],
  l: [0, 1],
  SHIFT_UP: [-5, 0],
  SHIFT_DOWN: [5, 0],
  SHIFT_LEFT: [0, -5],
  SHIFT_RIGHT: [0, 5],
  PAGEUP: [-10, 0],
  PAGEDOWN: [10, 0],
  HOME: [0, -Infinity],
  END: [0, Infinity],
};

const lookahead = 2;
const longestEntry = 200;
const clamp = (value: number, length: number): number => Math.min(Math.max(value, 0), length - 1);

/**
 * The cursor on a board, and the cell being typed.
 *
 * Some letters are both a command and a column. Such a letter does its command at once, and if a
 * number follows that makes a cell of it, as in `h7`, the command is taken back.
 */
export class Cursor {
  cell: Cell;
  /** How many cells a board that scrolls keeps in view around the cursor. */
  margin = lookahead;
  readonly size: CursorBoard;
  readonly #actions: CellActions;
  #typed: string | null = null;
  #command: { readonly letter: string; takeBack?: () => void } | null = null;

  constructor(size: CursorBoard, actions: CellActions) {
    this.size = size;
    this.#actions = actions;
    this.cell = {
      row: Math.floor((size.height - 1) / 2),
      column: Math.floor((size.width - 1) / 2),
    };
  }

  get typing(): boolean {
    return this.#typed !== null;
  }

  moveTo({ row, column }: Cell): void {
    this.cell = { row: clamp(row, this.size.height), column: clamp(column, this.size.width) };
    this.margin = lookahead;
  }

  /** On a wrapped board, a single step goes over the edge. */
  moveBy(rows: number, columns: number): void {
    const { width, height, wrap } = this.size;
    const [row, column] = [this.cell.row + rows, this.cell.column + columns];
    const goesRound = wrap && Math.abs(rows + columns) === 1;
    this.moveTo(
      goesRound
        ? { row: (row + height) % height, column: (column + width) % width }
        : { row, column },
    );
  }

  point(cell: Cell): void {
    this.cancel();
    this.cell = cell;
    // The board must not slide away from under the mouse.
    this.margin = 0;
  }

  cancel(): void {
    this.#typed = this.#command = null;
  }

  /** Says how to undo the command that is being run, should its letter turn out to be a column. */
  onTakeBack(takeBack: () => void): void {
    if (this.#command) this.#command.takeBack = takeBack;
  }

  /** Offers a key, saying whether it is also a command. Returns whether it went into a cell's name. */
  type(key: Key, isCommand: boolean): boolean {
    if (this.#typed === null) {
      if (!/^\d$/.test(key))
        this.#command = isCommand && /^[a-z]$/.test(key) ? { letter: key } : null;
      if (isCommand || !/^[\p{L}\p{Nd}/]$/u.test(key)) return false;
      this.#typed = key === '/' ? '' : key;
    } else if (!isCharacter(key) || isCommand) return false;
    else if (this.#typed.length < longestEntry) this.#typed += key;
    this.#follow();
    return true;
  }

  #read(): { text: string; cells: Result<Cell[]> } {
    const typed = this.#typed ?? '';
    const plain = { text: typed, cells: parseCells(typed, this.size) };
    if (!this.#command) return plain;
    const text = this.#command.letter + typed;
    const cells = parseCells(text, this.size);
    return !failed(cells) || /^\d+$/.test(typed) ? { text, cells } : plain;
  }

  #follow(): void {
    const { cells } = this.#read();
    if (!failed(cells)) this.moveTo(cells.right.at(-1) ?? this.cell);
  }

  #finish(act: (cell: Cell) => void): void {
    const { text, cells } = this.#read();
    const takeBack = text === this.#typed ? undefined : this.#command?.takeBack;
    this.cancel();
    takeBack?.();
    if (failed(cells)) this.#actions.refuse(cells.left.message);
    else for (const cell of cells.right) act(cell);
  }

  #erase(): void {
    this.#typed = Array.from(this.#typed ?? '')
      .slice(0, -1)
      .join('');
    if (this.#typed === '') this.cancel();
    else this.#follow();
  }

  /** The keys that scroll a board on which no cursor is drawn. */
  panning(): Binding {
    const run = (key: Key): void => {
      const [rows, columns] = steps[key];
      this.moveBy(4 * rows, 4 * columns);
      this.margin = Infinity;
    };
    return { keys: Object.keys(steps), run };
  }

  #movement(): Binding {
    const run = (key: Key): void => {
      if (this.typing) this.cancel();
      this.moveBy(...steps[key]);
    };
    const keys = Object.keys(steps).filter((key) => !this.typing || !isCharacter(key));
    return { keys, run };
  }

  bindings(): Binding[] {
    if (!this.typing) return [hint('Arrows/hjkl', 'move'), this.#movement()];
    const actions = this.#actions;
    const { text, cells } = this.#read();
    // After a whole cell, an `f` can no longer be part of it.
    const flagging = actions.flag && /\w$/.test(text) && !failed(cells);
    const flag = (): void => this.#finish((cell) => actions.flag?.(cell));
    return [
      bind(['ENTER'], actions.verb, () => this.#finish((cell) => actions.act(cell))),
      ...(flagging ? [bind(['f'], 'flag', flag)] : []),
      bind(['BACKSPACE'], 'erase', () => this.#erase()),
      bind(['ESCAPE'], 'cancel', () => this.cancel()),
      this.#movement(),
    ];
  }

  status(): Status | null {
    return this.typing
      ? { text: `Cell: ${this.#read().text.toUpperCase()}_`, style: theme.key }
      : null;
  }
}
