import { stripVTControlCharacters } from 'node:util';
import { columnName, type Cell, type Size } from '@gridops/engine';
import { widthOf } from '@gridops/terminal/text';
import { paint, type Style } from './colour';

/** What one place on a printed board shows. The text alone tells it apart, without its colour. */
export interface Glyph {
  readonly text: string;
  readonly style?: Style;
}

interface GridOptions {
  /** Characters for each cell, its gap included. */
  readonly pitch?: number;
  /** Whether every second row lies half a cell to the right. The pitch is then made even. */
  readonly hexagons?: boolean;
  /** Each has a glyph to the right of every row, and one below every column. */
  readonly borders?: readonly { rows: readonly Glyph[]; columns: readonly Glyph[] }[];
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function windowWidth(): number {
  return process.stdout.isTTY ? process.stdout.columns || 80 : Infinity;
}

/**
 * A board under its column letters and beside its row numbers. One too wide for the window is cut
 * into bands, one below the other, since wrapped rows cannot be read.
 */
export function drawGrid(
  { width, height }: Size,
  glyphAt: (cell: Cell) => Glyph,
  { pitch: least = 2, hexagons = false, borders = [] }: GridOptions = {},
): string[] {
  const pitch = hexagons ? least + (least % 2) : least;
  const indent = (row: number): string => (hexagons && row % 2 === 1 ? ' '.repeat(pitch / 2) : '');
  const margin = String(height).length;
  const draw = ({ text, style }: Glyph): string =>
    ' '.repeat(Math.max(pitch - text.length, 0)) + paint(style, text);
  const line = (label: string, glyphs: readonly Glyph[], before: string): string =>
    `${paint('dim', label.padStart(margin))} ${before}${glyphs.map(draw).join('')}`;

  // A name too wide for its column, such as AA, is written downward.
  const longest = columnName(width - 1).length;
  const headings: ((name: string) => string)[] =
    longest < pitch
      ? [(name) => name]
      : upTo(longest).map((place) => (name) => name.padStart(longest)[place]);

  const drawBand = (columns: readonly number[]): string[] => {
    const across = (glyphOf: (column: number) => Glyph, label = '', before = ''): string =>
      line(label, columns.map(glyphOf), before);
    return [
      ...headings.map((partOf) =>
        across((column) => ({ text: partOf(columnName(column)), style: 'dim' })),
      ),
      ...upTo(height).map(
        (row) =>
          across((column) => glyphAt({ row, column }), String(row + 1), indent(row)) +
          ` ${borders.map(({ rows }) => draw(rows[row])).join('')}`,
      ),
      ...borders.map((border) => across((column) => border.columns[column])),
    ].map((text) => text.trimEnd());
  };

  const room = windowWidth() - margin - 2 - borders.length * pitch - indent(1).length;
  const bands = Math.ceil(width / Math.max(Math.min(Math.floor(room / pitch), width), 1));
  const perBand = Math.ceil(width / bands);
  return upTo(bands).flatMap((band) => [
    ...(band > 0 ? [''] : []),
    ...drawBand(upTo(width).slice(band * perBand, (band + 1) * perBand)),
  ]);
}

const shownWidth = (text: string): number => widthOf(stripVTControlCharacters(text));

function pad(text: string, width: number): string {
  return ' '.repeat(Math.max(width - shownWidth(text), 0));
}

const widest = (lines: readonly string[]): number =>
  lines.reduce((most, line) => Math.max(most, shownWidth(line)), 0);

/** Two blocks of lines next to each other, or one above the other if the window is too narrow. */
export function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  const indent = widest(left) + 4;
  if (indent + widest(right) > windowWidth()) return [...left, '', ...right];
  return upTo(Math.max(left.length, right.length)).map((row) => {
    const start = left.at(row) ?? '';
    return row < right.length ? start + pad(start, indent) + right[row] : start;
  });
}

/** A paragraph broken between words, into lines that fit the window. */
export function wrap(paragraph: string): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && shownWidth(longer) <= windowWidth()) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Rows of text in columns, aligned by their width on screen. `right` lists the columns of figures. */
export function drawColumns(
  rows: readonly (readonly string[])[],
  right: readonly number[] = [],
): string[] {
  const widths = rows[0].map((_, column) => widest(rows.map((row) => row[column])));
  return rows.map((row) =>
    row
      .map((text, column) => {
        const gap = pad(text, widths[column]);
        return right.includes(column) ? gap + text : text + gap;
      })
      .join('  ')
      .trimEnd(),
  );
}
