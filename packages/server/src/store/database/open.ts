import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { asStoreError, StoreError } from '../store-error';
import { Database } from './database';

/** A URL as it may be logged or shown: its password may stand in its user or its query. */
function withoutSecrets(url: string): string {
  if (!URL.canParse(url)) return 'at that URL';
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

function fileOf(location: string): string {
  if (location.startsWith('file://')) return fileURLToPath(location);
  const path = location.replace(/^(sqlite|file):(\/\/)?/, '');
  if (!/^[a-z][a-z\d+]+:\/\//i.test(path)) return resolve(path);
  const hint = 'give a postgres:// URL or the path of a SQLite file';
  throw new StoreError('unavailable', withoutSecrets(location), hint);
}

/** Which kind of database a location names, and its file or its URL without secrets. */
export function locate(location: string): { postgres: boolean; place: string } {
  const postgres = /^postgres(ql)?:\/\//i.test(location);
  return { postgres, place: postgres ? withoutSecrets(location) : fileOf(location) };
}

/**
 * Opens a `postgres://` URL or a SQLite file, and brings its tables up to date. It loads only the
 * driver that it needs, and throws a `StoreError`.
 */
export async function openDatabase(location: string): Promise<Database> {
  const { postgres, place } = locate(location);
  try {
    return new Database(
      postgres
        ? await (await import('./postgres')).openPostgres(location, place)
        : await (await import('./sqlite')).openSqlite(place),
    );
  } catch (error) {
    throw asStoreError(error, place);
  }
}
