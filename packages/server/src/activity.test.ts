import { orThrow } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { databases } from '../test/databases';
import { begin, clientOf, enter, pair, serve, until } from '../test/servers';
import { newGuest } from './identity';

const classic = { preset: 'classic' };

/** Waits until a client has been told of exactly these ids. */
function isTold(client, expected) {
  const ids = () =>
    Object.fromEntries(
      Object.entries(client.state().activity ?? {}).map(([kind, games]) => [
        kind,
        games.map(({ id }) => id),
      ]),
    );
  return expect
    .poll(ids, { timeout: 15_000, interval: 5 })
    .toEqual({ games: [], offers: [], rematches: [], ...expected });
}

async function finishedGame(host, guest) {
  const games = await pair(host, guest, classic);
  orThrow(await games[0].send({ type: 'resign' }));
  await until(() => games[1].room().record);
  return games;
}

describe.each(databases)('a player’s activity on $kind', ({ kind, emptyDatabase }) => {
  /** On PostgreSQL, Bo is on another process than Ada and Cy. */
  async function threePlayers(options?) {
    const database = await emptyDatabase();
    const server = await serve(database, options);
    const other = kind === 'SQLite' ? server : await serve(database, options);
    const [ada, bo, cy] = [
      await enter(server, 'Ada'),
      clientOf(other, newGuest()),
      await enter(server, 'Cy'),
    ];
    for (const client of [ada, bo]) client.watchActivity();
    return { server, other, ada, bo, cy };
  }

  it('follows a game from its offer to its rematch, on any connection', async () => {
    const { other, ada, bo, cy } = await threePlayers();
    await isTold(ada, {});
    const id = orThrow(await ada.create(classic));
    const reloaded = clientOf(other, ada.identity);
    reloaded.watchActivity();
    await isTold(reloaded, { offers: [id] });
    orThrow(await reloaded.open(id));

    orThrow(await bo.join(id));
    orThrow(await bo.open(id));
    for (const client of [ada, reloaded, bo]) await isTold(client, { games: [id] });
    orThrow(await bo.ask({ type: 'move', game: id, number: 1, move: { type: 'resign' } }));
    await isTold(ada, {});
    orThrow(await bo.rematch(id));
    for (const client of [ada, bo]) await isTold(client, { rematches: [id] });
    expect(ada.state().activity.rematches).toMatchObject([{ seat: 0, askedBy: 1 }]);

    bo.reconnect();
    const next = orThrow(await ada.rematch(id));
    for (const client of [ada, bo]) await isTold(client, { games: [next] });
    expect(cy.heard.map(({ type }) => type)).toEqual(['hello']);
  });

  it('lets either player, and nobody else, end a rematch offer until it is accepted', async () => {
    const { ada, bo, cy } = await threePlayers();
    const [own, theirs] = await finishedGame(ada, bo);
    for (const canceller of [own, theirs]) {
      orThrow(await own.rematch());
      await isTold(bo, { rematches: [own.id] });
      expect((await cy.cancelRematch(own.id)).left.code).toBe('not-a-player');
      orThrow(await canceller.cancelRematch());
      await isTold(bo, {});
    }
    expect(orThrow(await theirs.rematch())).toBeUndefined();
    orThrow(await own.rematch());
    expect((await theirs.cancelRematch()).left.code).toBe('not-now');
    expect(theirs.room().rematch).toEqual({ askedBy: [0, 1], game: own.room().rematch.game });
  });

  it('withdraws a rematch offer whose maker stays away', async () => {
    const { server, other, ada, bo } = await threePlayers({ limits: { awayAfter: 1 } });
    const id = orThrow(await ada.create({ preset: 'expert' }));
    const [own] = await finishedGame(ada, bo);
    orThrow(await own.rematch());
    await isTold(ada, { games: [id], rematches: [own.id] });
    // Only now, or the first offer could lapse before its host had opened it.
    for (const { hub } of [server, other]) hub.limits.offerAway = 1;
    own.close();
    await isTold(ada, { games: [id] });
  });

  it('starts no game or rematch while its host is away', async () => {
    const { ada, bo } = await threePlayers({ limits: { awayAfter: 1 } });
    const id = orThrow(await ada.create(classic));
    const seen = orThrow(await bo.open(id));
    const onceBack = async (accept) => {
      await until(() => seen.room().seats[0].away);
      expect((await accept()).left.message).toMatch(/^Ada is away/);
      const own = orThrow(await ada.open(id));
      orThrow(await accept());
      return own;
    };
    const own = await onceBack(() => bo.join(id));
    orThrow(await own.send({ type: 'resign' }));
    orThrow(await own.rematch());
    own.close();
    await onceBack(() => seen.rematch());
  });

  it('withdraws and refuses a rematch that is offered to a deleted account', async () => {
    const { server, ada, cy } = await threePlayers();
    const [own] = await finishedGame(ada, cy);
    orThrow(await own.rematch());
    await isTold(ada, { rematches: [own.id] });
    await server.hub.accounts.remove(cy.identity);
    await isTold(ada, {});
    await until(() => own.room().seats[1].departed);
    expect((await own.rematch()).left.message).toMatch(/account is closed/);
  });

  it('withdraws both players’ other offers when a game between them starts', async () => {
    const { ada, bo, cy } = await threePlayers();
    const [earlier] = await finishedGame(ada, cy);
    orThrow(await earlier.rematch());
    const [first, second, bos] = [
      await begin(ada, classic),
      await begin(ada, classic),
      await begin(bo, classic),
    ];
    const solo = await begin(ada, { ...classic, computer: 'easy' });
    await until(() => ada.state().activity.games.length === 1);
    expect(ada.state().activity).toMatchObject({ offers: [{}, {}], rematches: [{}] });
    orThrow(await solo.send({ type: 'resign' }));

    orThrow(await bo.join(first.id));
    for (const client of [ada, bo]) await isTold(client, { games: [first.id] });
    await until(() => [second, bos].every((game) => game.room().phase === 'cancelled'));
    expect(second.room().calledOff).toBe(false);
    expect((await cy.join(second.id)).left.message).toMatch(/withdrawn/);
  });

  it('starts only one of a player’s offers that are accepted at once', async () => {
    const { ada, bo, cy } = await threePlayers();
    const races = [
      async () => {
        const [first, second] = [await begin(ada, classic), await begin(ada, classic)];
        orThrow(await bo.open(first.id));
        return [bo.join(first.id), cy.join(second.id)];
      },
      async () => {
        const [adas, bos] = [await begin(ada, classic), await begin(bo, classic)];
        return [ada.join(bos.id), bo.join(adas.id)];
      },
      async () => {
        const [earlier] = await finishedGame(ada, bo);
        orThrow(await earlier.rematch());
        const offer = await begin(ada, classic);
        return [bo.rematch(earlier.id), cy.join(offer.id)];
      },
    ];
    for (const race of races) {
      await Promise.all(await race());
      orThrow(await ada.ask({ type: 'activity', listen: true }));
      const { games, offers } = ada.state().activity;
      expect([games.length, offers.length]).toEqual([1, 0]);
      orThrow(await orThrow(await ada.open(games[0].id)).send({ type: 'resign' }));
    }
  });
});
