import { accessSync, closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  Kysely,
  sql,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import { StoreError } from '../store-error';
import type { Tables } from '../tables';
import type { Backend } from './database';
import { noteFailedQuery } from './faults';
import { migrate, pendingMigrations } from './migrate';

/** How long to wait for another process that is writing, such as a second local game. */
const busyMilliseconds = 5000;
/** Checking every page of a larger file would hold up the start. Its damage shows when met. */
const checkedBytes = 16 * 2 ** 20;
const cachedStatements = 256;

/** Takes the write lock at the start, since a transaction that has read cannot wait for it later. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** Migrating in a transaction lets two processes start at once, and survives a crash half-way. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely reads `reader` at every query, and libsql would work it out each time. */
function prepare(connection: Libsql.Database, text: string): SqliteStatement {
  const statement = connection.prepare(text);
  return Object.defineProperty(statement, 'reader', { value: statement.reader });
}

/** Kysely prepares every query anew, and libsql frees a statement only when it is collected. */
function reusingStatements(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(text) {
      if (statements.size >= cachedStatements) statements.clear();
      const statement = statements.get(text) ?? prepare(connection, text);
      statements.set(text, statement);
      return statement;
    },
    get inTransaction() {
      return connection.inTransaction;
    },
    close() {
      statements.clear();
      connection.close();
    },
  };
}

function connect(connection: Libsql.Database): Kysely<Tables> {
  const config = { database: reusingStatements(connection) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new ImmediateDriver(config);
  dialect.createAdapter = () => new TransactionalAdapter();
  return new Kysely({ dialect, log: noteFailedQuery });
}

/** Makes the file if it is missing, for its owner alone since it holds seeds, and gives its size. */
function claimFile(file: string): number {
  mkdirSync(dirname(file), { recursive: true });
  if (!statSync(file, { throwIfNoEntry: false })) closeSync(openSync(file, 'a', 0o600));
  const stats = statSync(file);
  if (!stats.isFile()) throw new StoreError('unavailable', file, 'it is not a file');
  // The superuser could write all the same, but whoever took the permission away meant it.
  if ((stats.mode & 0o222) === 0) throw new StoreError('read-only', file);
  for (const path of [file, dirname(file)]) accessSync(path, constants.W_OK);
  return stats.size;
}

function checkPages(connection: Libsql.Database, file: string): void {
  const [verdict] = connection.prepare('pragma quick_check(1)').pluck().all();
  if (verdict !== 'ok') throw new StoreError('damaged', file);
}

function isBusy(error: unknown): boolean {
  return (error as { code?: string }).code === 'SQLITE_BUSY';
}

/** SQLite does not wait for a lock while it changes the journal, so this does. */
async function enterWalMode(connection: Libsql.Database): Promise<void> {
  for (const patience = Date.now() + busyMilliseconds; ;) {
    try {
      connection.exec('pragma journal_mode = wal');
      return;
    } catch (error) {
      if (!isBusy(error) || Date.now() > patience) throw error;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
}

/**
 * SQLite carries no notices, so only one process may serve a file. This takes a lock beside it, which
 * the system releases however the process ends.
 */
function lockForServing(file: string): Libsql.Database {
  const lock = new Libsql(`${file}-lock`);
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    throw isBusy(error) ? new StoreError('in-use', file) : error;
  }
}

/** Opens or makes a file. Nothing is written to one that turns out to be unusable. */
export async function openSqlite(file: string): Promise<Backend> {
  const size = claimFile(file);
  const connection = new Libsql(file);
  const queries = connect(connection);
  try {
    connection.exec(`pragma busy_timeout = ${busyMilliseconds}`);
    if (size <= checkedBytes) checkPages(connection, file);
    const pending = await pendingMigrations(queries, 'sqlite', file);
    await enterWalMode(connection);
    connection.exec('pragma synchronous = normal; pragma foreign_keys = on');
    if (pending) await migrate(queries, 'sqlite');
  } catch (error) {
    connection.close();
    throw error;
  }
  let lock: Libsql.Database | undefined;
  return {
    kind: 'sqlite',
    queries,
    place: file,
    time: () => sql`${Date.now()}`,
    publish: () => Promise.resolve(),
    subscribe() {
      lock = lockForServing(file);
      return Promise.resolve({ alone: true });
    },
    async close() {
      // Leaves the one file complete, so that it can be copied. If that fails the log still holds all.
      await sql`pragma wal_checkpoint(truncate)`.execute(queries).catch(() => undefined);
      await queries.destroy();
      lock?.close();
    },
  };
}
