import { setTimeout as wait } from 'node:timers/promises';
import { orThrow, replay, timeLeft, viewOf } from '@gridops/engine';
import { applyPatch, endWords } from '@gridops/table';
import { describe, expect, it } from 'vitest';
import { databases } from '../../test/databases';
import {
  begin,
  clientOf,
  enter,
  pair,
  playOn,
  serve,
  until,
  winBeginner,
} from '../../test/servers';
import { newGuest } from '../identity';

const quickDuel = { preset: 'duel', board: 'beginner' };
const corner = { row: 0, column: 0 };

function coveredCell(game) {
  const { board } = game.room().view.sides[game.room().viewer];
  const index = board.flat().findIndex(({ kind }) => kind === 'covered');
  return { row: Math.floor(index / board[0].length), column: index % board[0].length };
}

/** Every room that a client has been shown. */
function roomsHeard({ heard }) {
  const rooms = [];
  for (const notice of heard) {
    if (notice.type === 'game') rooms.push(notice.room);
    if (notice.type === 'change') rooms.push(applyPatch(rooms.at(-1), notice.patch));
  }
  return rooms;
}

describe.each(databases)('the referee on $kind', ({ emptyDatabase }) => {
  async function twoPlayers(options?) {
    const database = await emptyDatabase();
    const server = await serve(database, options);
    return { database, server, ada: await enter(server, 'Ada'), bo: await enter(server, 'Bo') };
  }

  it.each([quickDuel, { preset: 'classic' }, { preset: 'salvo-versus' }])(
    'sees $preset to its end, and shows nobody more than their view',
    async (offer) => {
      const { server, ada, bo } = await twoPlayers();
      const onlooker = clientOf(server, newGuest());
      const games = await pair(ada, bo, offer);
      const watched = orThrow(await onlooker.open(games[0].id));
      await Promise.all(games.map((game) => playOn(game)));
      await until(() => watched.room().phase === 'over');

      const { record } = watched.room();
      expect(record.seed).toMatch(/^[\da-f]{32}$/);
      for (const [client, viewer] of [
        [ada, 0],
        [bo, 1],
        [onlooker, 'spectator'],
      ]) {
        const match = orThrow(replay({ ...record, actions: [] }));
        let { state } = match;
        const allowed = new Set([JSON.stringify(viewOf(match, viewer))]);
        for (const action of record.actions) {
          state = orThrow(match.game.step(state, action)).state;
          allowed.add(JSON.stringify(match.game.view(state, viewer)));
        }
        const rooms = roomsHeard(client).filter(({ view }) => view);
        expect(rooms.length).toBeGreaterThan(1);
        expect(rooms.filter(({ view }) => !allowed.has(JSON.stringify(view)))).toEqual([]);
        const early = client.heard.slice(
          0,
          client.heard.findIndex(({ patch }) => patch?.view?.over),
        );
        expect(JSON.stringify(early)).not.toContain(record.seed);
      }

      const { status } = games[0].room().view;
      const tally = { wins: 0, losses: 0, draws: 0 };
      tally[{ won: 'wins', lost: 'losses', drawn: 'draws' }[status]] = 1;
      expect(games[0].room().seats[0].standing).toEqual(tally);
      expect((await server.hub.profiles.find('ada')).recent).toMatchObject([
        { status, opponent: 'Bo' },
      ]);
    },
  );

  it('ranks a solo win, and neither a guest’s nor a hinted one', async () => {
    const { server, ada, bo } = await twoPlayers();
    const room = await winBeginner(ada);
    expect((await winBeginner(clientOf(server, newGuest()))).unranked).toBe('guest');
    const hinted = await begin(bo, { preset: 'sonar' });
    hinted.unrank('hint');
    await playOn(hinted);
    expect(hinted.room().record.unranked).toBe('hint');

    const { leaderboards, replays } = server.hub;
    for (const period of ['month', 'year', 'all']) {
      const { entries } = await leaderboards.board('beginner', period, null);
      expect(entries).toMatchObject([
        { rank: 1, name: 'Ada', score: room.view.score, game: room.id },
      ]);
    }
    expect((await leaderboards.board('sonar', 'all', null)).total).toBe(0);
    expect((await replays.find(room.id)).record).toEqual(room.record);
  });

  it('deals, times and ranks a solitaire puzzle, and shows its solution to nobody', async () => {
    const { server, ada } = await twoPlayers();
    const game = await begin(ada, { preset: 'solitaire' });
    await playOn(game, 3);
    expect(JSON.stringify(ada.heard)).not.toContain('solution');
    await playOn(game);
    const { entries } = await server.hub.leaderboards.board('solitaire', 'all', null);
    expect(entries).toMatchObject([{ name: 'Ada', score: game.room().view.score, game: game.id }]);
  });

  it('gives no replay before the end', async () => {
    const { server, ada } = await twoPlayers();
    expect(await server.hub.replays.find((await begin(ada, { preset: 'expert' })).id)).toBeNull();
  });

  it('takes a repeated or stale move without harm', async () => {
    const { ada } = await twoPlayers();
    const game = await begin(ada, { preset: 'expert' });
    for (const number of [2, 2, 1]) {
      orThrow(
        await ada.ask({
          type: 'move',
          game: game.id,
          number,
          move: { type: 'flag', cell: corner },
        }),
      );
    }
    expect(game.room()).toMatchObject({ lastMove: 2, view: { minesLeft: 98 } });
  });

  it('tells a client that numbers its moves from 0, rather than drop the first', async () => {
    const { ada } = await twoPlayers();
    const { id } = await begin(ada, { preset: 'expert' });
    const answer = await ada.ask({ type: 'move', game: id, number: 0, move: { type: 'resign' } });
    expect(answer.left.message).toBe("The message's number is not valid: expected >=1.");
  });

  it('refuses moves out of turn, by a spectator, and those that are the referee’s', async () => {
    const { server, ada, bo } = await twoPlayers();
    const games = await pair(ada, bo, quickDuel);
    const waiting = games[1 - games[0].room().view.turn];
    const watched = orThrow(await clientOf(server, newGuest()).open(waiting.id));
    expect((await waiting.send({ type: 'reveal', cell: corner })).left.code).toBe('not-your-turn');
    expect((await watched.send({ type: 'resign' })).left.code).toBe('not-a-player');
    expect((await waiting.send({ type: 'forfeit' })).left.code).toBe('bad-request');

    orThrow(await waiting.send({ type: 'resign', player: 1 - waiting.room().viewer, at: 1e9 }));
    expect(waiting.room().view).toMatchObject({ status: 'lost', outcome: { reason: 'resigned' } });
  });

  it('does not let one player use up the other’s moves', async () => {
    const { ada, bo } = await twoPlayers({ limits: { movesPerPlayer: 3 } });
    const games = await pair(ada, bo, quickDuel);
    const flag = { type: 'flag', cell: coveredCell(games[0]) };
    for (let sent = 0; sent < 3; sent++) orThrow(await games[0].send(flag));
    expect((await games[0].send(flag)).left.code).toBe('too-many');
    orThrow(await games[1].send(flag));
    orThrow(await games[0].send({ type: 'resign' }));
  });

  it('does not charge the opponent for the requests that a player puts before a move', async () => {
    const { ada, bo } = await twoPlayers();
    const games = await pair(ada, bo, quickDuel);
    const { turn } = games[0].room().view;
    const mover = [ada, bo][turn];
    for (let sent = 0; sent < 200; sent++) void mover.ask({ type: 'open', game: games[0].id });
    await playOn(games[turn], 1);
    const lastOpened = mover.heard.findLast(({ type }) => type === 'game').now;
    expect(games[turn].room().view.clock.since).toBeGreaterThanOrEqual(lastOpened);
  });

  it('gives the last seat to one of two, and tells the other', async () => {
    const { server, ada, bo } = await twoPlayers();
    const cy = await enter(server, 'Cy');
    const { id } = await begin(ada, { preset: 'classic' });
    const answers = await Promise.all([bo.join(id), cy.join(id)]);
    expect(answers.map((answer) => answer.left?.code ?? 'seated').sort()).toEqual([
      'seat-taken',
      'seated',
    ]);
  });

  it('ends a duel when a clock runs out, with no move', async () => {
    const { ada, bo } = await twoPlayers();
    const [game] = await pair(ada, bo, { ...quickDuel, clock: { initial: 1000, increment: 0 } });
    const { view } = await until(() => game.room().view.over && game.room());
    expect(view.outcome).toEqual({ winner: 1 - view.first, reason: 'timeout' });
  });

  it('shows a dropped player as away, lets them back, and forfeits them in the end', async () => {
    const { server, ada, bo } = await twoPlayers({ limits: { awayAfter: 10, away: 1000 } });
    const [game] = await pair(ada, bo, { preset: 'classic' });
    bo.close();
    await until(() => game.room().seats[1].away);
    expect(game.room().forfeit).toMatchObject({ player: 1 });

    const again = orThrow(await clientOf(server, bo.identity).open(game.id));
    expect(again.room().viewer).toBe(1);
    await until(() => !game.room().seats[1].away && game.room().forfeit === null);
    again.close();
    await until(() => game.room().view.over);
    expect(game.room().view.outcome).toEqual({ winner: 0, reason: 'forfeited' });
    expect(endWords(game.snapshot()).detail).toBe('Bo left and forfeited the game.');
  });

  it('warns a player who never moves, and then forfeits them', async () => {
    const { ada, bo } = await twoPlayers({ limits: { turn: 1200, warning: 500, awayAfter: 10 } });
    const [game, idle] = await pair(ada, bo, { preset: 'classic' });
    orThrow(await game.send({ type: 'place' }));
    expect(game.room().forfeit).toBeNull();
    await until(() => game.room().forfeit?.player === 1);
    await until(() => game.room().view.over);
    expect(game.room().view.outcome).toEqual({ winner: 0, reason: 'forfeited' });
    await until(() => idle.room().view.over);
    expect(endWords(idle.snapshot())).toMatchObject({
      headline: 'You lose',
      detail: 'You did not move in time, and forfeited the game.',
    });
    idle.close();
    await until(() => game.room().seats[1].away);
    expect(endWords(game.snapshot()).detail).toMatch(/^Bo did not move in time/);
  });

  it('goes on after a restart, and charges no clock for the downtime', async () => {
    const database = await emptyDatabase();
    let server = await serve(database);
    const [ada, bo] = await Promise.all(
      ['Ada', 'Bo'].map(async (name) =>
        clientOf(() => server, (await enter(server, name)).identity),
      ),
    );
    const games = await pair(ada, bo, quickDuel);
    await playOn(games[games[0].room().view.turn], 1);
    await until(() => games[0].room().view.turn !== games[0].room().view.first);
    const before = games[0].room().view;

    const leftNow = () => timeLeft(before.clock, before.turn, games[0].now());
    const [leftAtStop, stoppedAt] = [leftNow(), performance.now()];
    await server.close();
    const closedAt = performance.now();
    await wait(700);
    const downtime = performance.now() - closedAt;
    server = await serve(database);
    await until(() => ada.state().connected && bo.state().connected);
    orThrow(await ada.ask({ type: 'open', game: games[0].id }));

    expect(games[0].room().view).toEqual(before);
    expect(leftAtStop - leftNow()).toBeLessThan(performance.now() - stoppedAt - downtime + 100);
    await Promise.all(games.map((game) => playOn(game)));
    expect(games[0].room().view.outcome.reason).toMatch(/cleared|time-left/);
  });

  it('plays the computer’s side, and a rematch against it starts at once', async () => {
    const { ada } = await twoPlayers();
    const game = await begin(ada, { preset: 'salvo-versus', computer: 'easy' });
    expect(game.room().seats[1]).toMatchObject({ computer: true });
    await playOn(game);
    expect(game.room().view.outcome.reason).toMatch(/fleet-sunk|points/);
    orThrow(await game.rematch());
    expect(orThrow(await ada.open(game.room().rematch.game)).room().phase).toBe('playing');
  });

  it('lets the computer fire again after a hit', async () => {
    const { ada } = await twoPlayers();
    const game = await begin(ada, { preset: 'sea-battle', computer: 'easy' });
    await playOn(game);
    const { record, view } = game.room();
    const firers = record.actions.flatMap(({ type, player }) => (type === 'fire' ? player : []));
    expect(firers.join('')).toContain('11');
    expect(view.outcome.reason).toBe('fleet-sunk');
  });

  it('starts one rematch once both ask, and swaps who starts', async () => {
    const { ada, bo } = await twoPlayers();
    const games = await pair(ada, bo, quickDuel);
    expect((await games[0].rematch()).left.code).toBe('not-now');
    orThrow(await games[0].send({ type: 'resign' }));
    orThrow(await games[0].rematch());
    await until(() => games[1].room().rematch.askedBy.includes(0));
    expect(games[1].room().rematch.game).toBeNull();

    await Promise.all([games[1].rematch(), games[0].rematch()]);
    const next = orThrow(await bo.open(games[1].room().rematch.game)).room();
    expect(next).toMatchObject({ seat: 1, view: { first: 1 - games[0].room().view.first } });
    ada.watchLobby();
    expect(await until(() => ada.state().lobby)).toHaveLength(1);
  });

  it('keeps a player to their open games, giving up a deserted solo game first', async () => {
    const { ada } = await twoPlayers({ limits: { gamesPerPlayer: 2, awayAfter: 10 } });
    ada.watchLobby();
    const solo = await begin(ada, { preset: 'expert' });
    await begin(ada, { preset: 'classic' });
    expect((await ada.create({ preset: 'duel' })).left.code).toBe('too-many');
    solo.close();
    await until(() => ada.state().lobby.find(({ id }) => id === solo.id)?.seats[0].away);
    orThrow(await ada.create({ preset: 'duel' }));
    expect(orThrow(await ada.open(solo.id)).room().view.ending).toBe('resigned');
  });

  it('ends games that were left before a restart, though nobody opens them', async () => {
    const { database, server, ada } = await twoPlayers();
    const game = await begin(ada, { preset: 'salvo' });
    orThrow(await game.send({ type: 'fire', cell: corner }));
    ada.close();
    await server.close();
    const { hub } = await serve(database, { limits: { soloTurn: 50 } });
    const { record } = await until(() => hub.replays.find(game.id));
    expect(record.actions.map(({ type }) => type)).toEqual(['fire', 'resign']);
  });
});
