import * as v from 'valibot';
import { columnName } from './cell-names';
import { emojiOf, faceText, type Diagram, type Face } from './diagram';
import type { TextOptions } from './game';
import { sizeOf, type Cell, type Grid, type Size } from './grid';
import type { Result } from './result';
import { check } from './schema';

/** Checks options from outside. Keys that it does not know are left out. */
export function readTextOptions(options: unknown): Result<TextOptions> {
  const schema = v.object({
    style: v.optional(v.picklist(['plain', 'emoji', 'spoilers'])),
    labels: v.optional(v.boolean()),
    player: v.optional(v.picklist([0, 1])),
  });
  return check(schema, options, 'invalid-config', 'text');
}

/** A board's cells as text, with the numbers to put after each row and below each column. */
export interface Drawing {
  readonly cells: Grid<string>;
  readonly counts?: Readonly<Record<'rows' | 'columns', readonly (number | string)[]>>;
  /** Whether every second row lies half a cell to the right. */
  readonly hexagons?: boolean;
}

function withCounts({ cells, counts }: Drawing): Grid<string> {
  if (!counts) return cells;
  const rows = cells.map((texts, row) => [...texts, String(counts.rows[row])]);
  return [...rows, counts.columns.map(String)];
}

function widest(rows: Grid<string>): number {
  return rows.reduce((most, texts) => Math.max(most, ...texts.map(({ length }) => length)), 1);
}

/** A board under its column letters and beside its row numbers. */
export function writeBoard(drawing: Drawing): string {
  const { width, height } = sizeOf(drawing.cells);
  const letters = Array.from({ length: width }, (_, column) => columnName(column));
  const rows = [letters, ...withCounts(drawing)];
  // With the space after it a hexagon takes an even number of columns, so that it has a half.
  const cellWidth = drawing.hexagons ? widest(rows) | 1 : widest(rows);
  const lines = rows.map((texts, line) => {
    const label = line >= 1 && line <= height ? String(line) : '';
    const padded = texts.map((text) => text.padStart(cellWidth));
    const indent = drawing.hexagons && line > 0 && line % 2 === 0 ? (cellWidth + 1) / 2 : 0;
    return [label.padStart(String(height).length) + ' '.repeat(indent), ...padded]
      .join(' ')
      .trimEnd();
  });
  return lines.join('\n');
}

/** These two characters after a digit turn it into an emoji. */
const keycap = '\uFE0F\u20E3';
const padding = '▫️';
const halfEmoji = '\u2002';

/** A zero-width space keeps two such letters from joining into a country's flag. */
const letterEmoji = (letter: string): string =>
  `${String.fromCodePoint(0x1f1e6 + letter.charCodeAt(0) - 'A'.charCodeAt(0))}\u200B`;

/** Puts a number before each of a board's rows, and letters above. A name such as AA is written downward. */
function withLabels(
  lines: readonly string[],
  { width, height }: Size,
  cellWidth: number,
): string[] {
  const margin = String(height).length;
  const depth = columnName(width - 1).length;
  const gap = cellWidth > 1 ? ' ' : '';
  const write = (text: string, length: number, emoji: (mark: string) => string): string =>
    padding.repeat(length - text.length) + text.replace(/./g, emoji);
  const headings = Array.from({ length: depth }, (_, place) =>
    Array.from({ length: width }, (_, column) =>
      write(columnName(column).padStart(depth)[place].trim(), cellWidth, letterEmoji),
    ).join(gap),
  );
  return [...headings, ...lines].map((line, index) => {
    const row = index - depth + 1;
    const label = row >= 1 && row <= height ? String(row) : '';
    return write(label, margin, (digit) => digit + keycap) + gap + line;
  });
}

function writeEmoji(
  faces: Grid<Face>,
  drawing: Drawing,
  isHidden: (cell: Cell) => boolean,
  labels: boolean,
): string {
  const rows = withCounts(drawing);
  // Every cell is as wide as the widest, so that columns line up and a spoiler's size tells nothing.
  const cellWidth = widest(rows);
  const write = (text: string, cell: Cell): string => {
    const face = faces.at(cell.row)?.at(cell.column);
    const emoji =
      padding.repeat(cellWidth - text.length) +
      text.replace(/./g, (mark) => (face && /\D/.test(mark) ? emojiOf(face) : mark + keycap));
    return face && face.kind !== 'hole' && isHidden(cell) ? `||${emoji}||` : emoji;
  };
  const lines = rows.map(
    (texts, row) =>
      (drawing.hexagons && row % 2 === 1 ? halfEmoji.repeat(cellWidth) : '') +
      texts.map((text, column) => write(text, { row, column })).join(cellWidth > 1 ? ' ' : ''),
  );
  return (labels ? withLabels(lines, sizeOf(faces), cellWidth) : lines).join('\n');
}

/** @param isShown - Whether a cell is left in sight when spoilers hide the rest. */
export function writeDiagram(
  { faces, counts, shape }: Diagram,
  { style = 'plain', labels = false }: TextOptions,
  isShown = ({ row, column }: Cell): boolean => faces[row][column].given === true,
): string {
  const totals = counts && {
    rows: counts.rows.map(({ total }) => total),
    columns: counts.columns.map(({ total }) => total),
  };
  const drawing = {
    cells: faces.map((row) => row.map(faceText)),
    counts: totals ?? undefined,
    hexagons: shape?.hexagons,
  };
  if (style === 'plain') return writeBoard(drawing);
  return writeEmoji(faces, drawing, (cell) => style === 'spoilers' && !isShown(cell), labels);
}
