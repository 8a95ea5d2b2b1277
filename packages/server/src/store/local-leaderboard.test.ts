import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { orThrow, rank, replay, unrank, viewOf } from '@gridops/engine';
import Libsql from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { databases, sqliteDatabase } from '../../test/databases';
import { wonMatch } from '../../test/play';
import { openLeaderboard } from './index';

async function open(location: string) {
  const leaderboard = await openLeaderboard(location);
  onTestFinished(() => leaderboard.close());
  return leaderboard;
}

describe.each(databases)('the local leaderboard on $kind', ({ emptyDatabase }) => {
  it("orders games as the engine does, and gives a game's rank outside the ten", async () => {
    const leaderboard = await open(await emptyDatabase());
    const games = [];
    for (const [index, score] of [5, 3, 5, 9, 1, 3, 7, 7, 2, 8, 4.5, 20, 5].entries()) {
      const game = { name: `P${index}`, score, finishedAt: 1000 + ((index * 5) % 13) };
      games.push(game);
      const standing = await leaderboard.save(game.name, wonMatch(score), game.finishedAt);
      const expected = rank('beginner', games);
      expect(standing.entries).toMatchObject(expected.slice(0, 10));
      expect(standing.own).toMatchObject(expected.find(({ name }) => name === game.name));
      expect(standing.total).toBe(games.length);
    }
  });

  it('keeps a record that replays to the score, and nothing of an unranked game', async () => {
    const leaderboard = await open(await emptyDatabase());
    const { own } = await leaderboard.save('Ada', wonMatch(1234));
    expect(viewOf(orThrow(replay(await leaderboard.record(own.id))), 0).score).toBe(1234);
    expect(await leaderboard.save('Ada', unrank(wonMatch(1), 'hint'))).toBeNull();
    expect((await leaderboard.board('beginner')).total).toBe(1);
  });

  it('turns the month and the year by UTC', async () => {
    const leaderboard = await open(await emptyDatabase());
    const newYear = Date.UTC(2031, 0);
    await leaderboard.save('November', wonMatch(1), Date.UTC(2030, 11) - 1);
    await leaderboard.save('December', wonMatch(2), newYear - 1);
    await leaderboard.save('January', wonMatch(3), newYear);
    const names = async (period, now) =>
      (await leaderboard.board('beginner', period, now)).entries.map(({ name }) => name);
    expect(await names('month', newYear - 1)).toEqual(['December']);
    expect(await names('year', newYear - 1)).toEqual(['November', 'December']);
    expect(await names('year', newYear)).toEqual(['January']);
    expect(await names('all', newYear)).toHaveLength(3);
  });

  it('keeps names as typed, and refuses escape sequences', async () => {
    const location = await emptyDatabase();
    const leaderboard = await open(location);
    expect(await leaderboard.playerName()).toBeNull();
    for (const name of ["Zoë O'Hara", '名前', '100%s ^r', '007']) {
      await leaderboard.rememberName(name);
      expect(await (await open(location)).playerName()).toBe(name);
      expect((await leaderboard.save(name, wonMatch(1))).entries[0].name).toBe(name);
    }
    await expect(leaderboard.save('\x1b[2J', wonMatch(1))).rejects.toThrow(/escape sequences/);
  });

  it('saves both of two games that finish at once', async () => {
    const location = await emptyDatabase();
    const [first, second] = [await open(location), await open(location)];
    await Promise.all([first.save('Ada', wonMatch(1)), first.save('Bo', wonMatch(2))]);
    expect((await second.board('beginner')).total).toBe(2);
  });
});

describe('a file that cannot be used', () => {
  const edit = (file, statement) => {
    const connection = new Libsql(file);
    connection.exec(`${statement}; pragma wal_checkpoint(truncate)`);
    connection.close();
  };
  const spoilers = [
    ['damaged', (file) => writeFileSync(file, 'This is no database. '.repeat(50))],
    ['damaged', (file) => writeFileSync(file, readFileSync(file).subarray(0, 9000))],
    ['damaged', (file) => writeFileSync(file, readFileSync(file).fill(0xab, 4096, 30_000))],
    ['read-only', (file) => chmodSync(file, 0o444)],
    ['newer', (file) => edit(file, "insert into gridops_migrations values ('999-later', '')")],
    ['foreign', (file) => edit(file, 'drop table gridops_migrations')],
  ];

  it.each(spoilers)('is named and left untouched: %s', async (fault, spoil) => {
    const original = await sqliteDatabase();
    const leaderboard = await openLeaderboard(original);
    await leaderboard.save('Ada', wonMatch(1));
    await leaderboard.close();
    const file = await sqliteDatabase();
    writeFileSync(file, readFileSync(original));
    spoil(file);

    const before = readFileSync(file);
    await expect(openLeaderboard(file)).rejects.toMatchObject({
      fault,
      message: expect.stringContaining(file),
    });
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('is not made in place of a folder', async () => {
    const folder = dirname(await sqliteDatabase());
    await expect(openLeaderboard(folder)).rejects.toThrow(/not a file/);
    expect(readdirSync(folder)).toEqual([]);
  });
});
