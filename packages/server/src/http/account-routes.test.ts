import { generateKeyPairSync } from 'node:crypto';
import { orThrow } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { browserOf, socketClientOf } from '../../test/browsers';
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

const ada = { name: 'Zoë Straße', password: 'open sesame' };

function newKey() {
  const point = generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' }).x;
  const blob = Buffer.concat([
    Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'),
    Buffer.from(point, 'base64url'),
  ]);
  return { blob, line: `ssh-ed25519 ${blob.toString('base64')} ada@laptop\r\n` };
}

const nameIn = async (browser) => (await browser.get('/api/me')).body.name;

describe.each(databases)('accounts on $kind', ({ emptyDatabase }) => {
  async function registered(options?) {
    const server = await serve(await emptyDatabase(), options);
    const browser = browserOf(server);
    expect(await browser.post('/api/register', ada)).toMatchObject({
      status: 200,
      body: { name: ada.name },
    });
    return { server, browser };
  }

  it('withdraw the offers of a player who logs out, and of a guest who logs in', async () => {
    const { server, browser } = await registered();
    const onlooker = clientOf(server, newGuest());
    for (const route of ['logout', 'login']) {
      const host = await browser.socket();
      const { game } = await host.ask({ type: 'create', offer: { preset: 'classic' } });
      await host.ask({ type: 'open', game });
      await browser.post(`/api/${route}`, ada);
      expect((await onlooker.join(game)).left.message).toMatch(/withdrawn/);
    }
  });

  it('have an id that does not pass on with the name', async () => {
    const { browser } = await registered();
    const { body: first } = await browser.get('/api/me');
    expect((await browser.post('/api/login', ada)).body).toEqual(first);
    await browser.delete('/api/account', ada);
    const { body: second } = await browser.post('/api/register', ada);
    expect(second).toEqual({
      id: expect.any(String),
      name: ada.name,
      joinedAt: expect.any(Number),
    });
    expect(second.id).not.toBe(first.id);
  });

  it('give their own ten bests and won levels, and none from a hinted game or a person', async () => {
    const { server, browser } = await registered();
    const own = socketClientOf(() => server, browser.cookies);
    const salvos = [];
    for (let played = 0; played < 12; played++) {
      const game = await begin(own, { preset: 'salvo' });
      if (played === 0) game.unrank('hint');
      await playOn(game);
      if (played > 0) salvos.push(game.room());
    }
    const { record, view } = await winBeginner(own);
    const [, theirs] = await pair(own, await enter(server, 'Bo'), { preset: 'classic' });
    orThrow(await theirs.send({ type: 'resign' }));

    const { bests, won } = (await browser.get('/api/account/progress')).body;
    expect(bests.beginner).toEqual([
      { score: view.score, seed: record.seed, finishedAt: expect.any(Number) },
    ]);
    const scores = salvos.map((room) => room.view.score).sort((a, b) => b - a);
    expect(bests.salvo.map(({ score }) => score)).toEqual(scores.slice(0, 10));
    expect(won.filter((preset) => preset !== 'salvo')).toEqual(['beginner']);
    expect((await browserOf(server).get('/api/account/progress')).status).toBe(401);
  });

  it('lose their sockets when the session expires', async () => {
    let now = Date.now();
    const { server, browser } = await registered({ now: () => now });
    const client = socketClientOf(() => server, browser.cookies);
    await until(() => client.state().name);
    now += server.hub.limits.sessionLife;
    await until(() => client.state().loginEnded);
    expect(client.state()).toMatchObject({ name: null, loginEnded: 'expired' });
  });

  it('are unique and found whatever the letter case', async () => {
    const other = browserOf((await registered()).server);
    const shouted = { ...ada, name: ' ZOE\u0308 STRASSE ' };
    expect(await other.get('/api/me')).toMatchObject({ status: 200, body: { name: null } });
    expect((await other.post('/api/register', shouted)).status).toBe(409);
    expect((await other.post('/api/login', { ...ada, password: 'open barley' })).status).toBe(401);
    expect((await other.post('/api/login', { ...ada, name: 'Nobody\0' })).status).toBe(401);
    expect((await other.post('/api/login', shouted)).body.name).toBe(ada.name);
    expect(await nameIn(other)).toBe(ada.name);
  });

  it('revoke a token and its sockets at logout', async () => {
    const { server, browser } = await registered();
    const copy = browserOf(server, new Map(browser.cookies));
    const socket = await browser.socket();
    expect((await browser.post('/api/logout')).status).toBe(200);
    await socket.closed;
    expect(await nameIn(copy)).toBeNull();
    expect((await copy.get('/api/account')).status).toBe(401);
  });

  it('revoke every other token at a change of password', async () => {
    const { server, browser } = await registered();
    const other = browserOf(server);
    await other.post('/api/login', ada);
    const change = (current) =>
      browser.post('/api/account/password', { current, password: 'open barley' });
    expect((await change('wrong')).status).toBe(403);
    expect((await change(ada.password)).status).toBe(200);
    expect([await nameIn(browser), await nameIn(other)]).toEqual([ada.name, null]);
    expect((await other.post('/api/login', ada)).status).toBe(401);
  });

  it.each([
    ['logged-out', (browser) => browser.post('/api/logout')],
    [
      'password-changed',
      (browser) =>
        browser.post('/api/account/password', { current: ada.password, password: 'open barley' }),
    ],
    ['account-deleted', (browser) => browser.delete('/api/account', { password: ada.password })],
  ])('tell a socket that its login has ended: %s', async (reason, end) => {
    const { server, browser } = await registered();
    const client = socketClientOf(() => server, new Map(browser.cookies));
    await until(() => client.state().name);
    await end(browser);
    await until(() => client.state().name === null);
    expect(client.state().loginEnded).toBe(reason);
  });

  it('let a token expire', async () => {
    let now = Date.UTC(2030, 0, 1);
    const { browser } = await registered({ now: () => now });
    now = Date.UTC(2030, 0, 30);
    expect(await nameIn(browser)).toBe(ada.name);
    now = Date.UTC(2030, 0, 31);
    expect(await nameIn(browser)).toBeNull();
  });

  it('are one identity, by password or by SSH key', async () => {
    const { server, browser } = await registered();
    const { accounts } = server.hub;
    const [own, bos] = [newKey(), newKey()];
    const { keys } = (await browser.post('/api/account/keys', { key: own.line })).body;
    expect(keys).toMatchObject([{ comment: 'ada@laptop', pending: true }]);
    expect(await accounts.findByKey(own.blob)).toBeNull();
    await accounts.confirmKey((await accounts.claimsTo(own.blob))[0], own.blob);
    expect(await accounts.findByKey(own.blob)).toMatchObject({ name: ada.name });
    expect((await browser.get('/api/account')).body.keys).toEqual([{ ...keys[0], pending: false }]);

    await expect(accounts.registerKey(ada.name, bos.blob)).rejects.toMatchObject({
      code: 'name-taken',
    });
    const bo = await accounts.registerKey('Bo', bos.blob);
    const logIn = () =>
      browserOf(server).post('/api/login', { name: 'Bo', password: 'open barley' });
    expect((await logIn()).status).toBe(401);
    await accounts.setPassword(bo, 'open barley');
    expect((await logIn()).status).toBe(200);

    expect((await browser.post('/api/account/keys', { key: bos.line })).status).toBe(409);
    for (const key of [own.line.slice(0, 60), 'hello', '-----BEGIN OPENSSH PRIVATE KEY-----']) {
      expect((await browser.post('/api/account/keys', { key })).body.code).toBe('invalid-key');
    }
    expect((await browser.delete('/api/account/keys', keys[0])).body.keys).toEqual([]);
    expect(await accounts.findByKey(own.blob)).toBeNull();
  });

  it('get no hold on a key by pasting it', async () => {
    const { server, browser: eve } = await registered();
    const { accounts } = server.hub;
    const bo = browserOf(server);
    await bo.post('/api/register', { ...ada, name: 'Bo' });
    const [bos, cys] = [newKey(), newKey()];
    for (const [browser, { line }] of [
      [eve, bos],
      [eve, bos],
      [eve, cys],
      [bo, bos],
    ])
      expect((await browser.post('/api/account/keys', { key: line })).status).toBe(200);

    const claims = await accounts.claimsTo(bos.blob);
    expect(claims.map(({ name }) => name).sort()).toEqual(['Bo', ada.name]);
    const bosClaim = claims.find(({ name }) => name === 'Bo');
    await expect(accounts.confirmKey(bosClaim, cys.blob)).rejects.toMatchObject({
      code: 'not-found',
    });
    expect((await accounts.confirmKey(bosClaim, bos.blob)).name).toBe('Bo');
    expect((await accounts.registerKey('Cy', cys.blob)).name).toBe('Cy');
    expect((await eve.get('/api/account')).body.keys).toEqual([]);
  });

  it('keep a key’s comment short and harmless', async () => {
    const { browser } = await registered();
    const key = newKey().line.replace('ada@laptop', `a\0\x1b\u202eb ${'c'.repeat(500)}`);
    const [{ comment }] = (await browser.post('/api/account/keys', { key })).body.keys;
    expect(comment).toBe(`a   b ${'c'.repeat(94)}`);
  });

  it('withdraw their offers and resign their games as they are deleted', async () => {
    const { server, browser } = await registered();
    const client = clientOf(server, await server.hub.accounts.logIn(ada));
    const bo = await enter(server, 'Bo');
    const [, versus] = await pair(client, bo, { preset: 'classic' });
    const [, duel] = await pair(client, clientOf(server, newGuest()), { preset: 'duel' });
    const offer = orThrow(await client.create({ preset: 'duel' }));
    orThrow(await client.create({ preset: 'classic', computer: 'hard' }));
    orThrow(await client.create({ preset: 'beginner' }));

    expect((await browser.delete('/api/account', ada)).status).toBe(200);
    expect(server.hub.census().games).toBe(0);
    expect([versus.room().view.status, duel.room().view.status]).toEqual(['won', 'won']);
    expect((await bo.join(offer)).left.code).toBe('not-found');
  });

  it('can be deleted, which leaves an opponent their games', async () => {
    const { server, browser } = await registered();
    const client = clientOf(server, await server.hub.accounts.logIn(ada));
    const solo = await winBeginner(client);
    const [duel] = await pair(client, await enter(server, 'Bo'), { preset: 'duel' });
    orThrow(await duel.send({ type: 'resign' }));

    expect((await browser.delete('/api/account', { password: 'wrong' })).status).toBe(403);
    expect((await browser.delete('/api/account', ada)).body).toEqual({ name: null });
    expect((await browser.get('/api/scoreboards/beginner')).body.total).toBe(0);
    expect((await browser.get(`/api/games/${solo.id}`)).status).toBe(404);
    expect((await browser.get(`/api/games/${duel.id}`)).body.names).toEqual([
      'Former player',
      'Bo',
    ]);
    expect((await browser.get('/api/profile?name=bo')).body.standing.wins).toBe(1);
    expect((await browser.post('/api/register', ada)).status).toBe(200);
  });
});
