import type { Cell, Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { forEachCell, grown, type Area } from '../../area';
import { contoursOver } from '../../art/contours';
import { gridLines } from '../../art/grid-lines';
import { outline } from '../../art/outline';

const clueColours = [1, 2, 3, 4, 5, 6, 7, 8].map((clue) => `clue-${clue}` as const);
/** Each is set in minefield.css. */
export const colourNames = [
  ...(['water', 'shoal', 'surf', 'cliff', 'land', 'coast'] as const),
  ...(['chequers', 'contours', 'lines', 'pressed', 'high'] as const),
  ...clueColours,
];
export type Colours = Record<(typeof colourNames)[number], string>;

export const shoreRounding = 0.3125;
export const isLand = ({ kind }: Square): boolean => kind !== 'clue' && kind !== 'exploded';

/** The square at a place. Past the board's edge, the nearest square stands in. */
function squareNear(board: Grid<Square>, row: number, column: number): Square {
  const squares = board[Math.max(0, Math.min(row, board.length - 1))];
  return squares[Math.max(0, Math.min(column, squares.length - 1))];
}

interface Style {
  readonly colours: Colours;
  readonly fontFamily: string;
  /** A cell's side in the canvas's pixels, and in CSS pixels. */
  readonly side: number;
  readonly cellSize: number;
}

/** Paints the parts of a minefield. Lengths are in cells. */
export class Brush {
  readonly #pen: CanvasRenderingContext2D;
  readonly #style: Style;
  /** One CSS pixel, rounded to the screen's. */
  readonly #pixel: number;
  /** How far a clue's baseline is below the middle of its cell, as a share of the font's size. */
  readonly #baseline: number;

  constructor(pen: CanvasRenderingContext2D, style: Style) {
    [this.#pen, this.#style] = [pen, style];
    this.#pixel = Math.max(Math.round(style.side / style.cellSize), 1) / style.side;
    pen.scale(style.side, style.side);
    pen.lineJoin = 'round';
    pen.textAlign = 'center';
    pen.font = this.#font(0.62);
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText('0');
    this.#baseline = (ascent - descent) / 2 / (0.62 * style.side);
  }

  /** Clears an area, and keeps `paint` inside it. */
  within({ top, left, width, height }: Area, paint: () => void): void {
    const pen = this.#pen;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    pen.clearRect(left, top, width, height);
    paint();
    pen.restore();
  }

  /** Covered cells are land. Two bands of shallows follow the shore, as on an engraved chart. */
  ground(board: Grid<Square>, area: Area): void {
    const [pen, { colours }] = [this.#pen, this.#style];
    const landAt = (row: number, column: number): boolean => isLand(squareNear(board, row, column));
    // The margin lets shores run on out of the area, and off the edge of the board.
    const coast = new Path2D(outline(grown(area, 2), landAt, shoreRounding));
    this.#stroke(coast, colours.shoal, 1.9);
    this.#stroke(coast, colours.surf, 0.8);
    pen.save();
    pen.translate(0, 0.08);
    this.#fill(coast, colours.cliff);
    pen.restore();
    this.#fill(coast, colours.land);
    this.#stroke(coast, colours.coast, 0.045);

    pen.save();
    pen.clip(coast);
    pen.fillStyle = colours.chequers;
    forEachCell(area, ({ row, column }) => {
      if ((row + column) % 2 === 0) pen.fillRect(column, row, 1, 1);
    });
    for (const lines of contoursOver(area)) this.#stroke(lines, colours.contours, 0.025);
    pen.restore();

    pen.save();
    pen.translate(-this.#pixel / 2, -this.#pixel / 2);
    this.#stroke(new Path2D(gridLines(grown(area, 1))), colours.lines, this.#pixel);
    pen.restore();
  }

  /** A cell of the classic theme: a bevelled button, or the flat square that it leaves. */
  button({ row, column }: Cell, raised: boolean): void {
    const [pen, { colours, cellSize }] = [this.#pen, this.#style];
    const box = (colour: string, x: number, y: number, width: number, height: number): void => {
      pen.fillStyle = colour;
      pen.fillRect(column + x, row + y, width, height);
    };
    const edge = this.#pixel * (raised ? Math.max(2, Math.round(0.09 * cellSize)) : 1);
    box(colours.coast, 0, 0, 1, 1);
    if (raised) {
      box('#fff', 0, 0, 1, edge);
      box('#fff', 0, 0, edge, 1);
      box(colours.land, edge, edge, 1 - 2 * edge, 1 - 2 * edge);
    } else box(colours.water, edge, edge, 1 - edge, 1 - edge);
  }

  clue({ row, column }: Cell, clue: number): void {
    const [pen, { colours, side }] = [this.#pen, this.#style];
    const isHigh = clue > clueColours.length;
    const size = isHigh ? 0.52 : 0.62;
    pen.save();
    if (isHigh) {
      const disc = new Path2D();
      disc.arc(column + 0.5, row + 0.5, 0.445, 0, 2 * Math.PI);
      this.#fill(disc, colours.high);
      pen.font = this.#font(size);
    }
    pen.fillStyle = isHigh ? colours.water : colours[clueColours[clue - 1]];
    // Text is set at its real size, so that it is hinted.
    pen.scale(1 / side, 1 / side);
    const baseline = Math.round((row + 0.5 + this.#baseline * size) * side);
    pen.fillText(String(clue), (column + 0.5) * side, baseline);
    pen.restore();
  }

  /** The light on the cell under the mouse. */
  glow({ row, column }: Cell): void {
    const patch = new Path2D();
    patch.roundRect(column, row, 1, 1, 0.18);
    this.#fill(patch, 'rgb(255 255 255 / 35%)');
  }

  /** A cell that is held down, in the shadow of its upper edge. */
  dent({ row, column }: Cell): void {
    const patch = new Path2D();
    patch.roundRect(column + 0.03, row + 0.03, 0.94, 0.94, 0.17);
    this.#fill(patch, this.#style.colours.pressed);
    const shadow = this.#pen.createLinearGradient(0, row, 0, row + 7 * this.#pixel);
    shadow.addColorStop(0, 'rgb(0 0 0 / 35%)');
    shadow.addColorStop(1, 'transparent');
    this.#fill(patch, shadow);
  }

  #font(size: number): string {
    return `700 ${size * this.#style.side}px ${this.#style.fontFamily}`;
  }

  #fill(shape: Path2D, colour: string | CanvasGradient): void {
    this.#pen.fillStyle = colour;
    this.#pen.fill(shape);
  }

  #stroke(shape: Path2D, colour: string, width: number): void {
    this.#pen.strokeStyle = colour;
    this.#pen.lineWidth = width;
    this.#pen.stroke(shape);
  }
}
