import { failed, type ErrorCode, type Result } from '@gridops/engine';
import { isDatabaseFault } from './database-faults';

/** The server's own reasons to refuse, beside the engine's. */
export type RefusalCode =
  | ErrorCode
  | 'bad-request'
  | 'invalid-password'
  | 'invalid-key'
  | 'wrong-login'
  | 'wrong-password'
  | 'not-logged-in'
  | 'banned'
  | 'foreign-origin'
  | 'not-found'
  | 'name-taken'
  | 'key-taken'
  | 'seat-taken'
  | 'not-a-player'
  | 'too-many'
  | 'unavailable'
  | 'internal';

/** A request that will not be carried out. Its message is fit to show a player. */
export class Refused extends Error {
  override readonly name = 'Refused';

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** The value of an engine result, whose error is thrown as a refusal. */
export function accepted<T>(result: Result<T>): T {
  if (failed(result)) throw new Refused(result.left.code, result.left.message);
  return result.right;
}

export function unavailable(): Refused {
  return new Refused('unavailable', 'The server cannot use its database. Try again in a moment.');
}

/** What a player is told of a failure that was no refusal. Its cause is for the log alone. */
export function refusalForFault(error: unknown): Refused {
  return isDatabaseFault(error)
    ? unavailable()
    : new Refused('internal', 'Something went wrong in the server. Its log has the cause.');
}
