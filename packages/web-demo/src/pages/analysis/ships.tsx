import { pieceOutlines } from '@gridops/board/drawing';
import { sinkingBrush, targetIn, wrecksIn, type ShipStudy } from '@gridops/table';
import type { ReactElement } from 'react';
import type { Brush, Kind } from './kind';

const water = 'M5 14q5.5-6 11 0t11 0v4q-5.5 6-11 0T5 18z';
const miss = 'M16 8a8 8 0 1 0 0 16 8 8 0 0 0 0-16m0 3a5 5 0 1 1 0 10 5 5 0 0 1 0-10';
const hit = 'M16 3l3 8 8-4-4 8 7 4-9 2 1 9-6-6-6 6 1-9-9-2 7-4-4-8 8 4z';

const pieceNames: readonly (readonly [keyof typeof pieceOutlines, string, string])[] = [
  ['ship', 'any part of a ship', '*'],
  ['single', 'ship of one cell', 'o'],
  ['middle', 'middle', '#'],
  ['top', 'top end', '^'],
  ['bottom', 'bottom end', 'v'],
  ['left', 'left end', '<'],
  ['right', 'right end', '>'],
];

const shape = (outline: string, fill = 'currentColor'): ReactElement => (
  <svg viewBox="0 0 32 32" aria-hidden="true">
    <path d={outline} fill={fill} />
  </svg>
);

const unknown: Brush = {
  name: 'clear',
  label: 'Unknown',
  face: (
    <>
      <i className="sea" />
      <span>Unknown</span>
    </>
  ),
  keys: ['backspace', 'delete', '.', '?'],
};

const shotBrushes: readonly Brush[] = [
  unknown,
  { name: 'miss', label: 'Miss', face: <>{shape(miss)}Miss</>, keys: ['m', 'f'] },
  { name: 'hit', label: 'Hit', face: <>{shape(hit, '#f0501e')}Hit</>, keys: ['h', 'x'] },
  {
    name: 'island',
    label: 'Island',
    face: (
      <>
        <i />
        <span>Island</span>
      </>
    ),
    keys: ['i'],
  },
];

const clueBrushes: readonly Brush[] = [
  unknown,
  { name: 'water', label: 'Clue: water', face: shape(water), group: 'Clue', keys: ['w', '~', 'f'] },
  ...pieceNames.map(([name, words, key]) => ({
    name,
    label: `Clue: ${words}`,
    face: shape(pieceOutlines[name]),
    group: 'Clue',
    keys: [key],
  })),
];

/** One for each shape of ship, typed as its length. */
const sinkingBrushes = ({ position: { ships } }: ShipStudy): Brush[] =>
  [...new Set(ships.map(sinkingBrush))].map((name) => {
    const alike = ships.filter((ship) => sinkingBrush(ship) === name);
    const { length } = alike[0].cells;
    const label = `Sunk ${length}: ${alike.map((ship) => ship.name).join(' or ')}`;
    return { name, label, face: length, group: 'Sunk', keys: [String(length)] };
  });

export const ships: Kind<ShipStudy> = {
  family: 'battleship',
  hidden: 'ship',
  help: 'To edit, pick a mark and click its cells, or type M, H, I for an island, and a ship’s length where it sank.',
  example:
    'game=battleship&size=10x10&ship=5.Carrier&ship=4.Battleship&ship=3.Cruiser&ship=3.Submarine&ship=2.Destroyer&turns=F6.G3.C7.H8.D4*.D3.B4',
  secondary: 'miss',
  brushes: (study) => [
    ...shotBrushes,
    ...(study.position.announceSunk ? sinkingBrushes(study) : []),
  ],
  diagram({ game, position }, report) {
    const fleet = report?.solution ?? wrecksIn(position);
    return {
      label: game === 'solitaire' ? 'Puzzle' : 'Enemy waters',
      view: {
        game: 'battleship',
        target: targetIn(position, fleet.length > 0 ? fleet : null),
        islands: position.islands,
      },
      clues: position.clues,
    };
  },
};

export const puzzles: Kind<ShipStudy> = {
  ...ships,
  help: 'To edit, give the size, the ships and the counts below. Then pick each clue and click its cell.',
  example:
    'game=solitaire&size=6x6&ship=3.A&ship=2.B&ship=2.C&ship=1.D&ship=1.E&ship=1.F&row-counts=1.3.0.3.0.3&column-counts=1.2.1.2.3.1&clues=C4-right.E4-single.B6-single',
  secondary: 'water',
  brushes: () => clueBrushes,
};
