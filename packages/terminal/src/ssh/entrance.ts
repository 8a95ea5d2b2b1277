import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import type { Server } from '@gridops/server';
import type { Logger } from 'pino';
import ssh2 from 'ssh2';
import { causeOf } from '../error-cause';
import { sshLimits, type SshLimits } from './limits';
import { Visit, type Welcome } from './visit';

export interface EntranceOptions {
  readonly host: string;
  readonly port: number;
  /** The private host key, in OpenSSH's format. */
  readonly hostKey: string;
  readonly welcome: Welcome;
  readonly gate: Pick<Server['hub']['gate'], 'networkOf' | 'mayDial'>;
  readonly log: Logger;
  readonly limits?: SshLimits;
}

export interface Entrance {
  readonly port: number;
  /** Stops listening, gives each player their terminal back, and waits until all have gone. */
  close(): Promise<void>;
}

const ident = 'gridops';

/**
 * Tells a client that there is no room, without the cost of a key exchange. Before one, packets are
 * in the clear, and ssh prints the text of a disconnect message (RFC 4253, sections 6 and 11.1).
 */
function turnAway(socket: Socket, reason: string, partingTime: number): void {
  const [disconnect, tooManyConnections] = [1, 12];
  const text = Buffer.from(reason);
  // Length, padding length, message, reason code, the text with its length, and an empty language.
  const used = 4 + 1 + 1 + 4 + 4 + text.length + 4;
  const packet = Buffer.alloc(8 * Math.ceil((used + 4) / 8));
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.set([packet.length - used, disconnect], 4);
  packet.writeUInt32BE(tooManyConnections, 6);
  packet.writeUInt32BE(text.length, 10);
  packet.set(text, 14);
  socket.resume().write(Buffer.concat([Buffer.from(`SSH-2.0-${ident}\r\n`), packet]));
  setTimeout(() => socket.destroy(), partingTime).unref();
}

/** Listens for SSH clients, and hands each one that logs in with a terminal to `welcome`. */
export async function openEntrance(options: EntranceOptions): Promise<Entrance> {
  const { host, port, hostKey, welcome, gate, log, limits = sshLimits } = options;
  /** By network, and then by address and port. */
  const visitsFrom = new Map<string, Map<string, Visit>>();
  const visits = new Set<Visit>();

  const protocol = new ssh2.Server({ hostKeys: [hostKey], ident }, (client, { ip, port }) => {
    const visit = visitsFrom.get(gate.networkOf(ip))?.get(`${ip} ${port}`);
    if (visit) visit.meet(client);
    else client.on('error', () => undefined).end();
  });

  // The sockets are accepted here rather than by ssh2, which says nothing of one until it has
  // spoken, so that the limits hold for silent clients too.
  const listener = createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => socket.destroy());
    const { remoteAddress: address, remotePort = 0 } = socket;
    if (address === undefined) return void socket.destroy();
    const [network, peer] = [gate.networkOf(address), `${address} ${remotePort}`];
    const neighbours = visitsFrom.get(network) ?? new Map<string, Visit>();
    const full = visits.size >= limits.connections;
    if (
      full ||
      neighbours.size >= limits.connectionsPerAddress ||
      !gate.mayDial(`ssh ${network}`)
    ) {
      const reason = full ? 'The server is full.' : 'Too many connections from your address.';
      log.warn({ address, reason }, 'ssh client turned away');
      turnAway(socket, `${reason} Try again later.`, limits.partingTime);
      return;
    }

    const visit = new Visit(socket, welcome, limits, log.child({ address }));
    visits.add(visit);
    visitsFrom.set(network, neighbours.set(peer, visit));
    void visit.over.then(() => {
      visits.delete(visit);
      if (neighbours.get(peer) === visit) neighbours.delete(peer);
      if (neighbours.size === 0 && visitsFrom.get(network) === neighbours)
        visitsFrom.delete(network);
    });
    protocol.injectSocket(socket);
  });

  try {
    await once(listener.listen(port, host), 'listening');
  } catch (error) {
    const message = `Cannot listen for SSH on ${host}, port ${port}: ${causeOf(error)}. Choose another with --ssh-port.`;
    throw new Error(message, { cause: error });
  }
  listener.on('error', (error) => log.error({ err: error }, 'ssh listener failed'));

  return {
    port: (listener.address() as AddressInfo).port,
    async close() {
      listener.close();
      for (const visit of visits) {
        visit.end('shutting down', 'The server is shutting down. Your games are saved.');
      }
      await Promise.all([...visits].map(({ over }) => over));
    },
  };
}
