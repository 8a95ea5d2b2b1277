import * as v from 'valibot';
import { columnName } from './cell-names';
import type { TextOptions, TextStyle } from './game';
import { sizeOf, type Cell, type Grid } from './grid';
import type { Result } from './result';
import { check } from './schema';

/** Checks options from outside. Keys that it does not know are left out. */
export function readTextOptions(options: unknown): Result<TextOptions> {
  const schema = v.object({
    style: v.optional(v.picklist(['plain', 'emoji', 'spoilers'])),
    player: v.optional(v.picklist([0, 1])),
  });
  return check(schema, options, 'invalid-config', 'text');
}

/** A board as a game describes it, ready to be written in any style. */
export interface Drawing {
  /** What each cell shows, in a few ASCII characters. */
  readonly cells: Grid<string>;
  /** The emoji for each of those characters, digits apart. */
  readonly emoji: Readonly<Record<string, string>>;
  /** Numbers to put after each row and below each column. */
  readonly counts?: Readonly<Record<'rows' | 'columns', readonly (number | string)[]>>;
  /** Whether a cell is left in sight when spoilers hide the rest. */
  readonly isShown?: (cell: Cell) => boolean;
}

function withCounts({ cells, counts }: Drawing): Grid<string> {
  if (!counts) return cells;
  const rows = cells.map((texts, row) => [...texts, String(counts.rows[row])]);
  return [...rows, counts.columns.map(String)];
}

function widest(rows: Grid<string>): number {
  return rows.reduce((most, texts) => Math.max(most, ...texts.map(({ length }) => length)), 1);
}

function plainLines(drawing: Drawing): string[] {
  const { width, height } = sizeOf(drawing.cells);
  const letters = Array.from({ length: width }, (_, column) => columnName(column));
  const rows = [letters, ...withCounts(drawing)];
  const cellWidth = widest(rows);
  return rows.map((texts, line) => {
    const label = line >= 1 && line <= height ? String(line) : '';
    const padded = texts.map((text) => text.padStart(cellWidth));
    return [label.padStart(String(height).length), ...padded].join(' ');
  });
}

/** These two characters after a digit turn it into an emoji. */
const keycap = '\uFE0F\u20E3';
const padding = '▫️';

function emojiLines(drawing: Drawing, spoilers: boolean): string[] {
  const { cells, emoji, isShown } = drawing;
  const { width, height } = sizeOf(cells);
  const rows = withCounts(drawing);
  // Every cell is as wide as the widest, so that columns line up and a spoiler's size tells nothing.
  const cellWidth = widest(rows);
  const toEmoji = (text: string): string =>
    padding.repeat(cellWidth - text.length) +
    text.replace(/./g, (symbol) => (symbol in emoji ? emoji[symbol] : symbol + keycap));
  const isHidden = (cell: Cell): boolean =>
    spoilers && cell.row < height && cell.column < width && !isShown?.(cell);

  return rows.map((texts, row) =>
    texts
      .map((text, column) => (isHidden({ row, column }) ? `||${toEmoji(text)}||` : toEmoji(text)))
      .join(cellWidth > 1 ? ' ' : ''),
  );
}

export function writeBoard(drawing: Drawing, style: TextStyle = 'plain'): string {
  const lines = style === 'plain' ? plainLines(drawing) : emojiLines(drawing, style === 'spoilers');
  return lines.join('\n');
}
