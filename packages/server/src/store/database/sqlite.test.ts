import { copyFileSync, linkSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { lockSqlite, scratchFolder, sqliteDatabase } from '../../../test/databases';
import { serve } from '../../../test/servers';
import { backUp, moveToPostgres } from '../../admin';
import { openDatabase } from './open';

const megabyte = 2 ** 20;

async function open(file) {
  const database = await openDatabase(file);
  onTestFinished(() => database.close());
  return database;
}

const store = ({ queries }, name, bytes) =>
  queries
    .insertInto('settings')
    .values({ name, value: 'x'.repeat(bytes) })
    .execute();

it('syncs each commit, and leaves no checkpoint to SQLite', async () => {
  const { queries } = await open(await sqliteDatabase());
  const read = async (name) => (await sql`pragma ${sql.raw(name)}`.execute(queries)).rows[0][name];
  expect([await read('synchronous'), await read('wal_autocheckpoint')]).toEqual([2, 0]);
});

it('shares a commit among waiting transactions, and undoes only one that fails', async () => {
  const file = await sqliteDatabase();
  const database = await open(file);
  const other = await lockSqlite(file);
  const before = statSync(`${file}-wal`).size;
  const names = [...Array(100).keys(), 0].map(String);
  const writes = Promise.allSettled(
    names.map((name) => database.write((queries) => store({ queries }, name, 1))),
  );
  await new Promise(setImmediate);
  other.exec('rollback');
  expect((await writes).filter(({ status }) => status === 'rejected')).toHaveLength(1);
  expect(other.prepare('select name from settings').all()).toHaveLength(100);
  // Each commit adds at least a page to the log.
  expect(statSync(`${file}-wal`).size - before).toBeLessThan(20 * 4096);
});

it('answers no transaction as stored when a full disk undoes their commit', async () => {
  const database = await open(await sqliteDatabase());
  await sql`pragma max_page_count = 200`.execute(database.queries);
  const sizes = [1, 1, megabyte, 1];
  const answers = await Promise.allSettled(sizes.map((size, at) => store(database, `${at}`, size)));
  const stored = await database.queries.selectFrom('settings').select('name').execute();
  expect(answers[2].reason.code).toBe('SQLITE_FULL');
  expect(stored.map(({ name }) => Number(name))).toEqual(
    [0, 1, 3].filter((at) => answers[at].status === 'fulfilled'),
  );
});

it('keeps the log short while two connections write', async () => {
  const file = await sqliteDatabase();
  const writers = [await open(file), await open(file)];
  for (let turn = 0; turn < 30; turn++) await store(writers[turn % 2], `${turn}`, megabyte);
  // A checkpoint follows the answer, so one more question waits for it.
  for (const { queries } of writers) await sql`select 1`.execute(queries);
  expect(statSync(file).size).toBeGreaterThan(20 * megabyte);
  expect(statSync(`${file}-wal`).size).toBeLessThan(12 * megabyte);
});

it('makes no checkpoint, even as it closes, while another program may be writing', async () => {
  const file = await sqliteDatabase();
  const database = await openDatabase(file);
  await store(database, 'kept', megabyte);
  const other = new Libsql(file);
  onTestFinished(() => void other.close());
  other.exec('begin immediate');
  await database.close();
  expect(statSync(file).size).toBeLessThan(megabyte);
});

it('leaves one whole file after a clean stop', async () => {
  const [file, copy] = [await sqliteDatabase(), await sqliteDatabase()];
  const database = await openDatabase(file);
  await database.listen(() => undefined);
  await store(database, 'kept', 5 * megabyte);
  await store(database, 'last', 1);
  await database.queries.selectFrom('settings').select('name').execute();
  await database.close();
  expect(readdirSync(dirname(file))).toEqual(['gridops.db', 'gridops.db-lock']);
  copyFileSync(file, copy);
  const { queries } = await open(copy);
  expect(await queries.selectFrom('settings').select('name').execute()).toHaveLength(2);
});

it('lets no other name of a served file past its lock', async () => {
  const [file, folder] = [await sqliteDatabase(), scratchFolder()];
  await serve(file);
  const [symbolic, linkedFolder, hard] = ['a.db', 'b', 'c.db'].map((name) => join(folder, name));
  symlinkSync(file, symbolic);
  symlinkSync(dirname(file), linkedFolder);
  const expectRefusal = async (name, fault) => {
    await expect(serve(name)).rejects.toMatchObject({ fault });
    await expect(moveToPostgres(name, 'postgres://')).rejects.toMatchObject({ fault });
  };
  for (const name of [symbolic, join(linkedFolder, 'gridops.db'), relative('.', file)])
    await expectRefusal(name, 'in-use');

  linkSync(file, hard);
  await expectRefusal(hard, 'linked');
  await expect(backUp(hard, join(folder, 'copy.db'))).rejects.toThrow('hard link');
});
