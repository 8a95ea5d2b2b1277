import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { orThrow } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { browserOf, socketClientOf } from '../../test/browsers';
import { databases, postgresDatabase, scratchFolder, sqliteDatabase } from '../../test/databases';
import {
  begin,
  clientOf,
  enter,
  pair,
  register,
  serve,
  until,
  winBeginner,
} from '../../test/servers';
import { backUp, moveToPostgres, withAdmin } from './index';

const ada = { name: 'Ada', password: 'open sesame' };

describe.each(databases)('the admin of a running server on $kind', ({ emptyDatabase }) => {
  async function running() {
    const database = await emptyDatabase();
    const server = await serve(database);
    const browser = browserOf(server);
    await browser.post('/api/register', ada);
    const socket = socketClientOf(() => server, new Map(browser.cookies));
    await until(() => socket.state().name);
    const admin = (method, ...args) => withAdmin(database, (tools) => tools[method](...args));
    const board = async () => (await browser.get('/api/scoreboards/beginner')).body.entries;
    return { server, browser, socket, admin, board };
  }

  it('bans a player from connections, games and leaderboards, and lets them back', async () => {
    const { server, browser, socket, admin, board } = await running();
    await winBeginner(socket);
    const before = await board();
    const bo = await enter(server, 'Bo');
    const [, duel] = await pair(socket, bo, { preset: 'duel' });
    const offer = orThrow(await socket.create({ preset: 'duel' }));

    await admin('setBanned', 'ADA', true);
    await until(() => socket.state().loginEnded === 'banned' && duel.room().view.status === 'won');
    expect((await bo.join(offer)).left.code).toBe('not-found');
    expect(await browser.post('/api/login', ada)).toMatchObject({
      status: 403,
      body: { code: 'banned' },
    });
    expect(await board()).toEqual([]);

    await admin('setBanned', 'Ada', false);
    expect((await browser.post('/api/login', ada)).status).toBe(200);
    expect([before.length, await board()]).toEqual([1, before]);
  });

  it('resets a password, which ends every login, those by SSH key too', async () => {
    const { server, browser, socket, admin } = await running();
    const heard = [];
    const listener = { notice: ({ type }) => heard.push(type), closed: () => heard.push('closed') };
    server.hub.connect(await server.hub.accounts.logIn(ada), listener);
    const password = await admin('resetPassword', 'Ada');
    await until(() => socket.state().loginEnded === 'password-changed');
    expect(heard).toEqual(['hello', 'login-ended', 'closed']);
    expect((await browser.post('/api/login', ada)).status).toBe(401);
    expect((await browser.post('/api/login', { ...ada, password })).status).toBe(200);
  });

  it('finds and renames a player in the middle of a game', async () => {
    const { server, socket, admin } = await running();
    const [, duel] = await pair(socket, await enter(server, 'Bo'), { preset: 'duel' });
    const [{ id }, ...others] = await admin('players', '\u0410d');
    expect([others, await admin('players', '%')]).toEqual([[], []]);
    await expect(admin('rename', id, 'B0')).rejects.toThrow('looks like');
    await expect(admin('rename', 'Nobody', 'Cy')).rejects.toThrow('no player "Nobody"');
    await admin('rename', id, 'Grace');
    await until(() => socket.state().name === 'Grace' && duel.room().seats[0].name === 'Grace');
    expect(duel.room().phase).toBe('playing');
  });

  it('removes a score, and the next best takes its place', async () => {
    const { socket, admin, board } = await running();
    const games = [(await winBeginner(socket)).id, (await winBeginner(socket)).id];
    const [{ game }] = await board();
    await admin('removeScore', game);
    expect(await board()).toMatchObject([{ game: games.find((id) => id !== game) }]);
    expect((await admin('show', 'Ada')).recent).toContainEqual(
      expect.objectContaining({ game, unranked: 'removed' }),
    );
    await expect(admin('removeScore', game)).rejects.toThrow('no ranked score');
  });
});

it('backs up a served file for its owner alone, and overwrites or invents nothing', async () => {
  const [database, folder] = [await sqliteDatabase(), scratchFolder()];
  const copy = join(folder, "Ada's copy.db");
  await register(await serve(database), 'Ada');
  await backUp(database, copy);
  await expect(backUp(database, copy)).rejects.toThrow('exists already');
  await expect(withAdmin(join(folder, 'typo.db'), (admin) => admin.players())).rejects.toThrow(
    'no such file',
  );
  expect(readdirSync(folder)).toEqual(["Ada's copy.db"]);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect((await (await serve(copy)).hub.accounts.logIn(ada)).name).toBe('Ada');
});

it.runIf(databases.length > 1)(
  'moves a released file into PostgreSQL, with a game in progress',
  async () => {
    const fixture = (name) => new URL(`../../test/fixtures/0.1.0/${name}`, import.meta.url);
    const { now, profile, password } = JSON.parse(readFileSync(fixture('contents.json'), 'utf8'));
    const [file, url] = [await sqliteDatabase(), await postgresDatabase()];
    copyFileSync(fixture('gridops.db'), file);
    const old = await serve(file, { now: () => now });
    const client = await enter(old, 'Mover');
    const game = await begin(client, { preset: 'expert' });
    // More moves than are copied at once.
    const flag = { type: 'flag', cell: { row: 0, column: 0 } };
    await Promise.all(Array.from({ length: 601 }, () => game.send(flag)));
    const { view, lastMove } = game.room();
    await expect(moveToPostgres(file, url)).rejects.toThrow('being served');
    await old.close();

    expect((await moveToPostgres(file, url)).moves).toBeGreaterThan(600);
    await expect(moveToPostgres(file, url)).rejects.toThrow('not empty');
    const moved = await serve(url, { now: () => now });
    await moved.hub.accounts.logIn({ name: profile.name, password });
    expect(await moved.hub.profiles.find(profile.name)).toEqual(profile);
    expect(orThrow(await clientOf(moved, client.identity).open(game.id)).room()).toMatchObject({
      view,
      lastMove,
    });
  },
);
