import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import { orThrow, timeLeft } from '@gridops/engine';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../../../test/support/serving';
import { gridops } from '../../../test/support/tmux';
import { browserOf, socketClientOf } from '../../server/test/browsers';
import { databases, postgresDatabase, scratchFolder } from '../../server/test/databases';
import { pair, playOn, until } from '../../server/test/servers';

const duel = (initial: number) => ({ preset: 'duel', clock: { initial, increment: 0 } });

async function launch(database: string) {
  const command = ['env', `GRIDOPS_DATABASE=${database}`, ...gridops];
  const server = await serve(command, scratchFolder());
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, port: Number(new URL(server.url).port) };
}

/** A new account's client, on whichever server `where` gives when it dials. */
async function enter(where, name: string) {
  const browser = browserOf(where());
  await browser.post('/api/register', { name, password: 'open sesame' });
  return socketClientOf(where, browser.cookies);
}

function moversTime(game) {
  const { clock, turn } = game.room().view;
  return timeLeft(clock, turn, game.now());
}

/** Stands between a server and its database, so that a test can take the database away. */
async function relayTo(database: string) {
  const target = new URL(database);
  const sockets = new Set();
  let open = true;
  const relay = createServer((near) => {
    if (!open) return near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.on('error', () => to.destroy()));
      from.pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const cut = () => {
    open = false;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => void relay.close(cut()));
  const url = Object.assign(new URL(database), { host: `127.0.0.1:${relay.address().port}` }).href;
  return { url, cut, mend: () => (open = true) };
}

describe.each(databases)('one process on $kind', ({ emptyDatabase }) => {
  it('goes on from the last move after kill -9, and charges nobody for the downtime', async () => {
    const database = await emptyDatabase();
    let server = await launch(database);
    const [ada, bo] = [await enter(() => server, 'Ada'), await enter(() => server, 'Bo')];
    const games = await pair(ada, bo, duel(120_000));
    await Promise.all(games.map((game) => playOn(game, 3)));
    // Each client hears of the other's last move in its own time.
    await until(() => games.every((game) => game.room().view.turn === game.room().view.first));
    const [views, left, killedAt] = [
      games.map((game) => game.room().view),
      moversTime(games[0]),
      performance.now(),
    ];

    await server.stop('SIGKILL');
    await wait(4000);
    server = await launch(database);
    for (const [seat, client] of [ada, bo].entries()) {
      client.reconnect();
      orThrow(await client.ask({ type: 'open', game: games[seat].id }));
    }
    expect(games.map((game) => game.room().view)).toEqual(views);
    expect(left - moversTime(games[0])).toBeLessThan(performance.now() - killedAt - 4000);
    await Promise.all(games.map((game) => playOn(game)));
    expect(games[0].room().view.outcome.reason).toMatch(/cleared|time-left/);
  });
});

describe.runIf(process.env.GRIDOPS_TEST_POSTGRES)('several processes on PostgreSQL', () => {
  async function twoProcesses() {
    const database = await postgresDatabase();
    const servers = await Promise.all([launch(database), launch(database)]);
    const ada = await enter(() => servers[0], 'Ada');
    const bo = await enter(() => servers[1], 'Bo');
    return { servers, ada, bo };
  }

  it('finish a duel, though one is killed on the way', async () => {
    const { servers, ada, bo } = await twoProcesses();
    const games = await pair(ada, bo, duel(120_000));
    await Promise.all(games.map((game) => playOn(game, 3)));
    const finishing = Promise.all(games.map((game) => playOn(game)));
    const [killed] = servers.splice(0, 1, servers[1]);
    await killed.stop('SIGKILL');
    await finishing;

    expect(games[0].room().view.outcome.reason).toMatch(/cleared|time-left/);
    expect(games[0].room().record).toEqual(games[1].room().record);
    const { standing } = (await browserOf(servers[1]).get('/api/profile?name=Ada')).body;
    expect(standing.wins + standing.losses + standing.draws).toBe(1);
  });

  it('run a clock out, with no refund, when the mover’s process is killed', async () => {
    const { servers, ada, bo } = await twoProcesses();
    const games = await pair(ada, bo, duel(10_000));
    const mover = games[0].room().view.turn;
    const survivor = games[1 - mover];
    const [gameTimeAtKill, killedAt] = [survivor.now(), performance.now()];
    await servers[mover].stop('SIGKILL');

    await until(() => survivor.room().seats[mover].away);
    await until(() => survivor.room().view.over);
    expect(survivor.room().view.outcome).toEqual({ winner: 1 - mover, reason: 'timeout' });

    // The server reads its clock after it is asked, so no delay on the way can pass for a refund.
    const passed = performance.now() - killedAt;
    orThrow(await [ada, bo][1 - mover].ask({ type: 'open', game: survivor.id }));
    const refunded = passed - (survivor.now() - gameTimeAtKill);
    expect(refunded).toBeLessThan(1000);
  });

  it('say when the database is away, and go on when it is back', async () => {
    const relay = await relayTo(await postgresDatabase());
    const server = await launch(relay.url);
    const browser = browserOf(server);
    const games = await pair(
      await enter(() => server, 'Ada'),
      await enter(() => server, 'Bo'),
      duel(120_000),
    );
    const mover = games[games[0].room().view.turn];
    const [left, cutAt] = [moversTime(mover), performance.now()];

    relay.cut();
    expect((await mover.send({ type: 'resign' })).left).toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('database'),
    });
    expect((await browser.get('/api/scoreboards/expert')).status).toBe(503);
    await until(async () => (await browser.get('/health')).status === 503);
    await wait(4000);

    relay.mend();
    await until(async () => (await browser.get('/health')).status === 200);
    await until(() => left - moversTime(mover) < performance.now() - cutAt - 4000);
    await Promise.all(games.map((game) => playOn(game)));
    expect(mover.room().view.outcome.reason).toMatch(/cleared|time-left/);
    expect(server.log()).toMatch(/the database is away[^]*the database is back/);
    expect(server.log()).not.toContain(`:${new URL(relay.url).password}@`);
  });

  it('hear of moves that were made while their own link to the database was down', async () => {
    const database = await postgresDatabase();
    const relay = await relayTo(database);
    const [near, far] = await Promise.all([launch(database), launch(relay.url)]);
    const games = await pair(await enter(() => near, 'Ada'), await enter(() => far, 'Bo'), {
      preset: 'classic',
    });
    relay.cut();
    orThrow(await games[0].send({ type: 'resign' }));
    relay.mend();
    await until(() => games[1].room().view.status === 'won');
    expect(games[1].room().record).toEqual(games[0].room().record);
  });
});
