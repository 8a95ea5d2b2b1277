import type { Either } from 'fp-ts/lib/Either.js';

/** What went wrong, for a program to branch on. */
export type ErrorCode =
  | 'invalid-config'
  | 'invalid-seed'
  | 'invalid-action'
  | 'invalid-cell'
  | 'invalid-time'
  | 'invalid-placement'
  | 'invalid-position'
  | 'invalid-layout'
  | 'invalid-record'
  | 'invalid-name'
  | 'off-board'
  | 'already-fired'
  | 'already-aimed'
  | 'not-your-turn'
  | 'not-now'
  | 'game-over'
  | 'fleet-does-not-fit'
  | 'no-board-found'
  | 'impossible-position'
  | 'not-certain'
  | 'newer-format'
  | 'too-large';

/** An error as a value. */
export interface GameError {
  readonly code: ErrorCode;
  /** Names the cause, in words fit to show a player. */
  readonly message: string;
  /** The setting or key at fault, where there is one, so that a form can show the message beside it. */
  readonly field?: string;
}

/** What every fallible function returns: an fp-ts `Either` of an error or a value. */
export type Result<T> = Either<GameError, T>;

// These build the same objects as fp-ts does, so that an app which uses only the rules need not
// bundle it.

/** A result that holds a value. */
export function succeed<T>(value: T): Result<T> {
  return { _tag: 'Right', right: value };
}

/** A result that holds an error. */
export function fail(code: ErrorCode, message: string, field?: string): Result<never> {
  return { _tag: 'Left', left: field ? { code, message, field } : { code, message } };
}

/**
 * Whether a result holds an error, in `left`. Otherwise its value is in `right`.
 *
 * @example
 * ```ts
 * const next = step(state, action);
 * if (failed(next)) console.log(next.left.message);
 * else state = next.right.state;
 * ```
 */
export function failed<E>(
  result: Either<E, unknown>,
): result is { readonly _tag: 'Left'; readonly left: E } {
  return result._tag === 'Left';
}

/** The value of a result. If it has none, throws an `Error` with the fields of its error. */
export function orThrow<T>(result: Result<T>): T {
  if (!failed(result)) return result.right;
  throw Object.assign(new Error(result.left.message), result.left);
}
