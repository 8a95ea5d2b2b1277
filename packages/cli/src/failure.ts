import { failed, type ErrorCode, type Result } from '@gridops/engine';

export { causeOf } from '@gridops/terminal/error-cause';

/** The command was typed wrongly, which exits with 2. Any other error is a failure, and exits with 1. */
export class UsageError extends Error {}

/** Errors that come of a search that found nothing, and so not of a mistake in typing. */
const searchFailures: readonly ErrorCode[] = ['no-board-found', 'fleet-does-not-fit'];

/** The value of an engine call whose input came from the command line. */
export function orUsage<T>(result: Result<T>): T {
  if (!failed(result)) return result.right;
  const { code, message } = result.left;
  throw searchFailures.includes(code) ? new Error(message) : new UsageError(message);
}

/** The value of an engine call whose input came from `place`, such as a file. */
export function orBlame<T>(place: string, result: Result<T>): T {
  if (failed(result)) throw new Error(`${place}: ${result.left.message}`);
  return result.right;
}
