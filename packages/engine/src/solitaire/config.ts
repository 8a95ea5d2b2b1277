import * as v from 'valibot';
import { failed, succeed, type Result } from '../core/result';
import { check, limitedNumber } from '../core/schema';

/** The grades, easiest first. */
export const grades = ['easy', 'medium', 'hard'] as const;

/**
 * The hardest reasoning that a puzzle needs. `easy` looks at one line or one ship at a time, `medium`
 * asks where the missing ships can still fit, and `hard` asks what a ship in one cell would shut out.
 */
export type Grade = (typeof grades)[number];

/** What kind of puzzle to deal. The fleet follows from the size. */
export interface Config {
  /** From 6 to 15, and 10 by default. */
  readonly width?: number;
  /** From 6 to 15. By default, the same as the width. */
  readonly height?: number;
  /** `medium` by default. */
  readonly grade?: Grade;
}

/** A {@link Config} with its defaults filled in. */
export type Rules = Required<Config>;

/** The fewest and the most cells along a side of a puzzle. */
export const sides = { least: 6, most: 15 } as const;

/** The standard puzzles. */
export const presets = {
  'solitaire-easy': { width: 8, height: 8, grade: 'easy' },
  solitaire: { width: 10, height: 10, grade: 'medium' },
  'solitaire-hard': { width: 10, height: 10, grade: 'hard' },
} as const;

/** The names of the solitaire presets. */
export type PresetName = keyof typeof presets;

/** Checks a config, and fills in its defaults. */
export function checkConfig(config: Config): Result<Rules> {
  const side = limitedNumber(sides.least, sides.most);
  const schema = v.strictObject({
    width: v.optional(side, 10),
    height: v.optional(side),
    grade: v.optional(v.picklist(grades, 'must be easy, medium or hard'), 'medium'),
  });
  const read = check(schema, config, 'invalid-config', 'puzzle');
  if (failed(read)) return read;
  const { width, height = width, grade } = read.right;
  return succeed({ width, height, grade });
}
