import { randomUUID } from 'node:crypto';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Backend, Listener, Notice, Queries } from './database';
import { noteFailedQuery, noteFault } from './faults';
import { migrate, pendingMigrations } from './migrate';

const channel = 'gridops';
/** Every serving process holds this advisory lock, shared, so a newcomer can tell if it is alone. */
const servingLock = 0x67726964;
const retryMilliseconds = 500;
const probeMilliseconds = 5000;

function settingsFor(url: string): pg.PoolConfig {
  const types = new pg.TypeOverrides();
  // Times and counts are 64-bit in the database, and all fit a JavaScript number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: url,
    application_name: 'gridops',
    connectionTimeoutMillis: 3000,
    query_timeout: 10_000,
    idle_in_transaction_session_timeout: 10_000,
    keepAlive: true,
    types,
  };
}

/** One connection that LISTENs, made again whenever it is lost. */
class Subscription {
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly settings: pg.ClientConfig,
    private readonly self: string,
    private readonly listener: Listener,
  ) {}

  async connect(): Promise<{ alone: boolean }> {
    const client = (this.#client = new pg.Client(this.settings));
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
    if (body && sender !== this.self) this.listener(JSON.parse(body) as Notice);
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

function connectPool(settings: pg.PoolConfig): Queries {
  const pool = new pg.Pool(settings);
  // A lost connection fails the query that needs it. Unheard, the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  const connect = (): Promise<pg.PoolClient> =>
    pool.connect().catch((error: unknown) => {
      throw noteFault(error);
    });
  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  return new Kysely({ dialect, log: noteFailedQuery });
}

/** Connects to a database that any number of processes may share. */
export async function openPostgres(url: string, place: string): Promise<Backend> {
  const settings = settingsFor(url);
  const queries = connectPool(settings);
  try {
    if (await pendingMigrations(queries, 'postgres', place)) await migrate(queries, 'postgres');
  } catch (error) {
    await queries.destroy();
    throw error;
  }

  const self = randomUUID();
  let subscription: Subscription | undefined;
  return {
    kind: 'postgres',
    queries,
    place,
    time: () => sql`(extract(epoch from statement_timestamp()) * 1000)::bigint`,
    async publish(transaction, notices) {
      const payloads = notices.map((notice) => `${self} ${JSON.stringify(notice)}`);
      await sql`select pg_notify(${channel}, payload) from unnest(${payloads}::text[]) payload`.execute(
        transaction,
      );
    },
    subscribe(listener) {
      subscription = new Subscription(settings, self, listener);
      return subscription.connect();
    },
    async close() {
      await subscription?.close();
      await queries.destroy();
    },
  };
}
