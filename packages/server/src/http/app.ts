import { resolve, sep } from 'node:path';
import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import staticFiles from '@fastify/static';
import websocket from '@fastify/websocket';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import type { Hub } from '../hub';
import { Refused, unavailable } from '../refused';
import { accountRoutes } from './account-routes';
import { sendError } from './errors';
import { finishRequestsOnClose } from './finish-requests';
import { scoreRoutes } from './score-routes';
import { socketRoute } from './socket-route';
import { Visitors } from './visitors';

export interface WebOptions {
  /** The folder of the built web app. Without one, only the API is served. */
  readonly webRoot?: string;
  /** The reverse proxies whose `X-Forwarded-*` headers count: addresses or ranges, parted by commas. */
  readonly trustProxy?: string;
  /** The address that browsers use, such as `https://play.example.org`. By default, each request's own. */
  readonly origin?: string;
  /** For the account page. It is asked each time, since SSH opens after the web app. */
  readonly sshPort?: () => number | undefined;
}

const securityHeaders = {
  'content-security-policy': [
    "default-src 'self'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
};

function readOrigin(origin: string | undefined): string | undefined {
  if (origin === undefined) return undefined;
  if (/^https?:\/\//i.test(origin) && URL.canParse(origin)) return new URL(origin).origin;
  throw new Error(
    `The origin must be a URL such as https://play.example.org, not ${JSON.stringify(origin)}.`,
  );
}

async function serveApi(
  api: FastifyInstance,
  hub: Hub,
  visitors: Visitors,
  { sshPort }: WebOptions,
): Promise<void> {
  await api.register(cookie);
  await api.register(rateLimit, {
    max: hub.limits.requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: ({ ip }) => hub.gate.networkOf(ip),
    errorResponseBuilder: (_, { after }) =>
      new Refused('too-many', `Too many tries. Try again in ${after}.`),
  });

  // Unlike the stock parser this takes an empty body, which is how many clients log out.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (_, body, done) => {
    try {
      done(null, body.length === 0 ? undefined : JSON.parse(body.toString().trim()));
    } catch {
      done(new Refused('bad-request', 'The body is not valid JSON.'));
    }
  });
  api.addHook('onRequest', (request, reply, done) => {
    reply.header('cache-control', 'no-store');
    if (request.method !== 'GET' && request.method !== 'HEAD') visitors.checkOrigin(request);
    done();
  });
  // The route's pattern is logged, not the URL: the id of an unlisted game is an invitation.
  api.addHook(
    'onResponse',
    ({ log, method, routeOptions, ip }, { statusCode, elapsedTime }, done) => {
      const line = {
        method,
        route: routeOptions.url,
        status: statusCode,
        ms: Math.round(elapsedTime),
        ip,
      };
      log[method === 'GET' && statusCode < 400 ? 'debug' : 'info'](line, 'request');
      done();
    },
  );

  accountRoutes(api, hub, visitors, sshPort);
  scoreRoutes(api, hub, visitors);
  socketRoute(api, hub, visitors);
}

export async function createApp(
  hub: Hub,
  log: FastifyBaseLogger,
  options: WebOptions,
): Promise<FastifyInstance> {
  const visitors = new Visitors(hub, readOrigin(options.origin));
  const { requestTime, stopGrace } = hub.limits;
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: options.trustProxy ?? false,
    bodyLimit: hub.limits.messageBytes,
    requestTimeout: requestTime,
    // Node would allow the longer of its two timeouts, and look only twice a minute.
    http: { headersTimeout: requestTime, connectionsCheckingInterval: Math.min(requestTime, 1000) },
    // Once the requests in hand have finished.
    forceCloseConnections: true,
    frameworkErrors: sendError,
  });
  app.server.maxConnections = hub.limits.httpConnections;
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new Refused('not-found', 'There is nothing at this address.');
  });
  app.addHook('onRequest', (_, reply, done) => {
    reply.headers(securityHeaders);
    done();
  });

  await app.register(websocket, {
    options: { maxPayload: hub.limits.messageBytes },
    // The socket is already closing, with a code that tells the client why.
    errorHandler: (error, _, request) =>
      request.log.info({ reason: error.message, ip: request.ip }, 'socket dropped'),
  });
  finishRequestsOnClose(app, stopGrace);
  await app.register((api) => serveApi(api, hub, visitors, options), { prefix: '/api' });
  app.get('/health', () => {
    if (!hub.ready) throw unavailable();
    return { status: 'ok' };
  });
  if (options.webRoot !== undefined) {
    const root = resolve(options.webRoot);
    await app.register(staticFiles, {
      root,
      dotfiles: 'ignore',
      preCompressed: true,
      cacheControl: false,
      setHeaders(reply, file) {
        // Vite puts a hash of each asset in its name.
        const lasting = file.startsWith(`${root}${sep}assets${sep}`);
        reply.header('cache-control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
  return app;
}
