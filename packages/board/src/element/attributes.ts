import {
  fail,
  failed,
  fromShareCode,
  parsePreset,
  parseRecord,
  readSeed,
  replay,
  setups,
  strengths,
  succeed,
  viewOf,
  type GameRecord,
  type Match,
  type Result,
  type Setup,
} from '@gridops/engine';
import {
  checkScreenSize,
  isBegun,
  isSearchedFor,
  replayMatch,
  resumeMatch,
  traitsOf,
  type Advisor,
} from '@gridops/table';
import type { BoardConfig, Theme } from '../config';
import { dealSoon, once, type Soon } from './dealing';

export const attributeNames = [
  'preset',
  'seed',
  'config',
  'computer',
  'code',
  'theme',
  'options',
] as const;
export type AttributeName = (typeof attributeNames)[number];

/** A blank attribute is `null` too, as a template writes one that has no value. */
export type Attributes = Readonly<Record<AttributeName, string | null>>;

const themes = ['light', 'dark', 'classic', 'contrast'] as const satisfies Theme[];

/** Says in an error which attribute is at fault. */
function blame<T>(name: AttributeName, result: Result<T>): Result<T> {
  if (!failed(result)) return result;
  return fail(result.left.code, `Its ${name} attribute is wrong. ${result.left.message}`, name);
}

function oneOf<Choice extends string>(choices: readonly Choice[], text: string): Result<Choice> {
  const choice = choices.find((known) => known === text.trim().toLowerCase());
  return choice ? succeed(choice) : fail('invalid-config', `Choose from: ${choices.join(', ')}.`);
}

export const readTheme = ({ theme }: Attributes): Result<Theme> =>
  blame('theme', oneOf(themes, theme ?? 'light'));

export type PlayerOptions = Pick<BoardConfig, 'questionMarks' | 'flagChord'>;

export function readOptions({ options }: Attributes): Result<PlayerOptions> {
  const chosen = new Set<string>();
  for (const word of options?.match(/[^\s,]+/g) ?? []) {
    const option = blame('options', oneOf(['question-marks', 'flag-chord'], word));
    if (failed(option)) return option;
    chosen.add(option.right);
  }
  return succeed({
    questionMarks: chosen.has('question-marks'),
    flagChord: chosen.has('flag-chord'),
  });
}

function readSettings(json: string): Result<object> {
  const wanted = 'It must be a JSON object, such as {"width": 12}.';
  try {
    const settings: unknown = JSON.parse(json);
    const isObject = settings instanceof Object && !Array.isArray(settings);
    return isObject ? succeed(settings) : fail('invalid-config', wanted);
  } catch (error) {
    return fail('invalid-config', `${wanted} ${(error as SyntaxError).message}`);
  }
}

function readSetup(attributes: Attributes): Result<Setup> {
  const preset = blame('preset', parsePreset(attributes.preset ?? 'beginner'));
  if (failed(preset)) return preset;
  const computer = blame('computer', oneOf(strengths, attributes.computer ?? 'easy'));
  if (failed(computer)) return computer;
  const settings = blame('config', readSettings(attributes.config ?? '{}'));
  if (failed(settings)) return settings;

  const base = setups[preset.right];
  const config: Record<string, unknown> = { ...base.config };
  // The preset's count is of its own ships.
  if ('ships' in settings.right) delete config.deployed;
  Object.assign(config, settings.right);
  if (traitsOf(base).players === 2 && (attributes.computer || !config.computer))
    config.computer = computer.right;
  // The engine checks the settings as it deals.
  return blame('config', checkScreenSize({ game: base.game, config } as Setup));
}

/** The game that the attributes describe. Only a board that takes a search is waited for. */
export function readMatch(attributes: Attributes, advisor: Advisor): Soon<Match> {
  const setup = readSetup(attributes);
  if (failed(setup)) return setup;
  const seed =
    attributes.seed === null ? succeed(undefined) : blame('seed', readSeed(attributes.seed));
  if (failed(seed)) return seed;
  return once(dealSoon(advisor, setup.right, seed.right), (match) => blame('config', match));
}

function replaySoon(record: Result<GameRecord>, advisor: Advisor): Soon<Match> {
  if (failed(record)) return record;
  // Its size is not known until its config is checked, which for a search is left to the worker.
  const match = isSearchedFor(record.right)
    ? replayMatch(advisor, record.right)
    : replay(record.right);
  return once(match, (played) => {
    const drawable = failed(played) ? played : checkScreenSize(played.right.record);
    return failed(drawable) ? drawable : played;
  });
}

/** The game in a share code, or in a link that ends in one. */
export function readCode(text: string, advisor: Advisor): Soon<Match> {
  const record = fromShareCode(text.slice(text.lastIndexOf('/') + 1));
  return once(replaySoon(record, advisor), (match) => blame('code', match));
}

/** A game to carry on from. Nobody knows for how long it was put away, so that counts as a pause. */
export function readRecord(json: string, advisor: Advisor): Soon<Match> {
  return once(replaySoon(parseRecord(json), advisor), (match) => {
    if (failed(match)) return fail(match.left.code, `Its record is wrong. ${match.left.message}`);
    const { record } = match.right;
    const { players, computer } = traitsOf(record);
    if (players === 2 && !computer)
      return fail('invalid-record', 'Its record is of two people, and it plays only the computer.');
    const wasRunning = isBegun(record) && !viewOf(match.right).over;
    return wasRunning ? succeed(resumeMatch(match.right, Infinity).match) : match;
  });
}
