import {
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { Queries } from './database';
import type { SqliteThread } from './sqlite-thread';

/** With a `reader`, queries wait neither for writes nor for another program's lock. */
export interface Threads {
  readonly writer: SqliteThread;
  reader?: SqliteThread;
}

const changesRows = new Set(['InsertQueryNode', 'UpdateQueryNode', 'DeleteQueryNode']);

/** What Kysely takes for a connection. All share the threads, and the writer keeps their transactions apart. */
class Session implements DatabaseConnection {
  #inTransaction = false;

  constructor(
    private readonly threads: Threads,
    private readonly id: number,
  ) {}

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { writer, reader = writer } = this.threads;
    const alone = !this.#inTransaction;
    const thread = alone && query.query.kind === 'SelectQueryNode' ? reader : writer;
    const own = alone && changesRows.has(query.query.kind);
    const work = { begin: own, statements: [query], end: own ? ('commit' as const) : undefined };
    return thread.run(work, this.id) as Promise<QueryResult<Row>>;
  }

  streamQuery(): never {
    throw new Error('A SQLite query cannot be streamed.');
  }

  async begin(): Promise<void> {
    await this.threads.writer.run({ begin: true, statements: [] }, this.id);
    this.#inTransaction = true;
  }

  async end(end: 'commit' | 'rollback'): Promise<void> {
    this.#inTransaction = false;
    await this.threads.writer.run({ statements: [], end }, this.id);
  }
}

/** Migrating in a transaction lets two processes start at once, and survives a crash half-way. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** The query builder over some threads, which it leaves to their owner to close. */
export function queriesOn(threads: Threads): Queries {
  let sessions = 0;
  const nothing = (): Promise<void> => Promise.resolve();
  const driver: Driver = {
    init: nothing,
    acquireConnection: () => Promise.resolve(new Session(threads, ++sessions)),
    beginTransaction: (session: Session) => session.begin(),
    commitTransaction: (session: Session) => session.end('commit'),
    rollbackTransaction: (session: Session) => session.end('rollback'),
    releaseConnection: nothing,
    destroy: nothing,
  };
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (queries) => new SqliteIntrospector(queries),
    },
  });
}
