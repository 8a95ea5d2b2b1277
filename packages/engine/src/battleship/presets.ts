import type { FiringRules, ScoredShip, SoloRules, VersusRules } from './config';
import { straight, type Shape } from './shapes';

/** The Battleship presets, by name. */
export interface Presets {
  /** A deduction puzzle: find eight ships from the counts in each row and column. */
  readonly sonar: SoloRules;
  /** `sonar`, where each hit banks a guess that absorbs a later miss. */
  readonly 'sonar-easy': SoloRules;
  /** A chase for points: six rounds of five shots. */
  readonly salvo: SoloRules;
  /** `salvo` with 22 rounds, enough to sink the fleet more often than not. */
  readonly 'salvo-long': SoloRules;
  /** The game for two, one shot a turn. */
  readonly classic: VersusRules;
  /** Ten ships that may not touch. A hit earns another shot, and the water around a sunk ship is marked. */
  readonly 'sea-battle': VersusRules;
  /** `classic` among five islands, which leave the long ships few places to hide. */
  readonly islands: VersusRules;
  /** `salvo` for two, with no round limit. */
  readonly 'salvo-versus': VersusRules;
}

const ship = (name: string, cells: Shape, points = 0): ScoredShip => ({ name, cells, points });

const tee: Shape = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, 2],
];

const sonar: SoloRules = {
  players: 1,
  width: 10,
  height: 10,
  ships: [
    ship('Main Ship', straight(4)),
    ship('Escort 1', tee),
    ship('Escort 2', tee),
    ship('Protector 1', straight(2)),
    ship('Protector 2', straight(2)),
    ship('Protector 3', straight(2)),
    ship('Boat 1', straight(1)),
    ship('Boat 2', straight(1)),
  ],
  touching: false,
  deployed: 8,
  salvo: 1,
  announceSunk: false,
  lineCounts: true,
  scoring: { hit: 1, miss: -1 },
  rounds: null,
  missStreak: 4,
  guesses: 4,
};

const salvoBoard: FiringRules = {
  width: 16,
  height: 16,
  ships: [
    ship('Aircraft Carrier', straight(5), 20),
    ship('Battleship', straight(4), 12),
    ship('Submarine', straight(3), 6),
    ship('Destroyer', straight(3), 6),
    ship('Cruiser', straight(3), 6),
    ship('Patrol Boat', straight(2), 2),
  ],
  touching: true,
  deployed: 5,
  salvo: 5,
  announceSunk: true,
  lineCounts: false,
  scoring: { hit: 0, miss: -1 },
};

const salvo: SoloRules = { ...salvoBoard, players: 1, rounds: 6, missStreak: null, guesses: null };

const twoPeople = { players: 2, first: null, computer: null } as const;

const classic: VersusRules = {
  ...twoPeople,
  width: 10,
  height: 10,
  ships: [
    ship('Carrier', straight(5)),
    ship('Battleship', straight(4)),
    ship('Cruiser', straight(3)),
    ship('Submarine', straight(3)),
    ship('Destroyer', straight(2)),
  ],
  touching: true,
  deployed: 5,
  salvo: 1,
  announceSunk: true,
  lineCounts: false,
  scoring: { hit: 0, miss: 0 },
  equalTurns: false,
  scoreBy: 'shots',
};

const archipelago = [
  '..........',
  '..##......',
  '..#....#..',
  '.......##.',
  '.......#..',
  '....#.....',
  '.#........',
  '.##...#...',
  '.....##...',
  '.........#',
].flatMap((line, row) => Array.from(line.matchAll(/#/g), ({ index }) => ({ row, column: index })));

/** The standard games. To vary one, spread it: `{ ...presets.classic, computer: 'hard' }`. */
export const presets: Presets = {
  sonar,
  'sonar-easy': { ...sonar, guesses: 'banked' },
  salvo,
  'salvo-long': { ...salvo, rounds: 22 },
  classic,
  'sea-battle': {
    ...classic,
    ships: [
      ship('Battleship', straight(4)),
      ship('Cruiser 1', straight(3)),
      ship('Cruiser 2', straight(3)),
      ship('Destroyer 1', straight(2)),
      ship('Destroyer 2', straight(2)),
      ship('Destroyer 3', straight(2)),
      ship('Boat 1', straight(1)),
      ship('Boat 2', straight(1)),
      ship('Boat 3', straight(1)),
      ship('Boat 4', straight(1)),
    ],
    touching: false,
    deployed: 10,
    extraShotOnHit: true,
    markAroundSunk: true,
  },
  islands: { ...classic, islands: archipelago },
  'salvo-versus': { ...salvoBoard, ...twoPeople, equalTurns: true, scoreBy: 'points' },
};
