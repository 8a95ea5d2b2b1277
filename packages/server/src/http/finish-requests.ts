import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';

/**
 * Holds back the closing of connections until the requests in hand are answered, or some milliseconds
 * have passed. Fastify answers any new ones with 503 meanwhile.
 */
export function finishRequestsOnClose(app: FastifyInstance, grace: number): void {
  let inHand = 0;
  let allAnswered: (() => void) | undefined;
  app.server.on('request', (_, response: ServerResponse) => {
    inHand++;
    response.once('close', () => {
      if (--inHand === 0) allAnswered?.();
    });
  });
  app.addHook('preClose', async () => {
    if (inHand === 0) return;
    await new Promise<void>((resolve) => {
      allAnswered = resolve;
      setTimeout(resolve, grace).unref();
    });
  });
}
