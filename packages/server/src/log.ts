import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

/** A driver's error may carry the row that it refused, and with it a seed or a hash. Only these parts are safe. */
function describeError(error: unknown): object {
  const { name, code, message, stack } = error as NodeJS.ErrnoException;
  return { name, code, message, stack };
}

/** One JSON object a line on standard error, or a child of the given logger. */
export function openLog(parent: Logger | undefined): Logger {
  const log = parent ?? pino({ timestamp: stdTimeFunctions.isoTime }, destination(2));
  return log.child({}, { serializers: { err: describeError } });
}
