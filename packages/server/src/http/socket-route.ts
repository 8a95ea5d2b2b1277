import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { WebSocket } from '@fastify/websocket';
import type { Request } from '@gridops/table';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { confine } from '../confine';
import type { Peer } from '../connection';
import { shareFor } from '../gate';
import type { Hub } from '../hub';
import type { Identity } from '../identity';
import { Refused } from '../refused';
import type { Visitors } from './visitors';

/** How long a client has to answer a close frame. */
const closeGrace = 1000;

interface Admitted {
  readonly identity: Identity;
  readonly source: string;
  /** For a new guest. */
  readonly cookie?: string;
}

/** Anything unreadable becomes `null`, which the hub refuses like any other bad message. */
function parse(frame: Buffer): unknown {
  try {
    return JSON.parse(frame.toString());
  } catch {
    return null;
  }
}

/** Resolves when all that was written has been sent, or never will be. */
function drainOf(stream: Socket): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      stream.off('drain', done).off('close', done);
      resolve();
    };
    stream.on('drain', done).on('close', done);
  });
}

/** Carries the hub's protocol over a WebSocket, as one JSON value a frame. */
function connectSocket(
  socket: WebSocket,
  request: FastifyRequest,
  hub: Hub,
  { identity, source }: Admitted,
): void {
  const { ip, log, socket: stream } = request;
  const { unreadBytes, pingEvery } = hub.limits;
  const drop = (reason: string): void => {
    log.info({ reason, ip }, 'socket dropped');
    socket.terminate();
  };
  for (const emitter of [socket, stream]) {
    confine(emitter, (error) => {
      log.error({ err: error, ip }, 'a connection failed');
      socket.terminate();
    });
  }

  /** The largest notice since the client last caught up. A long game's record may pass the limit alone. */
  let largest = 0;
  const peer: Peer = {
    notice(notice) {
      if (socket.readyState !== socket.OPEN) return;
      if (socket.bufferedAmount === 0) largest = 0;
      if (socket.bufferedAmount - largest > unreadBytes) {
        drop('it has stopped reading');
        return;
      }
      // A move's `change` and its `ok` go in one system call and one packet.
      stream.cork();
      process.nextTick(() => stream.uncork());
      const text = JSON.stringify(notice);
      largest = Math.max(largest, text.length);
      socket.send(text);
    },
    drained: () => (stream.writableNeedDrain ? drainOf(stream) : undefined),
    closed() {
      if (socket.readyState !== socket.OPEN) return;
      socket.close(1001);
      setTimeout(() => socket.terminate(), closeGrace).unref();
    },
  };
  const link = hub.connect(identity, peer, source);

  let answered = true;
  const pinger = setInterval(() => {
    if (answered) socket.ping();
    else drop('it answers no pings');
    answered = false;
  }, pingEvery);
  socket.on('pong', () => (answered = true));
  socket.on('message', (frame: Buffer) => link.send(parse(frame) as Request));
  socket.on('close', () => {
    clearInterval(pinger);
    link.close();
  });
}

export function socketRoute(api: FastifyInstance, hub: Hub, visitors: Visitors): void {
  const { sockets, socketsPerAddress } = hub.limits;
  const admitted = new WeakMap<IncomingMessage, Admitted>();
  const bySource = new Map<string, number>();
  let open = 0;

  const count = (source: string, change: number): void => {
    const held = (bySource.get(source) ?? 0) + change;
    if (held > 0) bySource.set(source, held);
    else bySource.delete(source);
    open += change;
  };

  const admit = async (request: FastifyRequest): Promise<void> => {
    if (!request.ws) throw new Refused('bad-request', 'This address takes a WebSocket.');
    visitors.checkOrigin(request);
    const { ip, socket } = request;
    const visitor = await visitors.identity(request);
    const source = hub.gate.sourceOf(visitor.identity, ip);
    const most = shareFor(visitor.identity, sockets, hub.limits);
    if (open >= most)
      throw new Refused('too-many', `The server is full, with ${most} connections.`);
    if ((bySource.get(source) ?? 0) >= socketsPerAddress) {
      throw new Refused(
        'too-many',
        `One address may have at most ${socketsPerAddress} connections.`,
      );
    }
    hub.gate.admit(visitor.identity, source);
    if (socket.destroyed) return;
    count(source, 1);
    socket.once('close', () => count(source, -1));
    admitted.set(request.raw, { ...visitor, source });
  };

  api.websocketServer.on('headers', (headers, request) => {
    const cookie = admitted.get(request)?.cookie;
    if (cookie) headers.push(`Set-Cookie: ${cookie}`);
  });

  api.get('/socket', { websocket: true, preHandler: admit }, (socket, request) => {
    const visitor = admitted.get(request.raw);
    if (visitor) connectSocket(socket, request, hub, visitor);
    else socket.terminate();
  });
}
