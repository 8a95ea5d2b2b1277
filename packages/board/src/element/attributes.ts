import {
  fail,
  failed,
  fromShareCode,
  parsePreset,
  readSeed,
  setups,
  strengths,
  succeed,
  type Match,
  type Result,
  type Setup,
} from '@gridops/engine';
import { checkScreenSize, newMatch, ReplayTable, traitsOf } from '@gridops/table';
import type { BoardConfig, Theme } from '../config';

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

/** Deals the game that the attributes describe. */
export function readMatch(attributes: Attributes): Result<Match> {
  const setup = readSetup(attributes);
  if (failed(setup)) return setup;
  if (attributes.seed === null) return blame('config', newMatch(setup.right));
  const seed = blame('seed', readSeed(attributes.seed));
  return failed(seed) ? seed : blame('config', newMatch(setup.right, seed.right));
}

/** Opens the game in a share code, or in a link that ends in one. */
export function readReplay(text: string): Result<ReplayTable> {
  const record = fromShareCode(text.slice(text.lastIndexOf('/') + 1));
  const drawable = failed(record) ? record : checkScreenSize(record.right);
  return blame('code', failed(drawable) ? drawable : ReplayTable.open(drawable.right));
}
