import { fail, type Result } from './result';
import { printable } from './text';

const codes = {
  game: 'invalid-config',
  match: 'invalid-record',
  state: 'invalid-position',
  view: 'invalid-position',
} as const;

/**
 * Runs work on a game, match, state or view. To check one whole would cost many times what a move does.
 * So they are trusted, and if a damaged one makes the work throw, that becomes an error value. Damage
 * that the work does not trip over goes unnoticed. Any other input is checked, for a message that names
 * the cause.
 */
export function guard<T>(noun: keyof typeof codes, work: () => Result<T>): Result<T> {
  try {
    return work();
  } catch (error) {
    const cause = error instanceof Error ? ` (${printable(error.message.slice(0, 200))})` : '';
    return fail(codes[noun], `The ${noun} cannot be used, and may be damaged${cause}.`);
  }
}
