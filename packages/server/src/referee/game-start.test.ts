import { hint, orThrow, timeLeft } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { databases } from '../../test/databases';
import { begin, enter, pair, serve, until } from '../../test/servers';

const duel = { preset: 'duel', board: 'beginner' };

describe.each(databases)('the start of a game on $kind', ({ emptyDatabase }) => {
  async function twoPlayers(limits) {
    const server = await serve(await emptyDatabase(), { limits });
    return { server, players: [await enter(server, 'Ada'), await enter(server, 'Bo')] };
  }

  async function inCountdown([ada, bo]) {
    const first = await begin(ada, duel);
    orThrow(await bo.join(first.id));
    const games = [first, orThrow(await bo.open(first.id))];
    const { turn } = games[1].room().view;
    await until(() => first.room().view);
    const [cell] = orThrow(hint(games[turn].room().view)).cells;
    return { turn, mover: games[turn], move: { type: 'reveal', cell } };
  }

  it('runs no clock and takes no move in a duel’s countdown, nor in its rematch’s', async () => {
    const { players } = await twoPlayers({ countdown: 60_000 });
    const { turn, mover, move } = await inCountdown(players);
    const { view, countdown } = mover.room();
    expect([countdown, mover.now()]).toEqual([true, 0]);
    expect(mover.startsIn()).toBeGreaterThan(30_000);
    expect(timeLeft(view.clock, turn, mover.now())).toBe(view.config.clock.initial);
    expect((await mover.send(move)).left.code).toBe('not-now');

    orThrow(await mover.send({ type: 'resign' }));
    expect(mover.room()).toMatchObject({ countdown: false, record: { actions: [{ at: 0 }] } });
    orThrow(await players[0].rematch(mover.id));
    const next = orThrow(await players[1].rematch(mover.id));
    expect(orThrow(await players[1].open(next)).room().countdown).toBe(true);
  });

  it('keeps an early move until the start, for a client that knows of no countdown', async () => {
    const { players } = await twoPlayers({ countdown: 1500 });
    const { turn, mover, move } = await inCountdown(players);
    expect(mover.room().countdown).toBe(true);
    orThrow(await players[turn].ask({ type: 'move', game: mover.id, number: 1, move }));
    expect(mover.room()).toMatchObject({ countdown: false, view: { turn: 1 - turn } });
    expect(
      players[turn].heard.findLast(({ type }) => type === 'change').now,
    ).toBeGreaterThanOrEqual(0);
  });

  it('tells when the countdown is over, and has none without a chess clock', async () => {
    const { players } = await twoPlayers({ countdown: 300 });
    const game = await begin(players[0], { ...duel, computer: 'easy' });
    await until(() => !game.room().countdown);
    expect(game.startsIn()).toBe(0);
    for (const offer of [{ preset: 'expert' }, { preset: 'classic', computer: 'easy' }])
      expect((await begin(players[0], offer)).room().countdown).toBe(false);
  });

  it.each([
    ['idle', { turn: 1200, warning: 1000 }],
    ['away', { awayAfter: 1, away: 1000 }],
  ])('calls a game off when both sides are %s in placement', async (how, limits) => {
    const { server, players } = await twoPlayers(limits);
    const games = await pair(players[0], players[1], { preset: 'classic' });
    const { id } = games[0];
    const watched = orThrow(await (await enter(server, 'Cy')).open(id));
    if (how === 'away') for (const game of games) game.close();
    await until(() => watched.room().callOffAt);
    expect(watched.room().forfeit).toBeNull();

    await until(() => watched.room().calledOff);
    const again = orThrow(await players[0].open(id));
    expect(again.room()).toMatchObject({ phase: 'cancelled', callOffAt: null, record: null });
    expect((await again.send({ type: 'place' })).left.message).toBe('The game was called off.');
    expect((await again.rematch()).left.code).toBe('not-now');
    for (const name of ['Ada', 'Bo']) {
      expect(await server.hub.profiles.find(name)).toMatchObject({
        standing: { wins: 0, losses: 0, draws: 0 },
        recent: [],
      });
    }
  });
});
