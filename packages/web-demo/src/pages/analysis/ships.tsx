import { pieceOutlines, shipFigure } from '@gridops/board/drawing';
import { cellName, failed, type Result } from '@gridops/engine';
import {
  countsText,
  fleetWords,
  targetIn,
  withCounts,
  withFleet,
  type ShipStudy,
} from '@gridops/table';
import type { ReactElement } from 'react';
import { Switch } from '../../kit/controls/fields';
import type { Brush, Change, Kind, Tile } from './kind';
import { Setting } from './Setting';

const water = 'M5 14q5.5-6 11 0t11 0v4q-5.5 6-11 0T5 18z';
const shots = {
  miss: ['M16 8a8 8 0 1 0 0 16 8 8 0 0 0 0-16m0 3a5 5 0 1 1 0 10 5 5 0 0 1 0-10', '#53677a'],
  hit: ['M16 3l3 8 8-4-4 8 7 4-9 2 1 9-6-6-6 6 1-9-9-2 7-4-4-8 8 4z', '#f0501e'],
} as const;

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

const shotBrushes: readonly Brush[] = [
  {
    name: 'clear',
    label: 'Unknown: not fired at',
    face: (
      <>
        <i className="sea" />
        <span>Unknown</span>
      </>
    ),
    keys: ['backspace', 'delete', '.'],
  },
  { name: 'miss', label: 'Miss', face: <>{shape(shots.miss[0])}Miss</>, keys: ['m'] },
  { name: 'hit', label: 'Hit', face: <>{shape(...shots.hit)}Hit</>, keys: ['h', 'x'] },
];

const clueBrushes: readonly Brush[] = [
  { name: 'water', label: 'Clue: water', face: shape(water), group: 'Clue', keys: ['w', '~'] },
  ...pieceNames.map(([name, words, key]) => ({
    name,
    label: `Clue: ${words}`,
    face: shape(pieceOutlines[name]),
    group: 'Clue',
    keys: [key],
  })),
];

/** One for each ship, typed as its place in the fleet. */
const sinkingBrushes = ({ position }: ShipStudy): Brush[] =>
  position.ships.map(({ name, cells }, place) => ({
    name: `sunk:${name}`,
    label: `Sunk ${cells.length}: the shot that sank the ${name}`,
    face: cells.length,
    group: 'Sunk',
    keys: [String(place + 1)],
  }));

const sinkings = ({ position }: ShipStudy): string[] =>
  position.turns.flatMap(({ shots: fired, sunk = [] }) => {
    const hits = fired.filter(({ hit }) => hit).map(cellName);
    return sunk.map((name) => `${name} at ${hits.join(' or ')}`);
  });

function sunkWords(study: ShipStudy): string {
  const each = sinkings(study);
  return each.length > 0 && study.position.announceSunk ? `Sunk: ${each.join(', ')}.` : '';
}

function settings(study: ShipStudy, change: Change<ShipStudy>): ReactElement {
  const { position } = study;
  const apply = (next: Result<ShipStudy>): Result<unknown> =>
    failed(next) ? next : change(next.right);
  return (
    <div className="stack wide">
      <Setting
        label="Ships' lengths"
        value={position.ships.map(({ cells }) => cells.length).join(' ')}
        onCommit={(text) => apply(withFleet(study, text))}
      />
      {(['row', 'column'] as const).map((axis) => (
        <Setting
          key={axis}
          label={`Ship cells in each ${axis}`}
          placeholder="None, or such as 3 0 ? 2"
          value={countsText(position[`${axis}Counts`])}
          onCommit={(text) => apply(withCounts(study, axis, text))}
        />
      ))}
      <Switch
        label="Ships may touch"
        on={position.touching}
        onChange={(touching) => change({ ...study, position: { ...position, touching } })}
      />
      <Switch
        label="Sinkings are announced"
        detail={sunkWords(study) || 'Off for a solitaire puzzle, which has clues.'}
        on={position.announceSunk}
        onChange={(announceSunk) => change({ ...study, position: { ...position, announceSunk } })}
      />
    </div>
  );
}

function tile(brush: string): Tile | undefined {
  if (brush === 'clear') return undefined;
  if (brush === 'water') return { isOpen: true, shape: [water, '#53677a'] };
  const piece = pieceNames.find(([name]) => name === brush)?.[0];
  if (piece) return { isOpen: true, shape: [pieceOutlines[piece], '#16293a'] };
  return { isOpen: true, shape: shots[brush === 'miss' ? 'miss' : 'hit'] };
}

export const ships: Kind<ShipStudy> = {
  hidden: 'ship',
  help: 'To edit, pick a mark and click its cells, or type M and H. For a solitaire puzzle’s clues, turn sinkings off.',
  example:
    'game=battleship&size=10x10&ship=5.Carrier&ship=4.Battleship&ship=3.Cruiser&ship=3.Submarine&ship=2.Destroyer&turns=F6.G3.C7.H8.D4*.D3.B4',
  secondary: 'miss',
  brushes: (study) => [
    ...shotBrushes,
    ...(study.position.announceSunk ? sinkingBrushes(study) : clueBrushes),
  ],
  diagram: (study) => ({
    label: 'Enemy waters',
    view: { game: 'battleship', target: targetIn(study) },
    clues: study.position.clues,
  }),
  settings,
  caption: (study) => `${fleetWords(study.position)} ${sunkWords(study)}`,
  tile,
  figure: shipFigure,
  margin: ({ position }, axis) =>
    position[`${axis}Counts`] && countsText(position[`${axis}Counts`]).split(' '),
};
