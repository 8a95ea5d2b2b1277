import { isOnBoard, type Cell, type Size } from './grid';
import { fail, failed, succeed, type Result } from './result';
import { quote } from './text';

const letterA = 65;
const alphabet = 26;
/** Room to name every cell of the largest Battleship board forty times over. */
const longestLine = 1 << 20;

/** A column as people see it: A to Z, then AA. */
export function columnName(column: number): string {
  if (!Number.isSafeInteger(column) || column < 0) return '?';
  const letter = String.fromCharCode(letterA + (column % alphabet));
  return column >= alphabet ? columnName(Math.floor(column / alphabet) - 1) + letter : letter;
}

/** A cell as people see it: `{ row: 6, column: 1 }` is "B7". */
export function cellName({ row, column }: Cell): string {
  return `${columnName(column)}${row + 1}`;
}

function columnNamed(letters: string): number {
  const digits = Array.from(letters.toUpperCase(), (letter) => letter.charCodeAt(0) - letterA + 1);
  return digits.reduce((value, digit) => value * alphabet + digit, 0) - 1;
}

function offBoard(name: string, { width, height }: Size): Result<never> {
  const last = cellName({ row: height - 1, column: width - 1 });
  return fail('off-board', `${name} is off the board, which runs from A1 to ${last}.`);
}

function isSize(size: unknown): boolean {
  const { width, height } = (size ?? {}) as Partial<Size>;
  return typeof width === 'number' && typeof height === 'number' && width >= 1 && height >= 1;
}

function badSize(): Result<never> {
  return fail('invalid-config', "A board's size needs a width and a height, each 1 or more.");
}

/** Checks that input from outside is a cell of this board, as the `step` of a game must. */
export function readCell(input: unknown, size: Size): Result<Cell> {
  if (!isSize(size)) return badSize();
  const { row, column } = (input ?? {}) as Cell;
  if (!Number.isSafeInteger(row) || !Number.isSafeInteger(column)) {
    return fail('invalid-cell', 'A cell needs a row and a column that are whole numbers.');
  }
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const cell = { row: row + 0, column: column + 0 };
  if (isOnBoard(size, cell)) return succeed(cell);
  return offBoard(row < 0 || column < 0 ? `Row ${row}, column ${column}` : cellName(cell), size);
}

/** Each way to write a cell. One written as a single word never pairs with the word beside it. */
const spellings = /* @__PURE__ */ [
  /(?<letters>[a-z]+)\s*(?<digits>\d+)/iy,
  /(?<digits>\d+)\s*(?<letters>[a-z]+)/iy,
  /(?<letters>[a-z]+)\s*,\s*(?<digits>\d+)/iy,
  /(?<digits>\d+)\s*,\s*(?<letters>[a-z]+)/iy,
  /(?<digits>\d+)(?:\s*,\s*|\s+)(?<number>\d+)/iy,
].map(({ source, flags }) => new RegExp(`(?:${source})(?![^\\s,;])`, flags));

const separators = /[\s,;]*/y;

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

/**
 * Reads the cells on a line, as people type them. `B7`, `b 7`, `7b`, `7,2` and `7 2` are all one
 * cell, and spaces, commas or semicolons part one cell from the next.
 */
export function parseCells(text: string, size: Size): Result<Cell[]> {
  if (typeof text !== 'string') return fail('invalid-cell', 'A cell must be named in text.');
  if (!isSize(size)) return badSize();
  if (text.length > longestLine) {
    return fail('too-large', `A line of cells may have at most ${longestLine} characters.`);
  }
  // NFKC reads the full-width letters and digits of an input method as plain ones.
  const line = text.normalize('NFKC');
  const skipFrom = (start: number): number =>
    start + (matchAt(separators, line, start)?.[0].length ?? 0);

  const cells: Cell[] = [];
  for (let start = skipFrom(0); start < line.length;) {
    const match = spellings.map((spelling) => matchAt(spelling, line, start)).find(Boolean);
    if (!match?.groups) {
      const [word] = line.slice(start).split(/[\s,;]/, 1);
      return fail(
        'invalid-cell',
        `${quote(word)} is not a cell. Type a column and a row, like B7.`,
      );
    }
    const { letters, digits, number } = match.groups as Partial<Record<string, string>>;
    const column = letters === undefined ? Number(number) - 1 : columnNamed(letters);
    const cell = { row: Number(digits) - 1, column };
    if (!isOnBoard(size, cell)) return offBoard(quote(match[0]), size);
    cells.push(cell);
    start = skipFrom(start + match[0].length);
  }
  return succeed(cells);
}

/** Reads exactly one cell, in any of the spellings of {@link parseCells}. */
export function parseCell(text: string, size: Size): Result<Cell> {
  const cells = parseCells(text, size);
  if (failed(cells)) return cells;
  return cells.right.length === 1
    ? succeed(cells.right[0])
    : fail('invalid-cell', 'Name one cell, like B7.');
}
