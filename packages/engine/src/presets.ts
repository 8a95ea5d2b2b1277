import { presets as ships } from './battleship/presets';
import { fail, succeed, type Result } from './core/result';
import { quote } from './core/text';
import { timeControls } from './minesweeper/duel/config';
import { presets as mines } from './minesweeper/presets';
import { presets as puzzles } from './solitaire/config';

/** What a score measures. More `points` are better, and less `time` or fewer `shots`. */
export type ScoreUnit = 'time' | 'points' | 'shots';

/** Every preset of every game, by name. */
export const setups = {
  beginner: { game: 'minesweeper', config: mines.beginner },
  intermediate: { game: 'minesweeper', config: mines.intermediate },
  advanced: { game: 'minesweeper', config: mines.advanced },
  expert: { game: 'minesweeper', config: mines.expert },
  extreme: { game: 'minesweeper', config: mines.extreme },
  hex: { game: 'minesweeper', config: mines.hex },
  torus: { game: 'minesweeper', config: mines.torus },
  knight: { game: 'minesweeper', config: mines.knight },
  duel: { game: 'duel', config: { board: mines.intermediate, clock: timeControls['3+2'] } },
  sonar: { game: 'battleship', config: ships.sonar },
  'sonar-easy': { game: 'battleship', config: ships['sonar-easy'] },
  salvo: { game: 'battleship', config: ships.salvo },
  'salvo-long': { game: 'battleship', config: ships['salvo-long'] },
  classic: { game: 'versus', config: ships.classic },
  'sea-battle': { game: 'versus', config: ships['sea-battle'] },
  islands: { game: 'versus', config: ships.islands },
  'salvo-versus': { game: 'versus', config: ships['salvo-versus'] },
  solitaire: { game: 'solitaire', config: puzzles.solitaire },
  'solitaire-easy': { game: 'solitaire', config: puzzles['solitaire-easy'] },
  'solitaire-hard': { game: 'solitaire', config: puzzles['solitaire-hard'] },
} as const;

/** The name of a preset of any game. */
export type Preset = keyof typeof setups;

/** The names of all the presets, in the order of a menu. */
export const presetNames = /* @__PURE__ */ Object.keys(setups) as readonly Preset[];

/** A preset that has a leaderboard. */
export type RankedPreset = Exclude<Preset, 'duel' | 'sea-battle' | 'salvo-versus'>;

const scoreUnits: Readonly<Record<RankedPreset, ScoreUnit>> = {
  beginner: 'time',
  intermediate: 'time',
  advanced: 'time',
  expert: 'time',
  extreme: 'time',
  hex: 'time',
  torus: 'time',
  knight: 'time',
  sonar: 'points',
  'sonar-easy': 'points',
  salvo: 'points',
  'salvo-long': 'points',
  classic: 'shots',
  islands: 'shots',
  solitaire: 'time',
  'solitaire-easy': 'time',
  'solitaire-hard': 'time',
};

/** The presets that have a leaderboard. */
export const rankedPresets = /* @__PURE__ */ Object.keys(scoreUnits) as unknown as readonly [
  RankedPreset,
  ...RankedPreset[],
];

/** What a preset's scores measure. */
export function scoreUnit(preset: RankedPreset): ScoreUnit {
  // A caller without types may rank games under a name of its own.
  return Object.hasOwn(scoreUnits, preset) ? scoreUnits[preset] : 'time';
}

/** Reads a preset's name as a person typed it, in any letter case. */
export function parsePreset(text: string): Result<Preset> {
  if (typeof text !== 'string') return fail('invalid-config', 'A preset must be named in text.');
  const name = text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const preset = presetNames.find((known) => known === name);
  if (preset) return succeed(preset);
  return fail(
    'invalid-config',
    `There is no preset ${quote(text)}. Choose from: ${presetNames.join(', ')}.`,
  );
}
