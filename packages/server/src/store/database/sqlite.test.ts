import { copyFileSync, linkSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder, sqliteDatabase } from '../../../test/databases';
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
