import type { Cell, Grid } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { forEachCell, grown, isWithin, wholeOf, type Area } from '../../area';
import { contoursOver } from '../../art/contours';
import { gridLines, hatching } from '../../art/grid-lines';
import { cellPatch, outline } from '../../art/outline';
import { pixelsOf, type Sight } from '../../chart/cell-canvas';
import { modulo } from '../../geometry';
import { isLand, shoreRounding, squareAt } from './ground';

const clueColours = [1, 2, 3, 4, 5, 6, 7, 8].map((clue) => `clue-${clue}` as const);
/** Each is set in minefield.css. */
export const colourNames = [
  ...(['water', 'shoal', 'surf', 'cliff', 'land', 'coast'] as const),
  ...(['chequers', 'contours', 'lines', 'pressed', 'high'] as const),
  ...(['paper', 'veil', 'hatching', 'edge'] as const),
  ...clueColours,
];
export type Colours = Record<(typeof colourNames)[number], string>;

/** Paints the parts of a minefield. Lengths are in cell widths. */
export class Brush {
  readonly #pen: CanvasRenderingContext2D;
  /** One CSS pixel, rounded to the screen's. */
  readonly #pixel: number;
  /** How far a clue's baseline is below the middle of its cell, as a share of the font's size. */
  readonly #baseline: number;
  readonly #bevel: number;
  readonly #patches: Record<'whole' | 'lit' | 'dented' | 'raised' | 'flat', Path2D>;

  constructor(
    pen: CanvasRenderingContext2D,
    private readonly sight: Sight,
    private readonly colours: Colours,
    private readonly fontFamily: string,
  ) {
    const { geometry, side, cellSize } = sight;
    this.#pen = pen;
    this.#pixel = Math.max(Math.round(side / cellSize), 1) / side;
    this.#bevel = this.#pixel * Math.max(2, Math.round(0.09 * cellSize));
    this.#patches = {
      whole: cellPatch(geometry, 1, 0),
      lit: cellPatch(geometry, 1, 0.21),
      dented: cellPatch(geometry, 0.94, 0.21),
      raised: cellPatch(geometry, 1 - 2 * this.#bevel, 0),
      flat: cellPatch(geometry, 1 - this.#pixel, 0),
    };
    pen.scale(side, side);
    pen.lineJoin = 'round';
    pen.textAlign = 'center';
    pen.font = this.#font(0.62);
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText('0');
    this.#baseline = (ascent - descent) / 2 / (0.62 * side);
  }

  /** Clears the box around an area, and keeps `paint` inside it. That is given the cells that show there. */
  within(area: Area, paint: (shown: Area) => void): void {
    const [pen, { geometry, side }] = [this.#pen, this.sight];
    const { top, left, width, height } = pixelsOf(this.sight, area);
    const box = [left / side, top / side, width / side, height / side] as const;
    pen.save();
    pen.beginPath();
    pen.rect(...box);
    pen.clip();
    pen.clearRect(...box);
    paint(grown(area, geometry.hexagons ? 1 : 0));
    pen.restore();
  }

  /** Covered cells are land. Two bands of shallows follow the shore, as on an engraved chart. */
  ground(board: Grid<Square>, area: Area): void {
    const [pen, { colours }, { geometry }] = [this.#pen, this, this.sight];
    const landAt = (row: number, column: number): boolean =>
      isLand(squareAt(geometry, board, row, column));
    // The margin lets shores run on out of the area, and off the edge of the board.
    const coast = new Path2D(outline(geometry, grown(area, 2), landAt, shoreRounding));
    this.#stroke(coast, colours.shoal, 1.9 * geometry.tile.pitch);
    this.#stroke(coast, colours.surf, 0.8 * geometry.tile.pitch);
    pen.save();
    pen.translate(0, 0.08);
    this.#fill(coast, colours.cliff);
    pen.restore();
    this.#fill(coast, colours.land);
    this.#stroke(coast, colours.coast, 0.045);

    pen.save();
    pen.clip(coast);
    pen.fillStyle = colours.chequers;
    forEachCell(area, (cell) => this.#chequer(cell));
    for (const lines of contoursOver(geometry.boxOf(area)))
      this.#stroke(lines, colours.contours, 0.025);
    pen.restore();

    pen.save();
    pen.translate(-this.#pixel / 2, -this.#pixel / 2);
    this.#stroke(new Path2D(gridLines(geometry, grown(area, 1))), colours.lines, this.#pixel);
    pen.restore();
  }

  /** Squares take two tones and hexagons three, so that no two of a tone share a side. */
  #chequer(cell: Cell): void {
    const [pen, { geometry }] = [this.#pen, this.sight];
    const { row, column } = cell;
    const { x, y } = geometry.centreOf(cell);
    if (geometry.hexagons) {
      this.#at(cell, () => {
        pen.globalAlpha = modulo(column - (row & 1), 3) / 2;
        pen.fill(this.#patches.whole);
      });
    } else if ((row + column) % 2 === 0) pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  }

  /** Where the board ends: hatched paper where there is no cell, and a veil over a wrapped board's rim. */
  edges(board: Grid<Square>, area: Area): void {
    const [pen, { colours }, { geometry }] = [this.#pen, this, this.sight];
    const near = grown(area, 1);
    const isHole = (row: number, column: number): boolean =>
      'hole' in squareAt(geometry, board, row, column);
    const holes = outline(geometry, near, isHole, shoreRounding);
    if (holes) {
      const paper = new Path2D(holes);
      this.#fill(paper, colours.paper);
      pen.save();
      pen.clip(paper);
      this.#stroke(new Path2D(hatching(geometry.boxOf(near))), colours.hatching, this.#pixel);
      pen.restore();
      this.#stroke(paper, colours.edge, 1.5 * this.#pixel);
    }
    if (!geometry.wrap) return;
    const own = wholeOf(geometry.size);
    const rim = new Path2D(
      outline(geometry, near, (row, column) => !isWithin(own, { row, column }), 0),
    );
    this.#fill(rim, colours.veil);
    this.#stroke(rim, colours.edge, 2 * this.#pixel);
  }

  /** A cell of the classic theme: a bevelled button, or the flat cell that it leaves. */
  button(cell: Cell, raised: boolean): void {
    const [pen, { colours }, { geometry }] = [this.#pen, this, this.sight];
    if (geometry.hexagons) {
      this.#at(cell, () => {
        this.#fill(this.#patches.whole, colours.coast);
        if (raised) {
          const { corners } = geometry.tile;
          const litSides = new Path2D();
          for (const { x, y } of [...corners.slice(-1), ...corners.slice(0, 3)])
            litSides.lineTo(x, y);
          this.#fill(litSides, '#fff');
          this.#fill(this.#patches.raised, colours.land);
        } else this.#fill(this.#patches.flat, colours.water);
      });
      return;
    }
    // Squares keep to whole pixels.
    const centre = geometry.centreOf(cell);
    const box = (colour: string, x: number, y: number, width: number, height: number): void => {
      pen.fillStyle = colour;
      pen.fillRect(centre.x - 0.5 + x, centre.y - 0.5 + y, width, height);
    };
    const edge = raised ? this.#bevel : this.#pixel;
    box(colours.coast, 0, 0, 1, 1);
    if (raised) {
      box('#fff', 0, 0, 1, edge);
      box('#fff', 0, 0, edge, 1);
      box(colours.land, edge, edge, 1 - 2 * edge, 1 - 2 * edge);
    } else box(colours.water, edge, edge, 1 - edge, 1 - edge);
  }

  clue(cell: Cell, clue: number): void {
    const [pen, { colours }, { geometry, side }] = [this.#pen, this, this.sight];
    const { x, y } = geometry.centreOf(cell);
    const isHigh = clue > clueColours.length;
    const size = isHigh ? 0.52 : 0.62;
    pen.save();
    if (isHigh) {
      const disc = new Path2D();
      disc.arc(x, y, 0.445, 0, 2 * Math.PI);
      this.#fill(disc, colours.high);
      pen.font = this.#font(size);
    }
    pen.fillStyle = isHigh ? colours.water : colours[clueColours[clue - 1]];
    // Text is set at its real size, so that it is hinted. Three digits are narrowed to fit their disc.
    pen.scale(1 / side, 1 / side);
    pen.fillText(
      String(clue),
      x * side,
      Math.round((y + this.#baseline * size) * side),
      0.74 * side,
    );
    pen.restore();
  }

  /** The cell of a bomb that went off. */
  crater(cell: Cell): void {
    this.#at(cell, () => this.#fill(this.#patches.whole, '#c62a1f'));
  }

  /** The light on the cell under the mouse. */
  glow(cell: Cell): void {
    this.#at(cell, () => this.#fill(this.#patches.lit, 'rgb(255 255 255 / 35%)'));
  }

  /** A cell that is held down, in the shadow of its upper edge. */
  dent(cell: Cell): void {
    this.#at(cell, () => {
      const top = -this.sight.geometry.tip;
      const shadow = this.#pen.createLinearGradient(0, top, 0, top + 7 * this.#pixel);
      shadow.addColorStop(0, 'rgb(0 0 0 / 35%)');
      shadow.addColorStop(1, 'transparent');
      this.#fill(this.#patches.dented, this.colours.pressed);
      this.#fill(this.#patches.dented, shadow);
    });
  }

  /** Paints about a cell's centre. */
  #at(cell: Cell, paint: () => void): void {
    const { x, y } = this.sight.geometry.centreOf(cell);
    this.#pen.save();
    this.#pen.translate(x, y);
    paint();
    this.#pen.restore();
  }

  #font(size: number): string {
    return `700 ${size * this.sight.side}px ${this.fontFamily}`;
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
