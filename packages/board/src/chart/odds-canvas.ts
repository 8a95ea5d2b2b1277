import type { Cell } from '@gridops/engine';
import { isWithin } from '../area';
import { heatColours, type Figure } from '../art/heat';
import { cellPatch } from '../art/outline';
import { html } from '../dom';
import { spread, type Sight } from './cell-canvas';

/** Pixels between a cell's edge and its patch of colour. */
const inset = 2;
const darkestShade = heatColours.length - 1;

type DrawSprite = (figure: Figure) => ImageBitmap | undefined;

/** The pixels by which a cell stands out above and below a square of its width. */
const overhangOf = ({ geometry, side }: Sight): number => Math.ceil((geometry.tip - 0.5) * side);

/** Draws figures, each once, in the font and the colour of an element. */
function createSprites(element: Element, sight: Sight): DrawSprite {
  const { color, fontFamily } = getComputedStyle(element);
  const { side: pixels, cellSize: side, geometry } = sight;
  const pen = new OffscreenCanvas(pixels, pixels + 2 * overhangOf(sight)).getContext('2d');
  if (!pen) return () => undefined;
  pen.translate(pixels / 2, pen.canvas.height / 2);
  pen.scale(pixels / side, pixels / side);
  pen.font = `700 ${side * 0.28 + 4}px ${fontFamily}`;
  pen.textAlign = 'center';
  const width = side - 2 * inset;
  const patch = cellPatch(geometry, width, Math.max(side * 0.25 - inset, 0) / width);

  const draw = ({ percent, shade }: Figure): ImageBitmap => {
    pen.fillStyle = color;
    if (shade !== null) {
      pen.fillStyle = heatColours[shade];
      pen.fill(patch);
      pen.fillStyle = shade === darkestShade ? '#fff' : '#14202b';
    }
    pen.fillText(String(percent), 0, side * 0.1 + 1.5, side - inset);
    return pen.canvas.transferToImageBitmap();
  };
  const sprites = new Map<Figure, ImageBitmap>();
  return (figure) => {
    if (!sprites.has(figure)) sprites.set(figure, draw(figure));
    return sprites.get(figure);
  };
}

/**
 * The odds in sight. One move can change nearly all of them, and as text in the cells they would all
 * be laid out again. Most then read the same, so each figure is drawn once and copied.
 */
export class OddsCanvas {
  readonly element = html('canvas', { class: 'cells swatch', hidden: '' });
  #sight: Sight | undefined;
  /** `null` until there is a figure to draw, so that a board without odds keeps no pixels. */
  #pen: CanvasRenderingContext2D | null = null;
  #spriteOf: DrawSprite | undefined;
  #eraser: Path2D | undefined;
  #figures: (Figure | undefined)[] = [];
  readonly #faint = new Set<number>();

  /** Starts again, blank. */
  reset(sight: Sight): void {
    [this.#sight, this.#pen, this.#figures] = [sight, null, []];
    this.#spriteOf = this.#eraser = undefined;
    Object.assign(this.element, { width: 0, hidden: true });
  }

  /** A `faint` figure lets the light under the mouse show through. */
  draw(cell: Cell, figure: Figure | undefined, faint: boolean): void {
    const sight = this.#sight;
    if (!(figure ?? this.#pen) || !sight || !isWithin(sight.area, cell)) return;
    const { top, left, width } = sight.area;
    const index = (cell.row - top) * width + cell.column - left;
    if (figure === this.#figures[index] && faint === this.#faint.has(index)) return;
    if (faint) this.#faint.add(index);
    else this.#faint.delete(index);
    this.#figures[index] = figure;

    const [pen, side] = [(this.#pen ??= spread(this.element, sight)), sight.side];
    if (!pen) return;
    const centre = sight.geometry.centreOf(cell);
    const [x, y] = [Math.round((centre.x - 0.5) * side), Math.round((centre.y - 0.5) * side)];
    if (sight.geometry.hexagons) {
      // A rectangle would take the tips of the hexagons around.
      pen.save();
      pen.globalCompositeOperation = 'destination-out';
      pen.translate(x + side / 2, y + side / 2);
      pen.fill((this.#eraser ??= cellPatch(sight.geometry, side, 0)));
      pen.restore();
    } else pen.clearRect(x, y, side, side);
    if (!figure) return;
    const sprite = (this.#spriteOf ??= createSprites(this.element, sight))(figure);
    pen.globalAlpha = faint ? 0.65 : 1;
    if (sprite) pen.drawImage(sprite, x, y - overhangOf(sight));
    pen.globalAlpha = 1;
  }
}
