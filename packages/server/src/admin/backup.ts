import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { realFile } from '../store/database/sqlite';
import { newId } from '../tokens';
import { locateExisting } from './existing';

/**
 * Copies a SQLite database as it is at one moment, without migrating it or holding up a server. The
 * copy gets its name only once it is whole.
 */
export async function backUp(location: string, file: string): Promise<void> {
  const { postgres, place } = locateExisting(location);
  if (postgres) throw new Error('This backs up SQLite. For PostgreSQL, use pg_dump.');
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  const original = realFile(place);
  const { default: Libsql } = await import('libsql');
  const partial = resolve(`${file}.${newId()}.partial`);
  try {
    // SQLite keeps the mode of an empty file that it is given.
    const copy = openSync(partial, 'wx', 0o600);
    const source = new Libsql(original, { timeout: 5000 });
    try {
      // Its `.backup` starts over at every write, and so never ends while a server's heartbeat runs.
      source.prepare('vacuum into ?').run(partial);
      fsyncSync(copy);
    } finally {
      closeSync(copy);
      source.close();
    }
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    const [cause] = (error as Error).message.split(', open ');
    throw new Error(`Cannot back up ${place} to ${file}: ${cause}.`, { cause: error });
  }
}
