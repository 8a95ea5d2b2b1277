import type { Cell } from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { around, forEachCell, grown, hasCell, overlap, type Area } from '../../area';
import { createPalette, spread, type Sight } from '../../chart/cell-canvas';
import { html } from '../../dom';
import type { Touched } from '../../chart/scene';
import { Brush, colourNames, type Colours } from './brush';
import { isLand, squareAt } from './ground';
import type { Minefield } from './scene';

/** Flags and bombs stand on the land, and leave it as it was. */
const isPlainLand = (square: Square): boolean => isLand(square) && !('hole' in square);

const eitherAlone = (some: readonly Cell[], others: readonly Cell[]): Cell[] => [
  ...some.filter((cell) => !hasCell(others, cell)),
  ...others.filter((cell) => !hasCell(some, cell)),
];

/**
 * The land, the water, the clues and the cells under the pointer, on one canvas. A dig then changes
 * nothing that a browser has to style or lay out, which would cost more than all the rest of it.
 */
export class Terrain {
  readonly #canvas = html('canvas', { class: 'cells', hidden: '' });
  readonly #readColours: () => Colours;
  #scene: Minefield;
  #touched: Touched = { pressed: [], hovered: [] };
  #painter:
    { readonly brush: Brush; readonly sight: Sight; readonly bevelled: boolean } | undefined;

  constructor(layer: HTMLElement, first: Minefield) {
    this.#scene = first;
    this.#readColours = createPalette(layer, colourNames);
    layer.append(this.#canvas);
  }

  /** Paints all that is in sight, in the colours and the font that now apply. */
  look(sight: Sight): void {
    const pen = spread(this.#canvas, sight);
    if (!pen) return;
    const style = getComputedStyle(this.#canvas);
    const brush = new Brush(pen, sight, this.#readColours(), style.fontFamily);
    const bevelled = style.getPropertyValue('--_bevelled') !== '';
    this.#painter = { brush, sight, bevelled };
    this.#paint(sight.area);
  }

  /** Paints what differs. A cell's shallows reach into its neighbours. */
  draw(scene: Minefield, changed: readonly Cell[]): void {
    const before = this.#scene;
    this.#scene = scene;
    if (!this.#painter) return;
    const { sight, bevelled } = this.#painter;
    const { pressed, hovered } = this.#touched;
    const differs = (cell: Cell): boolean =>
      !isPlainLand(before.board[cell.row][cell.column]) ||
      !isPlainLand(scene.board[cell.row][cell.column]) ||
      hasCell(pressed, cell) ||
      hasCell(hovered, cell);
    const cells = bevelled ? changed : changed.filter(differs);
    if (bevelled && scene.odds !== before.odds) this.#paint(sight.area);
    else if (cells.length > 0) this.#repaint(grown(around(cells), 1));
  }

  touch(touched: Touched): void {
    const { pressed, hovered } = this.#touched;
    this.#touched = touched;
    const cells = [
      ...eitherAlone(pressed, touched.pressed),
      ...eitherAlone(hovered, touched.hovered),
    ];
    for (const cell of cells) {
      if (this.#scene.board[cell.row][cell.column].kind === 'covered')
        this.#repaint(around([cell]));
    }
  }

  /** Paints an area wherever it is in sight. */
  #repaint(wanted: Area): void {
    if (!this.#painter) return;
    const { geometry, area } = this.#painter.sight;
    for (const copy of geometry.copiesOf(wanted)) this.#paint(overlap(copy, area));
  }

  #paint(area: Area | undefined): void {
    if (!this.#painter || !area) return;
    const [{ brush, sight, bevelled }, { board, odds }] = [this.#painter, this.#scene];
    const { geometry } = sight;
    brush.within(area, (shown) => {
      if (!bevelled) brush.ground(board, shown);
      forEachCell(shown, (place) => {
        const square = squareAt(geometry, board, place.row, place.column);
        const cell = geometry.wrap ? geometry.echoedAt(place) : place;
        const isCovered = square.kind === 'covered';
        const isPressed = isCovered && hasCell(this.#touched.pressed, cell);
        const isFigured =
          isCovered && place.row >= 0 && typeof odds?.at(place.row)?.[place.column] === 'number';
        if (square.kind === 'exploded') brush.crater(place);
        else if (bevelled) {
          if (isPressed || !isFigured)
            brush.button(place, (isCovered && !isPressed) || square.kind === 'flag');
        } else if (isPressed) brush.dent(place);
        else if (isCovered && hasCell(this.#touched.hovered, cell)) brush.glow(place);
        if (square.kind === 'clue' && square.clue > 0) brush.clue(place, square.clue);
      });
      brush.edges(board, shown);
    });
  }
}
