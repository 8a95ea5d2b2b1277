import {
  fail,
  failed,
  parseCell,
  parsePreset,
  setups,
  strengths,
  succeed,
  type Cell,
  type Preset,
  type Result,
  type Setup,
  type Strength,
} from '@gridops/engine';
import { checkConfig, type Config, type Rules } from '@gridops/engine/minesweeper';
import { largestScreenSide } from '@gridops/table';
import type { Route } from '../shell/route';

/** A game that an address asks for. */
export interface Level {
  readonly name: Exclude<Preset, 'duel'> | 'custom';
  readonly setup: Setup;
  /** The strength of the opponent, in a game for two. */
  readonly computer?: Strength;
  /** From a link that reproduces a game. */
  readonly seed?: string;
  /** Where that game was started, since a Minesweeper deal depends on it. */
  readonly start?: Cell;
}

/** The query parameters of a custom board, by the setting that each holds. */
export const customParameters = {
  width: 'width',
  height: 'height',
  mines: 'bombs',
  maxPerCell: 'per-cell',
  kits: 'kits',
} as const;

/** The engine's check of a Minesweeper config, and the screen's own limit on its size. */
export function checkBoard(config: Config): Result<Rules> {
  const side = (['width', 'height'] as const).find((key) => config[key] > largestScreenSide);
  return side
    ? fail('too-large', `The ${side} can be at most ${largestScreenSide} on a screen.`, side)
    : checkConfig(config);
}

function readCustom(query: URLSearchParams): Result<Rules> {
  const numbers = Object.entries(customParameters)
    .filter(([, parameter]) => query.has(parameter))
    .map(([setting, parameter]) => [setting, Number(query.get(parameter))]);
  return checkBoard({
    ...Object.fromEntries(numbers),
    firstClick: query.get('first-click') ?? 'opening',
  } as Config);
}

function readBoard(name: Level['name'], config: Rules, query: URLSearchParams): Result<Level> {
  const setup = {
    game: 'minesweeper',
    config: { ...config, noGuess: query.has('no-guess') },
  } as const;
  const cell = query.has('seed') ? query.get('start') : null;
  if (cell === null) return succeed({ name, setup });
  const start = parseCell(cell, config);
  return failed(start) ? start : succeed({ name, setup, start: start.right });
}

function readUnseeded(text: string, query: URLSearchParams): Result<Level> {
  if (text === 'custom') {
    const config = readCustom(query);
    return failed(config) ? config : readBoard(text, config.right, query);
  }
  const preset = parsePreset(text);
  if (failed(preset)) return preset;
  const name = preset.right;
  if (name === 'duel') return fail('invalid-config', 'A duel is played online, from the lobby.');
  const setup = setups[name];
  if (setup.game === 'minesweeper') return readBoard(name, setup.config, query);
  if (setup.game === 'battleship') return succeed({ name, setup });

  const computer = strengths.find((strength) => strength === (query.get('computer') ?? 'easy'));
  if (!computer) return fail('invalid-config', `The computer plays at: ${strengths.join(', ')}.`);
  const first = query.has('first') ? (query.get('first') === 'computer' ? 1 : 0) : null;
  return succeed({
    name,
    computer,
    setup: { game: 'versus', config: { ...setup.config, computer, first } },
  });
}

/** Reads the level in a `#/play/…` address. */
export function readLevel({ path, query }: Route): Result<Level> {
  const level = readUnseeded(path.at(1) ?? '', query);
  const seed = query.get('seed');
  return failed(level) || seed === null ? level : succeed({ ...level.right, seed });
}
