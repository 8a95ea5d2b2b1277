import type { Cell } from '@gridops/engine';
import { around, forEachCell, grown, hasCell, overlap, type Area } from '../../area';
import { createPalette, spread, type Sight } from '../../chart/cell-canvas';
import { html } from '../../dom';
import type { Touched } from '../../chart/scene';
import { Brush, colourNames, isLand, type Colours } from './brush';
import type { Minefield } from './scene';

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
  #painter: { readonly brush: Brush; readonly area: Area; readonly bevelled: boolean } | undefined;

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
    const brush = new Brush(pen, {
      colours: this.#readColours(),
      fontFamily: style.fontFamily,
      side: sight.side,
      cellSize: sight.cellSize,
    });
    const bevelled = style.getPropertyValue('--_bevelled') !== '';
    this.#painter = { brush, area: sight.area, bevelled };
    this.#paint(sight.area);
  }

  /** Paints what differs. A cell's shallows reach into its neighbours. */
  draw(scene: Minefield, changed: readonly Cell[]): void {
    const before = this.#scene;
    this.#scene = scene;
    if (!this.#painter) return;
    const { area, bevelled } = this.#painter;
    const { pressed, hovered } = this.#touched;
    // Flags and bombs stand on the land, and leave it as it was.
    const differs = (cell: Cell): boolean =>
      !isLand(before.board[cell.row][cell.column]) ||
      !isLand(scene.board[cell.row][cell.column]) ||
      hasCell(pressed, cell) ||
      hasCell(hovered, cell);
    const cells = bevelled ? changed : changed.filter(differs);
    if (bevelled && scene.odds !== before.odds) this.#paint(area);
    else if (cells.length > 0) this.#paint(grown(around(cells), 1));
  }

  touch(touched: Touched): void {
    const { pressed, hovered } = this.#touched;
    this.#touched = touched;
    const cells = [
      ...eitherAlone(pressed, touched.pressed),
      ...eitherAlone(hovered, touched.hovered),
    ];
    for (const cell of cells) {
      if (this.#scene.board[cell.row][cell.column].kind === 'covered') this.#paint(around([cell]));
    }
  }

  #paint(wanted: Area): void {
    const area = this.#painter && overlap(wanted, this.#painter.area);
    if (!this.#painter || !area) return;
    const [{ brush, bevelled }, { board, odds }] = [this.#painter, this.#scene];
    brush.within(area, () => {
      if (!bevelled) brush.ground(board, area);
      forEachCell(area, (cell) => {
        const square = board[cell.row][cell.column];
        const isCovered = square.kind === 'covered';
        const isPressed = isCovered && hasCell(this.#touched.pressed, cell);
        const isFigured = isCovered && typeof odds?.at(cell.row)?.[cell.column] === 'number';
        if (bevelled) {
          if (isPressed || !isFigured)
            brush.button(cell, (isCovered && !isPressed) || square.kind === 'flag');
        } else if (isPressed) brush.dent(cell);
        else if (isCovered && hasCell(this.#touched.hovered, cell)) brush.glow(cell);
        if (square.kind === 'clue' && square.clue > 0) brush.clue(cell, square.clue);
      });
    });
  }
}
