import * as v from 'valibot';
import type { ShapeSettings } from '../../core/board-shape';
import { cellName } from '../../core/cell-names';
import { indexOf, isOnBoard, sizeOf, type Cell, type Grid } from '../../core/grid';
import { limits } from '../../core/limits';
import { tableOf, type NeighbourTable } from '../../core/neighbour-table';
import { readShape } from '../../core/read-shape';
import { fail, failed, succeed, type Result } from '../../core/result';
import { check, limitedNumber, listOf, wholeNumber } from '../../core/schema';
import { counted, quote } from '../../core/text';

/** A cell that shows no clue but whose bombs are known, such as a defused one. */
export interface KnownCell extends Cell {
  /** How many bombs the cell holds. With 0 it is known to be safe. */
  readonly mines: number;
}

/** What a player can see of a Minesweeper board. Flags are no evidence, so they are not part of it. */
export interface Position extends ShapeSettings {
  /** The bombs on the whole board, those in `known` cells included. */
  readonly mines: number;
  /** The most bombs that one cell can hold: 1 unless given. */
  readonly maxPerCell?: number;
  /** The clue on each revealed cell, and `null` on every other, holes included. */
  readonly rows: Grid<number | null>;
  /** The defused cells, and any others whose bombs are known. Each is `null` in `rows`. */
  readonly known?: readonly KnownCell[];
}

/** A position that is well formed, except that its cells have not been looked at. */
export type UncheckedPosition = Omit<Position, 'rows'> & { readonly rows: Grid<unknown> };

const outline = /* @__PURE__ */ once(() => {
  const side = limits.minesweeperSide;
  const mostMines = side * side * limits.minesPerCell;
  const place = wholeNumber(0, side - 1);
  const defused = v.object({
    row: place,
    column: place,
    mines: wholeNumber(0, limits.minesPerCell),
  });
  return v.object({
    mines: wholeNumber(0, mostMines),
    maxPerCell: v.nullish(limitedNumber(1, limits.minesPerCell)),
    rows: v.custom<unknown[]>(Array.isArray, 'must be a list'),
    known: v.nullish(listOf(defused, side * side, 'cells')),
  });
});

/** Puts off building a schema until it is used, so that an app which never solves carries none. */
function once<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}

export function tooLarge(): Result<never> {
  const side = limits.minesweeperSide;
  return fail('too-large', `A board may be at most ${side} × ${side} cells.`);
}

export function invalid(message: string): Result<never> {
  return fail('invalid-position', message);
}

const digitZero = 48;
const questionMark = 63;

/** A row written as text, with any mark that is neither a digit nor `?` left for the check. */
function spelledOut(line: string): unknown[] {
  const cells: unknown[] = [];
  for (let column = 0; column < line.length; column++) {
    const code = line.charCodeAt(column);
    const digit = code - digitZero;
    cells.push(code === questionMark ? null : digit >= 0 && digit <= 9 ? digit : line[column]);
  }
  return cells;
}

function readRows(lines: readonly unknown[]): Result<Grid<unknown>> {
  if (lines.length === 0) return invalid('The position has no rows.');
  if (lines.length > limits.minesweeperSide) return tooLarge();
  const rows: unknown[][] = [];
  for (let row = 0; row < lines.length; row++) {
    const line = lines[row];
    if (typeof line !== 'string' && !Array.isArray(line)) {
      return invalid(`Row ${row + 1} must be text or a list.`);
    }
    if (line.length > limits.minesweeperSide) return tooLarge();
    const cells: unknown[] = typeof line === 'string' ? spelledOut(line) : line;
    if (cells.length === 0) return invalid(`Row ${row + 1} is empty.`);
    if (row > 0 && cells.length !== rows[0].length) {
      return invalid(
        `Row ${row + 1} has ${counted(cells.length, 'cell')}, but row 1 has ${rows[0].length}.`,
      );
    }
    rows.push(cells);
  }
  return succeed(rows);
}

/** The neighbours on a position's board. */
export function tableOfPosition(position: UncheckedPosition): NeighbourTable {
  return tableOf(sizeOf(position.rows), position);
}

/** Whether a value can be what a revealed cell shows. */
export function isClueValue(value: unknown, highest: number): value is number {
  return typeof value === 'number' && (value & 255) === value && value <= highest;
}

function faultIn(known: readonly KnownCell[], position: UncheckedPosition): string | undefined {
  const { rows, maxPerCell = 1 } = position;
  const table = tableOfPosition(position);
  const seen = new Set<number>();
  for (const cell of known) {
    const subject = `The known cell ${cellName(cell)}`;
    if (!isOnBoard(table, cell)) return `${subject} is off the board.`;
    if (rows[cell.row][cell.column] !== null) return `${subject} also shows a clue.`;
    if (cell.mines > maxPerCell) {
      return `${subject} has ${cell.mines} bombs, but a cell holds at most ${maxPerCell}.`;
    }
    const index = indexOf(table.width, cell);
    if (table.isHole[index] === 1) return `${subject} is a hole.`;
    if (seen.has(index)) return `${subject} is listed twice.`;
    seen.add(index);
  }
  return undefined;
}

/** Checks all but the cells, which the solver checks as it reads them, to save a pass. */
export function readOutline(input: unknown): Result<UncheckedPosition> {
  const given = check(outline(), input, 'invalid-position', 'position');
  if (failed(given)) return given;
  const { mines, known } = given.right;
  const maxPerCell = given.right.maxPerCell ?? 1;
  const rows = readRows(given.right.rows);
  if (failed(rows)) return rows;

  const shape = readShape(input as ShapeSettings, sizeOf(rows.right), 'invalid-position');
  if (failed(shape)) return shape;
  const shown = shape.right.holes?.find(({ row, column }) => rows.right[row][column] !== null);
  if (shown) return invalid(`${cellName(shown)} is a hole, and must be written as covered.`);

  const position =
    maxPerCell === 1
      ? { mines, rows: rows.right, ...shape.right }
      : { mines, maxPerCell, rows: rows.right, ...shape.right };
  if (!known?.length) return succeed(position);
  const fault = faultIn(known, position);
  return fault === undefined ? succeed({ ...position, known }) : invalid(fault);
}

/** Checks that each cell is a clue or covered. */
export function readCells(unchecked: UncheckedPosition): Result<Position> {
  const { rows, maxPerCell = 1 } = unchecked;
  const highest = tableOfPosition(unchecked).mostNeighbours * maxPerCell;
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    for (let column = 0; column < cells.length; column++) {
      const found = cells[column];
      if (found === null || isClueValue(found, highest)) continue;
      const rule = `a clue from 0 to ${highest}, or covered (null in a list, "?" in text)`;
      const shown =
        typeof found === 'string' ? quote(found) : typeof found === 'number' ? found : typeof found;
      return invalid(`${cellName({ row, column })} must be ${rule}, not ${shown}.`);
    }
  }
  return succeed(unchecked as Position);
}

/** Turns unchecked input into a well-formed position. Whether a layout fits it is for the solver. */
export function readPosition(input: unknown): Result<Position> {
  const unchecked = readOutline(input);
  return failed(unchecked) ? unchecked : readCells(unchecked.right);
}
