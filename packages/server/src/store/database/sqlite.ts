import { accessSync, closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { StoreError } from '../store-error';
import type { Backend, Queries } from './database';
import { migrate, pendingMigrations } from './migrate';
import { queriesOn, type Threads } from './sqlite-driver';
import { SqliteThread } from './sqlite-thread';

/** Checking every page of a larger file would hold up the start. Its damage shows when met. */
const checkedBytes = 16 * 2 ** 20;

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

async function checkPages(queries: Queries, file: string): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(queries);
  if (rows[0].quick_check !== 'ok') throw new StoreError('damaged', file);
}

/**
 * SQLite carries no announcements, so only one process may serve a file. This takes a lock beside it, which
 * the system releases however the process ends.
 */
async function lockForServing(file: string): Promise<{ close(): unknown }> {
  const { default: Libsql } = await import('libsql');
  const lock = new Libsql(`${file}-lock`);
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    throw (error as { code?: string }).code === 'SQLITE_BUSY'
      ? new StoreError('in-use', file)
      : error;
  }
}

/** Opens or makes a file. Nothing is written to one that turns out to be unusable. */
export async function openSqlite(file: string): Promise<Backend> {
  const size = claimFile(file);
  const writer = new SqliteThread(file);
  const threads: Threads = { writer };
  const queries = queriesOn(threads);
  try {
    if (size <= checkedBytes) await checkPages(queries, file);
    const pending = await pendingMigrations(queries, 'sqlite', file);
    for (const setting of ['journal_mode = wal', 'synchronous = normal', 'foreign_keys = on'])
      await sql`pragma ${sql.raw(setting)}`.execute(queries);
    if (pending) await migrate(queries, 'sqlite');
  } catch (error) {
    await writer.close();
    throw error;
  }
  let lock: { close(): unknown } | undefined;
  return {
    kind: 'sqlite',
    queries,
    place: file,
    inTheClear: false,
    time: () => sql`${Date.now()}`,
    // Each transaction holds the whole file.
    lock: () => Promise.resolve(),
    publish: () => Promise.resolve(),
    async commit({ statements }) {
      await writer.run({ begin: true, statements, end: 'commit' });
    },
    async subscribe() {
      lock = await lockForServing(file);
      // Only a server has enough to do at once for a second thread.
      threads.reader = new SqliteThread(file);
      return { alone: true };
    },
    async close() {
      await threads.reader?.close();
      // Leaves the one file complete, so that it can be copied. If that fails the log still holds all.
      await sql`pragma wal_checkpoint(truncate)`.execute(queries).catch(() => undefined);
      await writer.close();
      lock?.close();
    },
  };
}
