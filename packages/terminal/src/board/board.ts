import { columnName, type Cell, type Line, type Size } from '@gridops/engine';
import type { Area, Canvas } from '../tty/canvas';
import type { Click } from '../tty/input';
import type { Colour, Style } from '../tty/style';
import { theme } from '../ui/theme';
import type { Cursor } from './cursor';

/** What one cell shows: a character or two, which tell it from the others even without colour. */
export interface Tile {
  readonly text: string;
  readonly style: Style;
  /** Its background under the cursor, if not white. */
  readonly lit?: Colour;
}

/** Columns for each cell. A hexagon's are even, so that a row can lie half a cell over. */
export type CellWidth = 2 | 3 | 4;

export interface BoardPicture {
  tile(cell: Cell, cellWidth: CellWidth): Tile;
  /** Whether the cursor is drawn. The board scrolls with it either way. */
  readonly cursor: boolean;
  /** Shown to the right of each row, and below each column. */
  readonly counts?:
    { readonly rows: readonly Tile[]; readonly columns: readonly Tile[] } | undefined;
  readonly onClick?: ((cell: Cell, button: Click['button']) => void) | undefined;
  readonly onDrag?: (cell: Cell) => void;
  /** A click on a line's count. */
  readonly onCount?: (line: Line) => void;
}

/** How a board fits some room. */
export interface Fit extends Size {
  readonly cellWidth: CellWidth;
  /** The cells on show. */
  readonly window: Size;
  /** The columns and rows that the labels take. */
  readonly left: number;
  readonly top: number;
}

const cursorStyle: Style = { ink: 'black', paper: 'white', bold: true, mono: 'inverse' };

function scrolled(
  start: number,
  cursor: number,
  shown: number,
  all: number,
  margin: number,
): number {
  const around = Math.min(margin, Math.floor((shown - 1) / 2));
  const following = Math.max(Math.min(start, cursor - around), cursor + around + 1 - shown);
  return Math.max(Math.min(following, all - shown), 0);
}

/** A grid with its labels and cursor. Where it does not fit, it scrolls to follow the cursor. */
export class Board {
  readonly #cursor: Cursor;
  readonly #isCounted: () => boolean;
  #corner: Cell | null = null;

  /** @param isCounted - Whether its lines have counts, which in a game for two come with the battle. */
  constructor(cursor: Cursor, isCounted = (): boolean => false) {
    this.#cursor = cursor;
    this.#isCounted = isCounted;
  }

  fit(room: Size): Fit {
    const { width, height, hexagons } = this.#cursor.size;
    const left = Math.max(String(height).length, 2) + 1;
    const [right, bottom] = this.#isCounted() ? [3, 1] : [hexagons ? 3 : 1, 0];
    const wide = hexagons ? 4 : 3;
    const cellWidth = left + wide * width + right <= room.width ? wide : 2;
    // A name too wide for its column, such as AA, is written downward.
    const top = columnName(width - 1).length < cellWidth ? 1 : 2;
    const window = {
      width: Math.min(width, Math.floor((room.width - left - right) / cellWidth)),
      height: Math.min(height, room.height - top - bottom),
    };
    const extent = {
      width: left + cellWidth * window.width + right,
      height: top + window.height + bottom,
    };
    return { ...extent, cellWidth, window, left, top };
  }

  #scroll({ window }: Fit): Cell {
    const cursor = this.#cursor.cell;
    const margin = this.#corner ? this.#cursor.margin : Infinity;
    const { row, column } = this.#corner ?? cursor;
    return (this.#corner = {
      row: scrolled(row, cursor.row, window.height, this.#cursor.size.height, margin),
      column: scrolled(column, cursor.column, window.width, this.#cursor.size.width, margin),
    });
  }

  /** Draws the board with its top left at a point. */
  draw(canvas: Canvas, at: Pick<Area, 'x' | 'y'>, fit: Fit, picture: BoardPicture): void {
    const { cellWidth, window, left, top } = fit;
    const corner = this.#scroll(fit);
    const cells = {
      x: at.x + left,
      y: at.y + top,
      width: cellWidth * window.width,
      height: window.height,
    };
    const cursor = picture.cursor ? this.#cursor.cell : null;
    const xOf = (column: number, row = 0): number =>
      cells.x + cellWidth * (column - corner.column) + this.#indent(row, fit);
    const yOf = (row: number): number => cells.y + row - corner.row;
    const spaced = (text: string): string => text.padStart(2).padEnd(cellWidth);

    for (let column = corner.column; column < corner.column + window.width; column++) {
      const name = columnName(column);
      const style = column === cursor?.column ? theme.key : theme.quiet;
      canvas.write(xOf(column), cells.y - 1, spaced(top === 1 ? name : name.slice(-1)), style);
      if (top === 2) canvas.write(xOf(column) + 1, at.y, name.slice(0, -1), theme.quiet);
      const count = picture.counts?.columns[column];
      if (count) canvas.write(xOf(column), cells.y + cells.height, spaced(count.text), count.style);
    }
    for (let row = corner.row; row < corner.row + window.height; row++) {
      const number = String(row + 1);
      canvas.write(
        cells.x - 1 - number.length,
        yOf(row),
        number,
        row === cursor?.row ? theme.key : theme.quiet,
      );
      for (let column = corner.column; column < corner.column + window.width; column++) {
        const { text, style } = picture.tile({ row, column }, cellWidth);
        canvas.write(xOf(column, row), yOf(row), spaced(text), style);
      }
      const count = picture.counts?.rows[row];
      if (count) canvas.write(cells.x + cells.width, yOf(row), count.text.padStart(2), count.style);
    }
    if (cursor) {
      const { text, lit = 'white' } = picture.tile(cursor, cellWidth);
      // Between narrow cells, the closing bracket borrows a column that the next cell may need.
      const next = { ...cursor, column: Math.min(cursor.column + 1, this.#cursor.size.width - 1) };
      const crowded =
        text.length > 1 || (cellWidth === 2 && picture.tile(next, cellWidth).text.length > 1);
      const shown = crowded ? spaced(text) : `[${text}]`;
      canvas.write(xOf(cursor.column, cursor.row), yOf(cursor.row), shown, {
        ...cursorStyle,
        paper: lit,
      });
    }

    this.#answerMouse(canvas, cells, corner, fit, picture);
    this.#drawScrollArrows(canvas, cells, corner, fit);
  }

  #indent(row: number, { cellWidth }: Fit): number {
    return this.#cursor.size.hexagons && row % 2 === 1 ? cellWidth / 2 : 0;
  }

  #answerMouse(canvas: Canvas, cells: Area, corner: Cell, fit: Fit, picture: BoardPicture): void {
    const react = ({ x, y, button }: Click): void => {
      const row = corner.row + y - cells.y;
      const across = x - cells.x - this.#indent(row, fit);
      const column = corner.column + Math.floor(across / fit.cellWidth);
      const [isBeside, isBelow] = [
        across < 0 || across >= cells.width,
        y >= cells.y + cells.height,
      ];
      if (button.startsWith('wheel')) this.#page(button === 'wheel-up' ? -3 : 3, 0, fit);
      else if (!isBeside && !isBelow) {
        if (button === 'drag') picture.onDrag?.({ row, column });
        else picture.onClick?.({ row, column }, button);
      } else if (button === 'left' && isBeside !== isBelow)
        picture.onCount?.(
          isBeside ? { axis: 'row', index: row } : { axis: 'column', index: column },
        );
    };
    const [right, bottom] = picture.onCount ? [2, 1] : [this.#indent(1, fit), 0];
    const area = { ...cells, width: cells.width + right, height: cells.height + bottom };
    canvas.onClick(area, react, { drags: true });
  }

  /** Slides the window, and the cursor with it. */
  #page(rows: number, columns: number, { window }: Fit): void {
    const { row, column } = this.#corner ?? this.#cursor.cell;
    if (window.width === this.#cursor.size.width && window.height === this.#cursor.size.height)
      return;
    this.#corner = { row: row + rows, column: column + columns };
    this.#cursor.moveBy(rows, columns);
  }

  #drawScrollArrows(canvas: Canvas, cells: Area, corner: Cell, fit: Fit): void {
    const { width, height } = fit.window;
    const edge = cells.x - fit.left + fit.width - 1;
    const arrows = [
      ['◂', corner.column > 0, cells.x - 2, cells.y - 1, 0, -1],
      ['▸', corner.column + width < this.#cursor.size.width, edge, cells.y - 1, 0, 1],
      ['▴', corner.row > 0, edge, cells.y, -1, 0],
      ['▾', corner.row + height < this.#cursor.size.height, edge, cells.y + height - 1, 1, 0],
    ] as const;
    for (const [arrow, more, x, y, down, across] of arrows) {
      if (!more) continue;
      canvas.write(x, y, arrow, theme.key);
      canvas.onClick({ x, y, width: 1, height: 1 }, () => {
        this.#page(down * Math.ceil(height / 2), across * Math.ceil(width / 2), fit);
      });
    }
  }
}
