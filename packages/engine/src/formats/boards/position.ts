import { isTypedPuzzle } from '../../battleship/typed/parse';
import { cellName } from '../../core/cell-names';
import type { Cell, Grid } from '../../core/grid';
import { failed, type Result } from '../../core/result';
import { counted, describe, quote, readJson } from '../../core/text';
import { readPosition as checkPosition, type Position } from '../../minesweeper/solver/position';
import { contentOf, type Input } from '../input';
import { attempt, orRefuse, refuse } from '../refusal';
import { isBoardFile, readSection } from './board-file';
import type { Count } from './facts';
import { isFlag, isMark } from './marks';
import { findBoard, type Pasted } from './pasted';
import { cluesOf, decideMarks } from './unclear-marks';

/** What a reader may be told beside its input. */
export interface ReadOptions {
  /** The bombs on the whole board, flagged or not, for a position whose text lacks their number. */
  readonly mines?: number;
}

/** A Minesweeper position, with what else its text showed. */
export interface PastedPosition {
  readonly position: Position;
  /** The cells that were marked as bombs. Flags are no evidence, so in `position` they are covered. */
  readonly flags: readonly Cell[];
  /** Sentences on anything that had to be decided, such as what a dot means, to show beside the board. */
  readonly notes: readonly string[];
}

export function cellsWhere(
  marks: Grid<string>,
  test: (mark: string, cell: Cell) => boolean,
): Cell[] {
  return marks.flatMap((line, row) =>
    line.flatMap((mark, column) => (test(mark, { row, column }) ? { row, column } : [])),
  );
}

export function givenMines(options: ReadOptions | undefined): number | undefined {
  const { mines } = Object(options) as { mines?: unknown };
  if (mines === undefined) return undefined;
  if (typeof mines === 'number' && Number.isSafeInteger(mines) && mines >= 0) return mines;
  refuse(`The number of bombs must be a whole number, not ${describe(mines)}.`, undefined, 'mines');
}

const refuseCount = (message: string): never => refuse(message, undefined, 'mines');

/** A count on a line of its own binds. One in a sentence gives way to it, and to the caller's. */
function chooseCount(
  counts: readonly Count[],
  flagged: number,
  given?: number,
): { mines?: number; notes: string[] } {
  const firm = counts.filter(({ phrase }) => phrase === undefined);
  const heeded = firm.length > 0 || given !== undefined ? firm : counts;
  const totals = [...new Set(heeded.map(({ mines, left }) => mines + (left ? flagged : 0)))];
  if (given !== undefined && totals.length > 0 && !totals.includes(given))
    refuseCount(`The text gives ${counted(totals[0], 'bomb')}, not ${given}.`);
  if (given !== undefined || totals.length === 0) return { mines: given, notes: [] };
  if (totals.length > 1)
    refuseCount(`The text gives both ${totals[0]} and ${totals[1]} as the number of bombs.`);
  const [{ phrase, left, mines }] = heeded;
  const notes = phrase === undefined ? [] : [`The number of bombs is taken from ${quote(phrase)}.`];
  if (left && flagged > 0)
    notes.push(`With ${mines} left and ${flagged} flagged, there are ${totals[0]} in all.`);
  return { mines: totals[0], notes };
}

/** No clue, but a mark for a miss among others, or hits among water. */
const isShotGrid = (used: readonly string[]): boolean =>
  used.length > 1 &&
  !used.some((mark) => /\d/.test(mark)) &&
  used.some((mark) => /^[oOM~⚪🌊🚢]$/u.test(mark));

export function positionOf({ marks, counts }: Pasted, given?: number): PastedPosition {
  const used = [...new Set(marks.flat())];
  if (isShotGrid(used))
    refuse(
      'This looks like a Battleship grid, which does not give the fleet or what has sunk. Enter it on the analysis screen, or as JSON.',
    );
  const stray = used.find((mark) => !isMark(mark));
  if (stray !== undefined) {
    const [cell] = cellsWhere(marks, (mark) => mark === stray);
    refuse(
      `${cellName(cell)} must be a clue from 0 to 8, F for a flag or ? for a covered cell, not ${quote(stray)}.`,
    );
  }
  const marked = cellsWhere(marks, isFlag);
  const { zero, notes } = decideMarks(marks, used, chooseCount(counts, marked.length, given).mines);
  const flagged = marked.filter(({ row, column }) => marks[row][column] !== zero);
  const count = chooseCount(counts, flagged.length, given);
  const mines =
    count.mines ?? refuseCount('The position does not say how many bombs the board has.');
  const position = orRefuse(checkPosition({ mines, rows: cluesOf(marks, zero) }));
  return { position, flags: flagged, notes: [...notes, ...count.notes] };
}

/** The JSON object that a text is, or holds in a code fence. */
export function jsonIn(text: string): string | undefined {
  const fenced = text.split('```', 2).at(1)?.replace(/^\w+/, '') ?? '';
  const body = (text.trimStart().startsWith('{') ? text : fenced).trim();
  // Braces may also hold a program's rows, and another program's object may hold its board.
  const isList =
    /^\{\s*([{\d'-]|"[^"]*"\s*,)/.test(body) || /"(board|grid)": ?\[\s*[["]/.test(body);
  return body.startsWith('{') && !isList ? body : undefined;
}

export function positionOfJson(json: object, given?: number): PastedPosition {
  const { mines = given } = json as { mines?: unknown };
  if (mines === undefined && 'rows' in json)
    refuseCount('The position does not say how many bombs the board has.');
  const position = orRefuse(checkPosition({ ...json, mines }));
  chooseCount([{ mines: position.mines, left: false }], 0, given);
  return { position, flags: [], notes: [] };
}

export const objectIn = (json: string): object =>
  orRefuse(readJson(json, 'invalid-position', 'position')) as object;

/**
 * Reads a Minesweeper position as people paste it: among prose or in a code fence, with its cells run
 * together or parted, in any of the usual marks or in emoji. It also reads JSON, `.mine` and `.board`.
 * If the number of bombs is missing or in doubt, the error has the `field` `mines`.
 *
 * @example
 * ```ts
 * const { position, notes } = orThrow(readPosition('.1xx\n.2*x\n.2xx', { mines: 3 }));
 * ```
 */
export function readPosition(input: Input, options?: ReadOptions): Result<PastedPosition> {
  return attempt('invalid-position', () => {
    const [text, given] = [contentOf(input), givenMines(options)];
    if (typeof text !== 'string') refuse('A position must be text.');
    const json = jsonIn(text);
    if (json) return positionOfJson(objectIn(json), given);
    if (isBoardFile(text)) return positionOf(readSection(text, 'view'), given);
    const read = attempt('invalid-position', () => positionOf(findBoard(text), given));
    if (failed(read) && read.left.field !== 'mines' && isTypedPuzzle(text))
      refuse('This looks like a Battleship solitaire puzzle, and no Minesweeper position.');
    return orRefuse(read);
  });
}
