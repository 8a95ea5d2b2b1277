import {
  accessSync,
  closeSync,
  constants,
  mkdirSync,
  openSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { StoreError } from '../store-error';
import type { Backend, Queries } from './database';
import { migrate, pendingMigrations } from './migrate';
import { queriesOn, type Threads } from './sqlite-driver';
import { SqliteThread } from './sqlite-thread';

/** Checking every page of a larger file would hold up the start. Its damage shows when met. */
const checkedBytes = 16 * 2 ** 20;

/** Each commit is synced before it is answered. macOS reaches the disk itself only with `fullfsync`. */
const settings = [
  'journal_mode = wal',
  'synchronous = full',
  'fullfsync = on',
  'foreign_keys = on',
];

/** The one path of a file, however it was named. Its log and its lock are found by that path. */
export function realFile(place: string): string {
  const stats = statSync(place);
  if (!stats.isFile()) throw new StoreError('unavailable', place, 'it is not a file');
  if (stats.nlink > 1) throw new StoreError('linked', place);
  return realpathSync.native(place);
}

/** Makes the file if it is missing, for its owner alone since it holds seeds, and gives its real path. */
function claimFile(place: string): string {
  mkdirSync(dirname(place), { recursive: true });
  if (!statSync(place, { throwIfNoEntry: false })) closeSync(openSync(place, 'a', 0o600));
  const file = realFile(place);
  // The superuser could write all the same, but whoever took the permission away meant it.
  if ((statSync(file).mode & 0o222) === 0) throw new StoreError('read-only', place);
  for (const path of [file, dirname(file)]) accessSync(path, constants.W_OK);
  return file;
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
export async function openSqlite(place: string): Promise<Backend> {
  const file = claimFile(place);
  const writer = new SqliteThread(file);
  const threads: Threads = { writer };
  const queries = queriesOn(threads);
  try {
    if (statSync(file).size <= checkedBytes) await checkPages(queries, place);
    const pending = await pendingMigrations(queries, 'sqlite', place);
    for (const setting of settings) await sql`pragma ${sql.raw(setting)}`.execute(queries);
    if (pending) await migrate(queries, 'sqlite');
  } catch (error) {
    await writer.close();
    throw error;
  }
  let lock: { close(): unknown } | undefined;
  return {
    kind: 'sqlite',
    queries,
    place,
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
      // The last connection to close moves the log into the file, which can then be copied.
      await writer.close();
      lock?.close();
    },
  };
}
