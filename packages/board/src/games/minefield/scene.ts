import {
  neighbours,
  sameCell,
  type BoardShape,
  type Cell,
  type Grid,
  type Move,
  type ShapeSettings,
} from '@gridops/engine';
import type { Square } from '@gridops/engine/minesweeper';
import { flagsOn, mineMoveAt, withFlagChord } from '@gridops/table';
import { sizeOf } from '../../area';
import { bombFigure, type Figure } from '../../art/heat';
import { markersOn, type Marker } from '../../art/markers';
import type { BoardConfig } from '../../config';
import type { Face, Scene } from '../../chart/scene';
import { describeSquare, drawPiece } from './pieces';

export interface Minefield extends Scene {
  readonly board: Grid<Square>;
  readonly shape: BoardShape;
  readonly odds: BoardConfig['odds'];
}

function drawFace(square: Square): Face {
  const [className, words] = [square.kind, describeSquare(square)];
  if ('hole' in square) return { className: 'hole', words };
  if (square.kind === 'clue') return { className: `clue clue-${square.clue}`, words };
  if (square.kind === 'covered' || (square.kind === 'mine' && square.mines === 1))
    return { className, words };
  return { className, words, content: () => drawPiece(square) };
}

/** The engine shares its squares, so a few faces serve a whole board. */
const faces = new WeakMap<Square, Face>();

function faceOf(square: Square): Face {
  let face = faces.get(square);
  if (!face) faces.set(square, (face = drawFace(square)));
  return face;
}

const questioned: Face = {
  className: 'covered questioned',
  words: 'question mark',
  content: () => '?',
};

const struckBomb: Face = {
  className: 'struck',
  words: 'struck bomb',
  content: () => drawPiece({ kind: 'exploded', mines: 1 }),
};

const drawChance = ({ words }: Face, figure: Figure): Face => ({
  className: 'covered figured',
  words: `${words}, ${figure.percent}% chance of a bomb`,
  figure,
});

const chanceFaces = new WeakMap<Face, Map<Figure, Face>>();

/** Shared like the plain faces, so that a cell whose figure stays is passed over at a glance. */
function withChance(plain: Face, chance: number): Face {
  const figure = bombFigure(chance);
  let known = chanceFaces.get(plain);
  if (!known) chanceFaces.set(plain, (known = new Map<Figure, Face>()));
  let face = known.get(figure);
  if (!face) known.set(figure, (face = drawChance(plain, figure)));
  return face;
}

const faintFlag = (cell: Cell): Marker => ({
  cell,
  className: 'pending flagging',
  content: () => drawPiece({ kind: 'flag', flags: 1 }),
});

function pendingMarkers(move: Move): Marker[] {
  if (!('cell' in move) || !move.cell) return [];
  if (move.type === 'flag') return [faintFlag(move.cell)];
  return markersOn([move.cell], move.type === 'reveal' ? 'pressed' : 'pending');
}

/** A Minesweeper board, alone or in a duel. */
export function minefield(
  {
    board,
    open,
    start,
    maxPerCell,
    settings,
    struck,
  }: Pick<Minefield, 'board' | 'open' | 'start'> & {
    readonly maxPerCell: number;
    readonly settings?: ShapeSettings;
    readonly struck?: Cell;
  },
  { odds, pending = [], pencil = [], questionMarks, flagChord, onMove }: BoardConfig,
): Minefield {
  const size = sizeOf(board);
  const shape = { ...settings, ...size };
  const tiling = { hexagons: shape.neighbourhood === 'hex', wrap: shape.wrap };
  const neighboursTouch = tiling.hexagons || !(shape.neighbourhood ?? shape.links);
  const kindAt = ({ row, column }: Cell): Square['kind'] => board[row][column].kind;
  const flagging = { maxPerCell, pending, flagChord, shape };
  const marks = questionMarks && open ? pencil : [];
  const isQuestioned = (cell: Cell): boolean =>
    kindAt(cell) === 'covered' && marks.some((marked) => sameCell(marked, cell));
  return {
    style: `minefield${tiling.hexagons ? ' hexagons' : ''}${tiling.wrap ? ' wrapped' : ''}`,
    label: 'Minefield',
    size,
    shape,
    tiling,
    board,
    odds,
    open,
    start,
    tools: {
      dig: ['Dig', 'M17 3l4 4M19 5l-9 9M7 11l6 6-2.5 2.5C8 22 3 21 3 21s-1-5 1.5-7.5z'],
      flag: ['Flag', 'M6 21V3M6 4h13l-3.5 4.5L19 13H6'],
    },
    hasLongPress: true,
    markers: [...pending.flatMap(pendingMarkers), ...markersOn(start ? [start] : [], 'start')],

    rowKey: (row) =>
      odds || [start, struck, ...marks].some((cell) => cell?.row === row) ? undefined : board[row],

    isHole: ({ row, column }) => 'hole' in board[row][column],

    countedBy: neighboursTouch
      ? undefined
      : (cell) => (kindAt(cell) === 'clue' ? neighbours(shape, cell) : []),

    faceAt(cell, withOdds) {
      if (struck && sameCell(struck, cell)) return struckBomb;
      const square = board[cell.row][cell.column];
      const plain = isQuestioned(cell) ? questioned : faceOf(square);
      const face =
        start && sameCell(start, cell) ? { ...plain, words: `${plain.words}, start here` } : plain;
      const chance =
        withOdds && square.kind === 'covered' ? odds?.at(cell.row)?.[cell.column] : null;
      return typeof chance === 'number' ? withChance(face, chance) : face;
    },

    preview({ cell, intent }, tool) {
      const type = mineMoveAt(board, cell, intent, tool)?.type;
      if (type === 'flag')
        return intent === 'secondary' && !isQuestioned(cell) ? [faintFlag(cell)] : [];
      const cells = type === 'chord' ? [cell, ...neighbours(shape, cell)] : [cell];
      return markersOn(
        cells.filter((under) => kindAt(under) === 'covered'),
        'pressed',
      );
    },

    act({ cell, intent }, tool, change) {
      const move = mineMoveAt(board, cell, intent, tool);
      // Flags turn to a question mark, which the game never hears of, and that to nothing.
      if (questionMarks && move?.type === 'flag') {
        const flags = flagsOn(board, cell, flagging);
        const others = pencil.filter(
          (marked) => kindAt(marked) !== 'clue' && !sameCell(marked, cell),
        );
        if (flags === maxPerCell) change({ pencil: [...others, cell] });
        else if (flags === 0 && marks.some((marked) => sameCell(marked, cell))) {
          change({ pencil: others });
          return;
        }
      }
      for (const made of [withFlagChord(board, move, flagging) ?? []].flat()) onMove?.(made);
    },
  };
}
