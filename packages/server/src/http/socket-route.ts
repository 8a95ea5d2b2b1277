import type { IncomingMessage } from 'node:http';
import type { WebSocket } from '@fastify/websocket';
import type { Request } from '@gridops/table';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Hub } from '../hub';
import type { Identity } from '../identity';
import { Refused } from '../refused';
import type { Visitors } from './visitors';

/** How long a client has to answer a close frame. */
const closeGrace = 1000;

/** Anything unreadable becomes `null`, which the hub refuses like any other bad message. */
function parse(frame: Buffer): unknown {
  try {
    return JSON.parse(frame.toString());
  } catch {
    return null;
  }
}

/** Carries the hub's protocol over a WebSocket, as one JSON value a frame. */
function carry(socket: WebSocket, request: FastifyRequest, hub: Hub, identity: Identity): void {
  const { log, socket: stream } = request;
  const { unreadBytes, pingEvery } = hub.limits;
  const drop = (reason: string): void => {
    log.info({ reason }, 'socket dropped');
    socket.terminate();
  };

  const link = hub.connect(identity, {
    notice(notice) {
      if (socket.readyState !== socket.OPEN) return;
      if (socket.bufferedAmount > unreadBytes) {
        drop('it has stopped reading');
        return;
      }
      // A move's `change` and its `ok` go in one system call and one packet.
      stream.cork();
      process.nextTick(() => stream.uncork());
      socket.send(JSON.stringify(notice));
    },
    closed() {
      if (socket.readyState !== socket.OPEN) return;
      socket.close(1001);
      setTimeout(() => socket.terminate(), closeGrace).unref();
    },
  });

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
  const admitted = new WeakMap<IncomingMessage, { identity: Identity; cookie?: string }>();
  const byAddress = new Map<string, number>();
  let open = 0;

  const count = (address: string, change: number): void => {
    const held = (byAddress.get(address) ?? 0) + change;
    if (held > 0) byAddress.set(address, held);
    else byAddress.delete(address);
    open += change;
  };

  const admit = async (request: FastifyRequest): Promise<void> => {
    if (!request.ws) throw new Refused('bad-request', 'This address takes a WebSocket.');
    visitors.checkOrigin(request);
    const { ip, socket } = request;
    if (open >= sockets)
      throw new Refused('too-many', `The server is full, with ${sockets} connections.`);
    if ((byAddress.get(ip) ?? 0) >= socketsPerAddress) {
      throw new Refused(
        'too-many',
        `One address may have at most ${socketsPerAddress} connections.`,
      );
    }
    if (socket.destroyed) return;
    count(ip, 1);
    socket.once('close', () => count(ip, -1));
    admitted.set(request.raw, await visitors.identity(request));
  };

  api.websocketServer.on('headers', (headers, request) => {
    const cookie = admitted.get(request)?.cookie;
    if (cookie) headers.push(`Set-Cookie: ${cookie}`);
  });

  api.get('/socket', { websocket: true, preHandler: admit }, (socket, request) => {
    const visitor = admitted.get(request.raw);
    if (visitor) carry(socket, request, hub, visitor.identity);
    else socket.terminate();
  });
}
