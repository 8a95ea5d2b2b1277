import { CompiledQuery, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Queries } from './database';
import { noteFault } from '../../database-faults';
import { preparedName } from './prepared';

/** How long a statement may take, and a transaction may stand idle with its locks. */
const patience = 10_000;
/** How long the server has to close a connection that has said goodbye. */
const goodbyeMilliseconds = 1000;

const [begin, commit] = [CompiledQuery.raw('begin'), CompiledQuery.raw('commit')];

export function settingsFor(url: string): pg.PoolConfig {
  const types = new pg.TypeOverrides();
  // Times and counts are 64-bit in the database, and all fit a JavaScript number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: url,
    application_name: 'gridops',
    connectionTimeoutMillis: 3000,
    query_timeout: patience,
    keepAlive: true,
    // Statements are sent without waiting for the answers to those before them.
    pipeline: true,
    types,
  };
}

type Ended = (error: Error) => void;

/** A client that ends even if its server has gone silent, where the driver's would wait for ever. */
export class Client extends pg.Client {
  constructor(settings?: pg.ClientConfig) {
    super(settings);
    // A lost connection fails the query that needs it. Unheard, the event would end the process.
    this.on('error', () => undefined);
    const end = this.end.bind(this) as (done?: Ended) => Promise<void>;
    this.end = (done?: Ended) => {
      setTimeout(() => this.connection.stream.destroy(), goodbyeMilliseconds).unref();
      return end(done);
    };
  }
}

/** A connection on loan from the pool. One that fails, other than by the server's word, does not go back. */
class Loan {
  #broken = false;

  constructor(private readonly client: pg.PoolClient) {}

  async query(text: string, values: readonly unknown[]): Promise<pg.QueryResult> {
    try {
      return await this.client.query({ name: preparedName(text), text, values: [...values] });
    } catch (error) {
      // After a failover, a former primary may still answer, but takes no writes.
      if (!(error instanceof pg.DatabaseError) || error.code === '25006') this.#broken = true;
      throw noteFault(error);
    }
  }

  /** Sends statements in one packet. After one fails so do the rest, and the first has the cause. */
  async queryAll(statements: readonly CompiledQuery[]): Promise<void> {
    const { stream } = this.client.connection;
    stream.cork();
    const answers = statements.map(({ sql, parameters }) => this.query(sql, parameters));
    stream.uncork();
    for (const answer of await Promise.allSettled(answers))
      if (answer.status === 'rejected') throw answer.reason;
  }

  release(discard = false): void {
    this.client.release(discard || this.#broken);
  }
}

/** The connections on which a process queries. */
export class Pool {
  readonly queries: Queries;
  readonly #pool: pg.Pool;

  constructor(settings: pg.PoolConfig) {
    const pool = new pg.Pool({
      ...settings,
      Client,
      // Not among the settings at startup, where PgBouncer would refuse it. One in the URL stands.
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
      onConnect: (client) =>
        client.query(`select set_config(name, '${patience}', false) from pg_settings
          where name = 'idle_in_transaction_session_timeout' and source <> 'client'`),
    });
    this.#pool = pool.on('error', () => undefined);
    const connect = async (): Promise<PostgresPoolClient> =>
      (await this.#borrow()) as unknown as PostgresPoolClient;
    const dialect = new PostgresDialect({ pool: { connect, end: () => Promise.resolve() } });
    this.queries = new Kysely({ dialect });
  }

  /** Runs a transaction in one round trip. If a statement fails, its `commit` rolls it back. */
  async commit(statements: readonly CompiledQuery[]): Promise<void> {
    const loan = await this.#borrow();
    await loan.queryAll([begin, ...statements, commit]).finally(() => loan.release());
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  async #borrow(): Promise<Loan> {
    try {
      return new Loan(await this.#pool.connect());
    } catch (error) {
      throw noteFault(error);
    }
  }
}
