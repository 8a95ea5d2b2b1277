import { neighbours } from '../../core/adjacency';
import { sizeOf, type Grid, type Size } from '../../core/grid';
import { checkSize } from '../mines';
import { blank, empties, isClue } from './marks';

// How the lines of a board are cut into cells.

/** Spreadsheets and numeric libraries write 1 as `1.0`. */
function withoutDecimals(line: string): string {
  if (!line.includes('.')) return line;
  const words = line.match(/[^\s,;[\]]+/g) ?? [];
  const areCells = words.length > 1 && words.every((word) => /^(-?\d\.0*|[^.])$/u.test(word));
  return areCells ? line.replace(/\.0*/g, '') : line;
}

/** A line without the brackets and quotes of a list in a program. */
function inner(written: string): string {
  const line = withoutDecimals(written);
  const boxed = line.trim();
  if (/^(\[[^[\]]{1,3}\] ?){2,}$/u.test(boxed)) return boxed.slice(1, -1).replace(/\] ?\[/g, '|');
  const listed = /^[[(]/.test(boxed) ? boxed.replace(/^[[( ]+|(?<![\]), ])[\]), ]+$/g, '') : line;
  return listed.replace(/^\s*(["'])([^"']*)\1,?\s*$/, '$2').replace(/["'`]/g, '');
}

/** A bar at the same end of every line is a frame. */
function unframed(lines: readonly string[]): readonly string[] {
  return [/^ *\|/, /\| *$/].reduce(
    (rest, side) =>
      rest.every((line) => side.test(line)) ? rest.map((line) => line.replace(side, '')) : rest,
    lines,
  );
}

const separator = /[\t,;|]/;

/** The marks in a line, whatever parts them. */
export function marksIn(line: string): string[] {
  const words = inner(line).match(/[^\s,;|]+/g) ?? [];
  // Where cells are parted, a longer word is one mark, be it `-1` or a mistake.
  const single = words.filter((word) => word === '-1' || Array.from(word).length === 1);
  const isParted = words.length > 1 && single.length * 2 >= words.length;
  const isGrouped = words.some(
    (word) => word.length > 2 || (/[^\d-]/.test(word) && !single.includes(word)),
  );
  return isParted && !isGrouped ? words : Array.from(words.join(''));
}

const isWritten = (mark: string): boolean => mark !== blank;

export const hasBlank = (cells: Grid<string>): boolean => cells.some((row) => row.includes(blank));

/** Cells between separators, where an empty one is a cell too. */
function fieldsOf(lines: readonly string[], stated?: Size): Grid<string> | undefined {
  const fieldsIn = (line: string): string[] => line.split(separator);
  const rows = lines.map((line) => fieldsIn(line).map((field) => field.trim() || blank));
  if (rows.some((row) => row.length < 2 || row.some((field) => field.length > 2))) return undefined;
  if (rows.every((row) => row.length === stated?.width)) return rows;

  // Empty fields at the ends of all rows are indentation or padding, unless the board needs them:
  // it has others, or they are its only zeros, or its only covered cells.
  const written = rows.map((row) =>
    row.slice(row.findIndex(isWritten), row.findLastIndex(isWritten) + 1),
  );
  const used = [...new Set(written.flat())];
  const isRagged = written.some((row) => row.length !== written[0].length);
  const ends = written.flatMap((row, at) => [
    ...(isWritten(rows[at][0]) ? [] : row.slice(0, 1)),
    ...(isWritten(rows[at][rows[at].length - 1]) ? [] : row.slice(-1)),
  ]);
  const areZeros = ends.every(isClue) && !used.some((mark) => mark === '0' || empties.has(mark));
  const areCovered = used.every(isClue) && used.some((mark) => mark > '1');
  const isAligned = rows.every((row) => row.findIndex(isWritten) === rows[0].findIndex(isWritten));
  return used.includes(blank) || isRagged || !isAligned || areZeros || areCovered ? rows : written;
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** Cells by their place in the line, for a board whose zeros are spaces. */
function alignedCells(lines: readonly string[], stated?: Size): string[][] | undefined {
  const rows = lines.map((line) => Array.from(line.trimEnd()));
  if (rows.some((row) => row.includes('0'))) return undefined;
  const places = [
    ...new Set(rows.flatMap((row) => row.flatMap((mark, at) => (isWritten(mark) ? [at] : [])))),
  ];
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const pitch = places.reduce((divisor, at) => greatestDivisor(divisor, at - first), 0) || 1;
  const written = (last - first) / pitch + 1;

  // A margin of four is a code block's. A narrower one is zeros, if only clues lie beside it.
  const bordersZeros = rows.every((row) => !isWritten(row[first] ?? blank) || isClue(row[first]));
  const hasOtherZeros = rows.some((row) =>
    row.some((mark) => isWritten(mark) && empties.has(mark)),
  );
  const room = Math.floor((stated ? first : hasOtherZeros ? 0 : first % 4) / pitch);
  const margin = bordersZeros
    ? Math.min(room, Math.max((stated?.width ?? Infinity) - written, 0))
    : 0;
  const width = Math.max(margin + written, stated?.width ?? 0);
  checkSize({ width, height: rows.length });
  const cells = rows.map((row) =>
    Array.from({ length: width }, (_, column) => row[first + (column - margin) * pitch] ?? blank),
  );
  const isOpen = (mark: string): boolean => mark === blank || isClue(mark);
  const isFlooded = (mark: string, row: number, column: number): boolean =>
    mark !== blank ||
    neighbours(sizeOf(cells), { row, column }).every((next) =>
      isOpen(cells[next.row][next.column]),
    );
  const fits = cells.every((marks, row) =>
    marks.every((mark, column) => isFlooded(mark, row, column)),
  );
  return fits && hasBlank(cells) ? cells : undefined;
}

/** The marks of a board's lines. The rows may differ in length. */
export function cellsOf(lines: readonly string[], stated?: Size): Grid<string> {
  const plain = lines.map(marksIn);
  checkSize({ width: Math.max(...plain.map((row) => row.length), 1), height: plain.length });
  const isAsStated = plain.every((row) => row.length === stated?.width);
  if (isAsStated) return plain;
  const bare = lines.map(inner);
  const fillsWidth = bare.every((line) => line.split('|').length === stated?.width);
  const inside = fillsWidth ? bare : unframed(bare);
  const isSeparated = inside.some((line) => separator.test(line));
  return (isSeparated ? fieldsOf(inside, stated) : alignedCells(inside, stated)) ?? plain;
}
