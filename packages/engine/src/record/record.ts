import { flatMap } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import type { BuiltIn, Setup } from '../catalogue';
import type { GameTypes } from '../core/game';
import { fail, type Result } from '../core/result';
import { check } from '../core/schema';
import { readJson } from '../core/text';

const recordFormat = 1;

/** The seed of another program's replay, whose bombs are given as a layout. */
export const importedSeed = 'imported';

const unrankedReasons = [
  'seed',
  'custom',
  'hint',
  'training',
  'undo',
  'pause',
  'resumed',
  'opponent',
  'guest',
] as const;

/**
 * Why a game does not count for the leaderboards: a chosen `seed`, a `custom` config, a `hint`,
 * `training`, `undo`, `pause`, being `resumed` from a file, an `opponent` other than the strongest
 * computer, or being played as a `guest`.
 */
export type UnrankedReason =
  'seed' | 'custom' | 'hint' | 'training' | 'undo' | 'pause' | 'resumed' | 'opponent' | 'guest';

/** The one saved form of a game, for files, links and databases. It is plain JSON. */
export type GameRecord<T extends GameTypes = BuiltIn> = Setup<T> & {
  readonly format: 1;
  readonly seed: string;
  readonly actions: readonly T['action'][];
  readonly unranked?: UnrankedReason;
};

/** Checks a record's outline. Its config and actions are the game's to check, in a replay. */
export function readRecord<T extends GameTypes = BuiltIn>(input: unknown): Result<GameRecord<T>> {
  const format = (input as { format?: unknown } | null | undefined)?.format;
  if (typeof format === 'number' && format > recordFormat) {
    return fail(
      'newer-format',
      `This record has format ${format}, which needs a newer version of Gridops.`,
    );
  }
  const schema = v.object({
    format: v.literal(recordFormat),
    game: v.string(),
    config: v.unknown(),
    seed: v.string(),
    actions: v.custom<unknown[]>(Array.isArray, 'must be a list'),
    unranked: v.optional(v.picklist(unrankedReasons satisfies readonly UnrankedReason[])),
  });
  return check(schema, input, 'invalid-record', 'record') as Result<GameRecord<T>>;
}

/** Reads the text of a record file. `replay` then checks its config and every action. */
export function parseRecord<T extends GameTypes = BuiltIn>(text: string): Result<GameRecord<T>> {
  return pipe(readJson(text, 'invalid-record', 'record'), flatMap(readRecord<T>));
}
