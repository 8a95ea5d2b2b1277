import { shapeSettingsOf, type BoardShape } from '../core/board-shape';
import type { Diagram, DrawnShape, Face } from '../core/diagram';
import type { Player } from '../core/game';
import type { Cell, Grid } from '../core/grid';
import { tableOf } from '../core/neighbour-table';
import type { Layout } from './config';
import type { DuelView } from './duel/view';
import type { Square } from './square';
import type { View } from './view';

const clueFaces: Face[] = [];

function faceOf(square: Square): Face {
  const { kind } = square;
  if (kind === 'covered') return square;
  if ('hole' in square) return { kind: 'hole' };
  if (kind === 'clue') return (clueFaces[square.clue] ??= { kind, count: square.clue });
  return { kind, count: kind === 'flag' ? square.flags : square.mines };
}

/** A move shares the rows that it leaves alone, so only those that it changed are gone over. */
const rowFaces = /* @__PURE__ */ new WeakMap<readonly Square[], readonly Face[]>();

function facesOf(board: Grid<Square>): (readonly Face[])[] {
  return board.map((squares) => {
    let faces = rowFaces.get(squares);
    if (!faces) rowFaces.set(squares, (faces = squares.map(faceOf)));
    return faces;
  });
}

export function drawnShape(board: BoardShape): DrawnShape {
  const { width, height, neighbourhood, wrap = false, links } = board;
  const hexagons = neighbourhood === 'hex';
  const neighboursTouch = hexagons || !(neighbourhood ?? links);
  return { width, height, ...shapeSettingsOf(board), hexagons, wrap, neighboursTouch };
}

/** @internal Every bomb and clue of a layout. */
export function layoutFaces(layout: Layout, shape: BoardShape): Grid<Face> {
  const table = tableOf(shape);
  return layout.map((counts, row) =>
    counts.map((mines, column): Face => {
      if (mines > 0) return { kind: 'mine', count: mines };
      if (table.isHole[row * table.width + column] === 1) return { kind: 'hole' };
      return { kind: 'clue', count: table.sumAround(layout, row, column) };
    }),
  );
}

/** What each cell of a view's board shows. In a duel it is the viewer's board, or else `player`'s. */
export function diagramOf(
  view: View | DuelView | (Pick<View, 'game' | 'board'> & { config: BoardShape }),
  player?: Player,
): Diagram {
  const faces = facesOf(
    view.game === 'duel' ? view.sides[player ?? (view.viewer === 1 ? 1 : 0)].board : view.board,
  );
  const mark = ({ row, column }: Cell, kind: Face['kind']): void => {
    faces[row] = faces[row].map((face, index) => (index === column ? { kind } : face));
  };
  if (view.game === 'minesweeper' && 'status' in view) {
    const { status, start, defusal } = view;
    if (status === 'ready' && start && faces[start.row][start.column].kind === 'covered')
      mark(start, 'start');
    if (defusal) mark(defusal.cell, 'struck');
  }
  const shape = drawnShape(view.game === 'duel' ? view.config.board : view.config);
  return { kind: 'minefield', faces, counts: null, shape };
}
