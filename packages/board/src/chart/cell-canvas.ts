import type { Area } from '../area';
import { html, withVariables } from '../dom';
import type { Geometry } from '../geometry';

/** The part of a board that is painted. */
export interface Sight {
  readonly geometry: Geometry;
  readonly area: Area;
  /** A cell's side in CSS pixels. */
  readonly cellSize: number;
  /** A cell's side in a canvas's own pixels. It is whole, so that cells are repainted without seams. */
  readonly side: number;
}

/** The whole pixels of a canvas that hold an area's cells. */
export function pixelsOf({ geometry, side }: Sight, area: Area): Area {
  const box = geometry.boxOf(area);
  const [top, left] = [Math.floor(box.top * side), Math.floor(box.left * side)];
  const width = Math.ceil((box.left + box.width) * side) - left;
  return { top, left, width, height: Math.ceil((box.top + box.height) * side) - top };
}

/** Lays a canvas, blank, over the cells in sight. The pen's origin is the corner of the board. */
export function spread(canvas: HTMLCanvasElement, sight: Sight): CanvasRenderingContext2D | null {
  const { top, left, width, height } = pixelsOf(sight, sight.area);
  const { side } = sight;
  withVariables(canvas, {
    row: top / side,
    column: left / side,
    wide: width / side,
    high: height / side,
  });
  Object.assign(canvas, { width, height, hidden: false });
  const pen = canvas.getContext('2d');
  pen?.translate(-left, -top);
  return pen;
}

/**
 * Lets style sheets colour a canvas: each name is the class of an empty element, whose `color` is read.
 * The chart hears of a new colour as a transition, and has everything painted again.
 */
export function createPalette<Name extends string>(
  layer: HTMLElement,
  names: readonly Name[],
): () => Record<Name, string> {
  const swatches = names.map((name) => html('i', { class: `swatch ${name}-colour` }));
  layer.append(...swatches);
  return () =>
    Object.fromEntries(
      names.map((name, index) => [name, getComputedStyle(swatches[index]).color]),
    ) as Record<Name, string>;
}
