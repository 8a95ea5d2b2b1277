import { orThrow } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { browserOf } from '../../test/browsers';
import { postgresDatabase } from '../../test/databases';
import { begin, clientOf, enter, pair, playOn, serve, until } from '../../test/servers';

describe.runIf(process.env.GRIDOPS_TEST_POSTGRES)('two referees on one database', () => {
  async function twoServers(options?) {
    const database = await postgresDatabase();
    const [left, right] = await Promise.all([serve(database, options), serve(database, options)]);
    return { left, right, ada: await enter(left, 'Ada'), bo: await enter(right, 'Bo') };
  }

  it('share a lobby, and give its last seat to one player', async () => {
    const { left, ada, bo } = await twoServers();
    const cy = await enter(left, 'Cy');
    bo.watchLobby();
    await until(() => bo.state().lobby);
    const { id } = await begin(ada, { preset: 'classic' });
    await until(() => bo.state().lobby[0]?.id === id);
    const answers = await Promise.all([bo.join(id), cy.join(id)]);
    expect(answers.map((answer) => answer.left?.code ?? 'seated').sort()).toEqual([
      'seat-taken',
      'seated',
    ]);
  });

  it('put moves that race into one order, and lose none', async () => {
    const { ada, bo } = await twoServers();
    const games = await pair(ada, bo, { preset: 'duel', board: 'expert' });
    const flag = (game, column) => game.send({ type: 'flag', cell: { row: 0, column } });
    const sent = games.flatMap((game) =>
      Array.from({ length: 30 }, (_, column) => flag(game, column)),
    );
    (await Promise.all(sent)).forEach(orThrow);
    await Promise.all(games.map((game) => game.send({ type: 'resign' })));
    await until(() => games.every((game) => game.room().record));

    const { record, seats } = games[0].room();
    expect(games[1].room().record).toEqual(record);
    expect(record.actions).toHaveLength(61);
    expect(seats.map(({ standing }) => standing.wins + standing.losses)).toEqual([1, 1]);
  });

  it('start one rematch when both players ask at once', async () => {
    const { ada, bo } = await twoServers();
    const games = await pair(ada, bo, { preset: 'classic' });
    orThrow(await games[0].send({ type: 'resign' }));
    (await Promise.all(games.map((game) => game.rematch()))).forEach(orThrow);
    await until(() => games.every((game) => game.room().rematch.game));
    ada.watchLobby();
    expect(await until(() => ada.state().lobby)).toMatchObject([
      { id: games[1].room().rematch.game },
    ]);
  });

  it('play each of the computer’s turns once', async () => {
    const { ada, bo } = await twoServers();
    const game = await begin(ada, { preset: 'salvo-versus', computer: 'easy' });
    const watched = orThrow(await bo.open(game.id));
    await playOn(game);
    await until(() => watched.room().record);
    const { targets, outcome } = watched.room().view;
    expect(outcome.reason).toMatch(/fleet-sunk|points/);
    expect(targets[0].rounds.length).toBe(targets[1].rounds.length);
  });

  it('keep a player present while they have the game open on either', async () => {
    const { right, ada, bo } = await twoServers({ limits: { awayAfter: 10 } });
    const [first, watched] = await pair(ada, bo, { preset: 'classic' });
    orThrow(await clientOf(right, ada.identity).open(first.id)).close();
    await until(() => bo.heard.some(({ patch }) => patch?.seats?.[0]?.away?.[0] === true));
    await until(() => !watched.room().seats[0].away);
  });

  it('end a session’s sockets on both', async () => {
    const { left, right } = await twoServers();
    const browser = browserOf(left);
    await browser.post('/api/login', { name: 'Ada', password: 'open sesame' });
    const socket = await browserOf(right, browser.cookies).socket();
    await browser.post('/api/logout');
    expect(await socket.closed).toBe(1001);
  });
});
