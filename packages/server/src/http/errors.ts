import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { refusalForFault, Refused, type RefusalCode } from '../refused';

/** Any other refusal is a 400. */
const statuses: Partial<Record<RefusalCode, number>> = {
  'wrong-login': 401,
  'not-logged-in': 401,
  'wrong-password': 403,
  banned: 403,
  'foreign-origin': 403,
  'not-found': 404,
  'name-taken': 409,
  'key-taken': 409,
  'too-large': 413,
  'too-many': 429,
  internal: 500,
  unavailable: 503,
};

function asRefusal(error: FastifyError | Refused, request: FastifyRequest): Refused {
  if (error instanceof Refused) return error;
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    return new Refused(
      'too-large',
      `A request may be at most ${request.routeOptions.bodyLimit / 1024} KiB.`,
    );
  }
  if (statusCode === 415)
    return new Refused('bad-request', 'The body must be sent as application/json.');
  if (statusCode < 500) return new Refused('bad-request', error.message);
  request.log.error({ err: error }, 'a request failed');
  return refusalForFault(error);
}

/** Answers every failure as `{ code, message }`. */
export function sendError(
  error: FastifyError | Refused,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { code, message } = asRefusal(error, request);
  void reply.status(statuses[code] ?? 400).send({ code, message });
}
