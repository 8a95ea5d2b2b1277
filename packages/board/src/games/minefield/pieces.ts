import type { Square } from '@gridops/engine/minesweeper';
import { path, svg } from '../../dom';

/** Pieces are drawn on a square of this side. */
export const pieceSide = 32;

/** The parts of a bomb, each relative to the cell's corner, so that one path can hold many bombs. */
export const bombParts = {
  horns: 'm16 5.5v21m-10.5-10.5h21m-17.9-7.4l14.8 14.8m0-14.8l-14.8 14.8',
  casing: 'm8.2 16a7.8 7.8 0 1 0 15.6 0a7.8 7.8 0 1 0-15.6 0',
  glint: 'm11.8 15a4.4 4.4 0 0 1 3.2-3.2',
};
const cross = 'M7 7l18 18M25 7L7 25';

const bomb = (): SVGElement[] => Object.entries(bombParts).map(([part, d]) => path(part, d));
const flag = (): SVGElement[] => [
  path('cloth', 'M11 5.5l15 5.5-15 6.5z'),
  path('pole', 'M11 5v21M7 26.5h9'),
];
const wrongFlag = (): SVGElement[] => [
  ...flag(),
  path('strike-out halo', cross),
  path('strike-out', cross),
];

/** A square that has something on it. */
export type Occupied = Exclude<Square, { kind: 'covered' | 'clue' }>;

function partsOf(square: Occupied): SVGElement[] {
  switch (square.kind) {
    case 'flag':
      return flag();
    case 'mine':
      // There may be thousands, so the artwork draws them together.
      return [];
    case 'exploded':
      return [
        path(
          'fireball',
          'M16 0l3.5 6L27 3.5l-1 7.5 6 4-6 4 2.5 9-8.5-2-4 6-4-6-8 2 2-8-6-4.5L6 11 4 4l8 2z',
        ),
        ...bomb(),
      ];
    case 'defused':
      return [
        svg('circle', { class: 'made-safe', cx: 16, cy: 16, r: 14 }),
        ...bomb(),
        path('tick', 'M11.5 16.5l3.2 3.2 6-7'),
      ];
    case 'wrong-flag':
      return square.mines > 0
        ? [svg('g', { transform: 'translate(-2 -2) scale(.55)' }, ...wrongFlag())]
        : wrongFlag();
  }
}

/** Whether a square shows bombs that did nothing, as they do after a loss. */
export const showsBombs = (square: Square): boolean =>
  square.kind === 'mine' || (square.kind === 'wrong-flag' && square.mines > 0);

/** A flag or a bomb, with a numbered tag where it stands for several. */
export function drawPiece(square: Occupied): SVGElement {
  const bombs = 'mines' in square ? square.mines : 0;
  const flags = 'flags' in square ? square.flags : 0;
  const count = bombs || flags;
  const tag =
    (count > 1 || (bombs > 0 && flags > 0)) &&
    svg(
      'g',
      { class: 'tag' },
      svg('rect', { x: 17, y: 15, width: 14.5, height: 16.5, rx: 4 }),
      svg('text', { x: 24.2, y: 29 }, String(count)),
    );
  const viewBox = `0 0 ${pieceSide} ${pieceSide}`;
  return svg(
    'svg',
    { class: `piece ${square.kind}`, viewBox, 'aria-hidden': 'true' },
    ...partsOf(square),
    tag,
  );
}

const several = (count: number, noun: string): string => (count === 1 ? noun : `${count} ${noun}s`);

/** What a screen reader calls a square. */
export function describeSquare(square: Square): string {
  if ('hole' in square) return 'no cell';
  switch (square.kind) {
    case 'covered':
      return 'covered';
    case 'clue':
      return square.clue === 0 ? 'empty' : String(square.clue);
    case 'flag':
      return several(square.flags, 'flag');
    case 'wrong-flag':
      return square.mines > 0
        ? `${several(square.mines, 'bomb')}, wrongly marked as ${square.flags}`
        : several(square.flags, 'wrong flag');
    case 'mine':
      return several(square.mines, 'bomb');
    default:
      return several(square.mines, `${square.kind} bomb`);
  }
}
