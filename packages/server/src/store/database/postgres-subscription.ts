import type pg from 'pg';
import type { Announce, Announcement } from './announcements';
import { Client } from './postgres-pool';

const retryMilliseconds = 500;
const probeMilliseconds = 5000;

/** What keeps apart the processes of two installs, since channels and locks span a database's schemas. */
export interface Install {
  readonly channel: string;
  /** Every serving process holds this advisory lock, shared, so a newcomer can tell if it is alone. */
  readonly servingLock: number;
}

/** One connection that LISTENs, made again whenever it is lost. */
export class Subscription {
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly settings: pg.ClientConfig,
    private readonly install: Install,
    private readonly self: string,
    private readonly listener: Announce,
  ) {}

  async connect(): Promise<{ alone: boolean }> {
    const { channel, servingLock } = this.install;
    const client = (this.#client = new Client(this.settings));
    client.on('error', () => this.#reconnect(client));
    client.on('notification', ({ payload }) => this.#hear(payload ?? ''));
    await client.connect();
    await client.query(`listen ${channel}`);
    const { rows } = await client.query<{ alone: boolean }>(
      `select pg_try_advisory_xact_lock(${servingLock}) as alone`,
    );
    await client.query(`select pg_advisory_lock_shared(${servingLock})`);
    this.#probe(client);
    return rows[0];
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#client?.end();
  }

  #hear(payload: string): void {
    const [, sender, body] = /^([\w-]{36}) (\{.*\})$/.exec(payload) ?? [];
    if (body && sender !== this.self) this.listener(JSON.parse(body) as Announcement);
  }

  /** A connection that only listens would never learn that the network had gone. */
  #probe(client: pg.Client): void {
    if (this.#closed || client !== this.#client) return;
    this.#timer = setTimeout(() => {
      client.query('select').then(
        () => this.#probe(client),
        () => this.#reconnect(client),
      );
    }, probeMilliseconds);
  }

  #reconnect(lost: pg.Client | undefined): void {
    if (this.#closed || !lost || lost !== this.#client) return;
    this.#client = undefined;
    void lost.end();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.connect().then(
        () => this.listener({ type: 'resync' }),
        () => this.#reconnect(this.#client),
      );
    }, retryMilliseconds);
  }
}
