import type { Socket } from 'node:net';
import { confine } from '@gridops/server';
import type { Logger } from 'pino';
import type { Connection, Session } from 'ssh2';
import type { Streams } from '../index';
import { Display } from './display';
import { Keyboard } from './keyboard';
import type { SshLimits } from './limits';
import { logIn } from './login';
import { closeChannel, negotiate, type Shell } from './session';

/** Someone who has logged in and asked for the game. */
export interface Visitor {
  /** The public key that they proved they hold, in SSH's wire format. A guest has none. */
  readonly key: Buffer | null;
  readonly address: string;
  readonly streams: Streams;
  /** Aborted when the game must stop. It should then restore the terminal, and return. */
  readonly signal: AbortSignal;
  /** Ends the visit, with a message for when the terminal has been restored. */
  readonly dismiss: (lastWords: string) => void;
}

/** Runs the game for a visitor until they leave. */
export type Welcome = (visitor: Visitor) => Promise<void>;

/**
 * One client, from its first byte to its last: a login, then one game in one terminal.
 * Each of its streams is confined, so that an error in any of them ends this visit alone.
 */
export class Visit {
  readonly #stop = new AbortController();
  readonly #loginTimer: NodeJS.Timeout;
  #partingTimer: NodeJS.Timeout | undefined;
  #client: Connection | undefined;
  #game: Promise<void> | undefined;
  #lastWords: string | undefined;
  /** Settles when the socket has closed and the game has let go of everything. */
  readonly over: Promise<void>;

  constructor(
    private readonly socket: Socket,
    private readonly welcome: Welcome,
    private readonly limits: SshLimits,
    private readonly log: Logger,
  ) {
    this.#loginTimer = setTimeout(() => this.end('login took too long'), limits.loginTime);
    this.over = new Promise((resolve) => {
      socket.once('close', () => {
        clearTimeout(this.#loginTimer);
        clearTimeout(this.#partingTimer);
        this.#stop.abort();
        resolve(this.#game);
      });
    });
    confine(socket, this.#fail);
    this.#watchTraffic();
  }

  /** Takes up the client, once it has shown that it speaks SSH. */
  meet(client: Connection): void {
    this.#client = client;
    client.on('error', ({ message }) => {
      this.log.debug({ cause: message }, 'ssh connection broke');
      this.#hangUp();
    });
    // Forwarding of every kind has no listener here, and ssh2 refuses what nobody listens for.
    logIn(client, this.limits.loginTries, {
      refused: (reason) => this.end(reason),
      admitted: (key) => client.once('session', (accept) => this.#offerGame(accept(), key)),
    });
  }

  /** Ends the visit. A player gets their terminal back, and then sees `lastWords`. */
  end(reason: string, lastWords?: string): void {
    if (this.#stop.signal.aborted) return;
    this.log.info({ reason }, 'ssh client dismissed');
    this.#lastWords = lastWords;
    this.#stop.abort();
    if (this.#client) this.#hangUpSoon();
    else this.#hangUp();
    try {
      if (!this.#game) this.#client?.end();
    } catch (error) {
      this.#fail(error);
    }
  }

  readonly #fail = (error: unknown): void => {
    this.log.error({ err: error }, 'a connection failed');
    this.#hangUp();
  };

  #hangUp(): void {
    this.socket.destroy();
  }

  #hangUpSoon(): void {
    if (this.socket.destroyed) return;
    this.#partingTimer ??= setTimeout(() => this.#hangUp(), this.limits.partingTime);
  }

  /** Drops a client that floods the server with messages, or lets the answers to them pile up. */
  #watchTraffic(): void {
    let second = { start: performance.now(), bytes: 0 };
    this.socket.pause().on('data', ({ length }: Buffer) => {
      const now = performance.now();
      if (now - second.start > 1000) second = { start: now, bytes: 0 };
      second.bytes += length;
      const { traffic, unread } = this.limits;
      if (second.bytes <= traffic && this.socket.writableLength <= unread) return;
      this.end('too much traffic');
      this.#hangUp();
    });
  }

  #offerGame(session: Session, key: Buffer | null): void {
    let display: Display | undefined;
    negotiate(session, {
      opened: (shell) => {
        const { packetSize } = shell.channel.outgoing as { packetSize: number };
        if (packetSize < this.limits.leastPacketSize) this.end('packets too small');
        if (this.#stop.signal.aborted) return;
        clearTimeout(this.#loginTimer);
        display = new Display(shell.channel, this.socket, shell.size, this.limits);
        this.#game = this.#play(shell, display, key);
      },
      resized: (size) => display?.resize(size),
      failed: this.#fail,
      ended: () => {
        this.#stop.abort();
        this.#hangUpSoon();
      },
    });
  }

  async #play({ channel, env }: Shell, output: Display, key: Buffer | null): Promise<void> {
    const { idleTime } = this.limits;
    const input = new Keyboard(this.limits);
    for (const stream of [input, output]) confine(stream, this.#fail);
    const idle = setTimeout(() => {
      this.end('idle', `You were disconnected after ${idleTime / 60_000} idle minutes.`);
    }, idleTime);
    channel.on('data', (typed: Buffer) => {
      idle.refresh();
      if (input.receive(typed)) return;
      this.end('too much input', 'You were disconnected for sending more than anyone could type.');
    });
    channel.on('end', () => input.finish());
    output.on('stalled', () => {
      this.end('stopped reading');
      this.#hangUp();
    });
    this.socket.prependOnceListener('close', () => output.destroy());

    this.log.info({ guest: key === null }, 'ssh player arrived');
    try {
      await this.welcome({
        key,
        address: this.socket.remoteAddress ?? '',
        streams: { input, output, env },
        signal: this.#stop.signal,
        dismiss: (lastWords) => this.end('closed by the hub', lastWords),
      });
    } catch (error) {
      this.log.error({ err: error }, 'ssh game failed');
      this.#lastWords = 'Something went wrong on the server. Connect again to carry on.';
    }
    this.log.info('ssh player left');
    clearTimeout(idle);
    input.destroy();
    if (this.#lastWords && output.writable) output.write(`${this.#lastWords}\r\n`);
    output.end(() => closeChannel(channel, this.#lastWords ? 1 : 0));
    this.#hangUpSoon();
  }
}
