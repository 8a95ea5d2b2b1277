import { fail, failed, succeed, type Result } from '@gridops/engine';
import { rowsIn } from './drawings';
import type { Setting, Value } from './setting';

// One setting, between a config and what a player gives.

type Parsed = Value | number | readonly string[];

/** NFKC reads full-width digits, and much of the world writes a decimal comma. */
export function numberIn(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  return text === '' ? NaN : Number(text.replace(',', '.'));
}

/** It takes `1,000` and `1_000` as well as `1000`. */
export function wholeNumberIn(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
}

export function readFrom<Config extends object>(config: Config, setting: Setting<Config>): unknown {
  return setting.read ? setting.read(config) : Reflect.get(config, setting.key);
}

export function valueIn<Config extends object>(config: Config, setting: Setting<Config>): Value {
  const value = readFrom(config, setting) as Parsed | null | undefined;
  if (Array.isArray(value)) return value.join('\n');
  return setting.kind === 'switch' ? value === true : String(value ?? '');
}

/** A value as the setting's kind has it. `range` is that of a whole number. */
export function parse<Config>(
  setting: Setting<Config>,
  value: Value,
  range?: readonly [number, number],
): Result<Parsed> {
  const refuse = (wanted: string): Result<never> =>
    fail('invalid-config', `${setting.label} must be ${wanted}.`);
  const text = String(value);
  switch (setting.kind) {
    case 'switch':
      return succeed(value === true);
    case 'text':
      return succeed(text);
    case 'drawing':
      return rowsIn(text);
    case 'choice': {
      const known = setting.choices.map((choice) => choice.value);
      return known.includes(text) ? succeed(text) : refuse(`one of: ${known.join(', ')}`);
    }
    case 'number': {
      if (setting.hasFractions) return succeed(numberIn(text));
      const [least, most] = range ?? [0, Number.MAX_SAFE_INTEGER];
      const number = wholeNumberIn(text);
      if (number >= least && number <= most) return succeed(number);
      return refuse(range ? `a whole number from ${least} to ${most}` : 'a whole number');
    }
  }
}

export function writeTo<Config extends object>(
  config: Config,
  setting: Setting<Config>,
  value: Parsed,
): Result<Config> {
  const changes = setting.write?.(value as never, config) ?? succeed({ [setting.key]: value });
  return failed(changes) ? changes : succeed({ ...config, ...changes.right });
}
