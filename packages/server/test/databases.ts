import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';
import { onTestFinished, vi } from 'vitest';
import { newId } from '../src/tokens';

const postgresUrl = process.env.GRIDOPS_TEST_POSTGRES;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gridops-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function sqliteDatabase() {
  return join(scratchFolder(), 'gridops.db');
}

/**
 * Takes a file's write lock, as another program would. SQLite's own waiting would block this thread,
 * which a server in the same process needs in order to finish its transaction.
 */
export async function lockSqlite(file: string) {
  const other = new Libsql(file);
  onTestFinished(() => void other.close());
  await vi.waitFor(() => other.exec('begin immediate'), { timeout: 20_000, interval: 5 });
  return other;
}

export async function runOnPostgres(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function postgresDatabase() {
  if (!postgresUrl) throw new Error('Set GRIDOPS_TEST_POSTGRES, or source .ci/postgres.sh.');
  const name = `gridops_${newId()}`;
  await runOnPostgres(postgresUrl, `create database ${name}`);
  onTestFinished(() => runOnPostgres(postgresUrl, `drop database ${name} with (force)`));
  return Object.assign(new URL(postgresUrl), { pathname: name }).href;
}

/** For `describe.each`: each kind of database at hand, and a function that makes an empty one. */
export const databases = [
  { kind: 'SQLite', emptyDatabase: sqliteDatabase },
  ...(postgresUrl ? [{ kind: 'PostgreSQL', emptyDatabase: postgresDatabase }] : []),
];
