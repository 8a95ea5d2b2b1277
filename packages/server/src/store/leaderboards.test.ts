import { periods, rank } from '@gridops/engine';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { browserOf } from '../../test/browsers';
import { databases } from '../../test/databases';
import { begin, enter, playOn, serve } from '../../test/servers';
import { openDatabase } from './database/open';
import { Players } from './players';
import { enteringScore } from './bests-and-standings';
import { Leaderboards } from './leaderboards';

const newYear = Date.UTC(2031, 0);
const turns = [Date.UTC(2030, 11), newYear, Date.UTC(2031, 1)];

describe.each(databases)('leaderboards on $kind', ({ emptyDatabase }) => {
  it('agree with the engine on either side of the turn of a month and a year', async () => {
    const database = await openDatabase(await emptyDatabase());
    onTestFinished(() => database.close());
    const accounts = [];
    for (const name of 'ABCDE')
      accounts.push(await new Players(database).add(name, { hash: '' }, 0));

    const moment = fc
      .tuple(fc.constantFrom(...turns), fc.integer({ min: -4, max: 3 }))
      .map(([turn, off]) => turn + off);
    const game = fc.record({
      account: fc.constantFrom(...accounts),
      score: fc.integer({ min: -2, max: 2 }),
      finishedAt: moment,
    });
    const games = fc.uniqueArray(game, { selector: ({ finishedAt }) => finishedAt, minLength: 12 });
    const agrees = fc.asyncProperty(
      fc.constantFrom('salvo', 'expert'),
      games,
      moment,
      async (preset, played, now) => {
        await database.queries.deleteFrom('bests').execute();
        const entries = played
          .toSorted((a, b) => a.finishedAt - b.finishedAt)
          .map(({ account, ...entry }) => ({ ...entry, name: account.name }));
        for (const entry of entries) {
          const player = accounts.find(({ name }) => name === entry.name).id;
          await database.queries.executeQuery(
            enteringScore({ ...entry, player, preset, game: '' }),
          );
        }
        for (const period of periods) {
          const expected = rank(preset, entries, {
            within: { period, now },
            bestPerPlayer: true,
          }).map((entry) => ({ ...entry, game: '' }));
          const board = await new Leaderboards(database.queries, () => now).board(
            preset,
            period,
            accounts[0],
            2,
          );
          const own = expected.find(({ name }) => name === 'A') ?? null;
          expect(board).toEqual({
            preset,
            period,
            entries: expected.slice(0, 2),
            own,
            total: expected.length,
          });
        }
      },
    );
    await fc.assert(agrees, { numRuns: 30 });
  });

  it('serve a game’s board, profile and replay, and start afresh in the new year', async () => {
    let now = newYear - 1;
    const server = await serve(await emptyDatabase(), { now: () => now });
    const name = '../100% <b>';
    const game = await begin(await enter(server, name), { preset: 'salvo' });
    await playOn(game);
    const browser = browserOf(server);
    await browser.post('/api/login', { name, password: 'open sesame' });

    const entry = { rank: 1, name, score: game.room().view.score, game: game.id, finishedAt: now };
    const owns = () =>
      Promise.all(
        periods.map(
          async (period) => (await browser.get(`/api/scoreboards/salvo?period=${period}`)).body.own,
        ),
      );
    expect(await owns()).toEqual([entry, entry, entry]);
    now = newYear;
    expect(await owns()).toEqual([null, null, entry]);

    const profile = (await browser.get(`/api/profile?name=${encodeURIComponent(name)}`)).body;
    expect(profile).toMatchObject({
      bests: [entry],
      recent: [{ game: game.id, opponent: null, unranked: null }],
    });
    expect((await browser.get(`/api/games/${game.id}`)).body).toMatchObject({
      names: [name],
      record: game.room().record,
    });
    for (const [path, status] of [
      ['scoreboards/duel', 404],
      ['scoreboards/salvo?period=week', 400],
      ['scoreboards/salvo?limit=101', 400],
      ['profile?name=%00', 404],
      ['games/%00', 404],
    ]) {
      expect((await browser.get(`/api/${path}`)).status, path).toBe(status);
    }
  });
});
