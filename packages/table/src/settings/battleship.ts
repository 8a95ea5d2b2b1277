import {
  fail,
  limits,
  strengths,
  succeed,
  type Result,
  type Size,
  type Strength,
} from '@gridops/engine';
import {
  checkConfig,
  straight,
  type ScoredShip,
  type SoloConfig,
  type VersusConfig,
} from '@gridops/engine/battleship';
import { shape } from './drawings';
import { computer } from './opponent';
import { named, sides, type Custom, type GameSettings, type Setting } from './setting';

// Battleship for one and for two share a list, and so a form.

type Battle = SoloConfig | VersusConfig;

/** A fleet of straight ships, each worth its length. */
const straightShips = (lengths: readonly number[]): ScoredShip[] =>
  lengths.map((length, index) => ({
    name: `Ship ${index + 1}`,
    cells: straight(length),
    points: length,
  }));

export function readFleet(
  text: string,
  { width, height }: Size,
): Result<{ ships: ScoredShip[]; deployed: number }> {
  const refuse = (message: string): Result<never> => fail('invalid-config', message);
  const lengths = (text.normalize('NFKC').match(/[^\s,;]+/g) ?? []).map(Number);
  if (lengths.length === 0 || !lengths.every(Number.isInteger))
    return refuse('List the length of each ship, like 5,4,3,3,2.');
  if (lengths.length > limits.ships) return refuse(`A fleet has at most ${limits.ships} ships.`);
  const longest = Math.min(Math.max(width, height), limits.battleshipSide);
  return lengths.every((length) => length >= 1 && length <= longest)
    ? succeed({ ships: straightShips(lengths), deployed: lengths.length })
    : refuse(`A ship on this board is from 1 to ${longest} long.`);
}

const settings: Setting<Battle>[] = [
  {
    key: 'computer',
    kind: 'choice',
    label: 'Opponent',
    choices: [
      { value: '', label: 'None', help: 'Find a hidden fleet' },
      ...strengths.map((strength) => ({ ...named(strength), help: 'Play the computer' })),
    ],
    places: ['form'],
    write: (strength) => succeed(strength ? { computer: strength as Strength } : {}),
  },
  ...sides<Battle>(1, limits.battleshipSide),
  shape('islands', 'Rows of # for water, and a dot for an island'),
  {
    key: 'ships',
    kind: 'text',
    argument: 'lengths',
    label: 'Ship lengths',
    help: 'A fleet of straight ships, like 4,3,3,2',
    leadsAddress: true,
    // A ship of any other shape becomes a straight one.
    read: ({ ships, deployed }) =>
      ships
        .slice(0, deployed)
        .map(({ cells }) => cells.length)
        .join(','),
    write: readFleet,
  },
  {
    key: 'salvo',
    kind: 'number',
    label: 'Shots a turn',
    range: ({ width, height }) => [1, width * height],
    applies: ({ salvoByShips }) => !salvoByShips,
  },
  {
    key: 'rounds',
    game: 'battleship',
    kind: 'number',
    label: 'Rounds (0: no limit)',
    help: 'Turns allowed, in a game for one',
    range: ({ width, height }) => [0, width * height],
    read: (config) => (config as SoloConfig).rounds ?? 0,
    write: (rounds) => succeed({ rounds: rounds || null }),
  },
  {
    key: 'touching',
    kind: 'switch',
    label: 'Ships may touch',
    help: 'Ships need not keep apart, even at corners',
  },
  {
    key: 'lineCounts',
    kind: 'switch',
    label: 'Line counts',
    help: 'Show the ship cells in each row and column',
  },
  { key: 'announceSunk', kind: 'switch', label: 'Name each ship that sinks', places: ['flag'] },
  {
    key: 'extraShotOnHit',
    kind: 'switch',
    label: 'Extra shot on a hit',
    help: 'A turn with a hit is followed by another',
    applies: ({ rounds }) => Number(rounds) !== 0,
  },
  {
    key: 'salvoByShips',
    game: 'versus',
    kind: 'switch',
    label: 'Salvo by ships',
    help: 'One shot for each of your ships afloat',
  },
  {
    key: 'markAroundSunk',
    kind: 'switch',
    label: 'Mark around sunk ships',
    help: 'The water around a sunk ship costs no shot',
    applies: ({ touching }) => !touching,
  },
  {
    ...computer,
    game: 'versus',
    places: ['flag', 'option'],
    unsaid: { flag: 'hard', option: 'easy' },
  },
  {
    key: 'first',
    game: 'versus',
    kind: 'choice',
    label: 'First to fire',
    choices: ['you', 'computer'].map(named),
    places: ['deal'],
    read: (config) =>
      ['you', 'computer'].find((_, side) => side === (config as VersusConfig).first),
    write: (who) => succeed({ first: who === 'you' ? 0 : 1 }),
  },
];

const onServer = { side: 20, ships: 10, cellsPerShipCell: 4 };

const custom: Custom<Battle> = {
  name: 'custom-battle',
  summary: 'Your own Battleship board and rules',
  plain: { width: 10, height: 10, ships: straightShips([5, 4, 3, 3, 2]), salvo: 1, touching: true },
  example: { computer: 'medium' },
  gameFor: (values) => (values.computer ? 'versus' : 'battleship'),
  check: checkConfig,
  whyTooSlow({ width, height, ships, islands = [] }) {
    const covered = ships.reduce((sum, { cells }) => sum + cells.length, 0);
    const isQuick =
      Math.max(width, height) <= onServer.side &&
      ships.length <= onServer.ships &&
      covered * onServer.cellsPerShipCell <= width * height - islands.length;
    const message = `On a server, a board has sides of up to ${onServer.side} and up to ${onServer.ships} ships, which cover at most a quarter of it.`;
    return isQuick ? null : { message, field: 'ships' };
  },
};

export const battleship: GameSettings<Battle> = {
  title: 'Battleship',
  settings,
  sizeOf: (config) => config,
  custom,
};

export const versus: GameSettings<Battle> = {
  ...battleship,
  custom: { ...custom, plain: { ...custom.plain, players: 2 } },
};
