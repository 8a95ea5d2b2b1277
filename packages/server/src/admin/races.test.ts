import { rankedScore } from '@gridops/engine';
import { describe, expect, it, onTestFinished } from 'vitest';
import { databases } from '../../test/databases';
import { wonMatch } from '../../test/play';
import { register, serve } from '../../test/servers';
import { openDatabase } from '../store/database/open';
import { Games } from '../store/games';
import { Journal } from '../store/journal';
import { Players } from '../store/players';
import { newId } from '../tokens';
import { Admin, withAdmin } from './admin';

const rounds = 15;

describe.each(databases)('a change to an account on $kind', ({ emptyDatabase }) => {
  /** A server's store and the owner's tools, each with its own connections. */
  async function twoProcesses() {
    const location = await emptyDatabase();
    const [served, owned] = [await openDatabase(location), await openDatabase(location)];
    onTestFinished(() => Promise.all([served.close(), owned.close()]));
    const [games, journal] = [new Games(served, 'process'), new Journal(served)];

    /** Starts a game, and gives the way to win it, by what the server knows now. */
    async function start(player, score = 5000, finishedAt = Date.now()) {
      const [id, match] = [newId(), wonMatch(score)];
      const offer = { preset: 'beginner' };
      await games.create({ id, offer, match, owners: [player], source: '', countdown: 0 }, 0);
      const outline = await games.outline(id);
      const result = {
        record: match.record,
        unranked: null,
        results: [{ seat: 0, status: 'won', score, lastMove: 1 }],
        ranked: rankedScore(match),
        finishedAt,
        expiresAt: null,
      };
      const entries = [{ action: match.record.actions[0], at: 0 }];
      const win = async () => expect(await journal.append(outline, 0, entries, result)).toBe(true);
      return { id, win };
    }
    return {
      start,
      admin: new Admin(owned),
      add: (name) => new Players(served).add(name, { hash: '' }, 0),
      remove: ({ id }) => new Players(owned).remove(id),
      rows: (table) => served.queries.selectFrom(table).selectAll().execute(),
    };
  }

  /** Runs both at once. Round by round, the second starts later, to meet each step of the first. */
  async function meet(round, first, second) {
    const later = new Promise((resolve) => setTimeout(resolve, round / 2)).then(second);
    await Promise.all([first(), later]);
  }

  it('keeps off the leaderboards a win that meets a ban, until it is lifted', async () => {
    const { start, admin, add, rows } = await twoProcesses();
    const ada = await add('Ada');
    for (let round = 0; round < rounds; round++) {
      const { id, win } = await start(ada, 5000 - round);
      await meet(round, () => admin.setBanned(ada.id, true), win);
      expect(await rows('bests')).toEqual([]);
      await admin.setBanned(ada.id, false);
      expect(await rows('bests')).toMatchObject(Array(3).fill({ game_id: id }));
    }
  });

  it('ranks a win that meets the removal of a better score from another year', async () => {
    const { start, admin, add, rows } = await twoProcesses();
    const ada = await add('Ada');
    for (let round = 0; round < rounds; round++) {
      const [best, next] = [await start(ada, 1000, 0), await start(ada, 5000 - round)];
      await best.win();
      await meet(round, () => admin.removeScore(best.id), next.win);
      expect(await rows('bests')).toMatchObject(Array(3).fill({ game_id: next.id }));
      await admin.removeScore(next.id);
    }
  });

  it('gives the new name to games that start or end as it changes', async () => {
    const { start, admin, add, rows } = await twoProcesses();
    const ada = await add('Ada');
    for (let round = 0; round < rounds; round++) {
      const [name, { win }] = [`Grace ${round}`, await start(ada)];
      const play = () => Promise.all([win(), start(ada)]);
      await meet(round, () => admin.rename(ada.id, name), play);
      expect(new Set((await rows('seats')).map((seat) => seat.name))).toEqual(new Set([name]));
    }
  });

  it('keeps no name, score or game of one that is deleted as it plays', async () => {
    const { start, add, remove, rows } = await twoProcesses();
    for (let round = 0; round < rounds; round++) {
      const ada = await add('Ada');
      const { win } = await start(ada);
      const play = () => Promise.all([win(), start(ada)]);
      await meet(round, () => remove(ada), play);
    }
    const kept = (await rows('games')).filter((game) => game.phase === 'over' && !game.expires_at);
    const names = new Set((await rows('seats')).map(({ name }) => name));
    expect([await rows('bests'), kept, names]).toEqual([[], [], new Set(['Former player'])]);
  });

  it('starts no session for a password that was checked just before its reset', async () => {
    const location = await emptyDatabase();
    const server = await serve(location);
    const { accounts } = server.hub;
    await register(server, 'Ada');
    const checked = await accounts.logIn({ name: 'Ada', password: 'open sesame' });
    await withAdmin(location, (admin) => admin.resetPassword('Ada'));
    await expect(accounts.startSession(checked)).rejects.toThrow('do not match');
  });
});
