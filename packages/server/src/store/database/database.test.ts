import { orThrow } from '@gridops/engine';
import { describe, expect, it, onTestFinished } from 'vitest';
import { databases, lockSqlite, sqliteDatabase } from '../../../test/databases';
import { begin, enter, serve, until } from '../../../test/servers';
import { lostRace } from '../../database-faults';
import { openDatabase } from './open';
import { prepared } from './prepared';

const insertSetting = prepared((queries, name) =>
  queries.insertInto('settings').values({ name, value: name }),
);

describe.each(databases)('transactions on $kind', ({ emptyDatabase }) => {
  async function listening() {
    const database = await openDatabase(await emptyDatabase());
    onTestFinished(() => database.close());
    const heard = [];
    await database.listen((announcement) => heard.push(announcement.game));
    const batch = (...names) =>
      database.batch({
        statements: names.map((name) => insertSetting(name)),
        announcements: [{ type: 'game', game: names.join('') }],
      });
    const stored = async () => {
      const query = database.queries.selectFrom('settings').select('value').orderBy('name');
      return (await query.execute()).map(({ value }) => value);
    };
    return { database, heard, batch, stored };
  }

  it('store and announce all of a batch, or none', async () => {
    const { heard, batch, stored } = await listening();
    await batch('a', 'b');
    expect(await batch('c', 'a', 'd').catch(lostRace)).toBe(true);
    await batch('e');
    expect([await stored(), heard]).toEqual([
      ['a', 'b', 'e'],
      ['ab', 'e'],
    ]);
  });

  it('keep what is sent meanwhile out of one that is rolled back', async () => {
    const { database, batch, stored } = await listening();
    let meanwhile;
    const undone = database.write(async (transaction) => {
      await transaction.executeQuery(insertSetting('undone'));
      meanwhile = Promise.all([batch('a'), database.queries.executeQuery(insertSetting('b'))]);
      expect(await stored()).not.toContain('undone');
      throw new Error('second thoughts');
    });
    await expect(undone).rejects.toThrow('second thoughts');
    await meanwhile;
    expect(await stored()).toEqual(['a', 'b']);
  });
});

it('answers pings, /health and queries while another program holds SQLite’s write lock', async () => {
  const file = await sqliteDatabase();
  const server = await serve(file);
  const ada = await enter(server, 'Ada');
  const game = await begin(ada, { preset: 'sonar' });
  const fire = (column) => game.send({ type: 'fire', cell: { row: 0, column } });
  const health = async () => (await fetch(`${server.url}/health`)).status;
  const other = await lockSqlite(file);

  let answer;
  void fire(0).then((given) => (answer = given));
  orThrow(await ada.ask({ type: 'ping' }));
  expect((await fetch(`${server.url}/api/scoreboards/expert`)).status).toBe(200);
  expect([await health(), answer]).toEqual([200, undefined]);
  expect((await until(() => answer)).left.code).toBe('unavailable');
  await until(async () => (await health()) === 503);

  const waiting = fire(1);
  other.exec('rollback');
  orThrow(await waiting);
  await until(async () => (await health()) === 200);
});
