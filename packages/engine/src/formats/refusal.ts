import { fail, failed, succeed, type ErrorCode, type Result } from '../core/result';

// A reader may find a fault at any byte. It throws from there, and `attempt` makes that a value again.

class Refusal extends Error {
  constructor(
    message: string,
    readonly code?: ErrorCode,
    readonly field?: string,
  ) {
    super(message);
  }
}

export function refuse(message: string, code?: ErrorCode, field?: string): never {
  throw new Refusal(message, code, field);
}

export function orRefuse<T>(result: Result<T>): T {
  if (failed(result)) refuse(result.left.message, result.left.code, result.left.field);
  return result.right;
}

/** Runs a reader. A refusal that gives no code of its own gets this one. */
export function attempt<T>(code: ErrorCode, read: () => T): Result<T> {
  try {
    return succeed(read());
  } catch (error) {
    if (error instanceof Refusal) return fail(error.code ?? code, error.message, error.field);
    throw error;
  }
}
