import { describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { browserOf } from '../../test/browsers';
import { sqliteDatabase } from '../../test/databases';
import { serve, until } from '../../test/servers';

async function browsing(limits = {}) {
  const server = await serve(await sqliteDatabase(), { limits });
  return { server, browser: browserOf(server) };
}

describe('the WebSocket', () => {
  it('greets an account by name, and refuses a foreign origin', async () => {
    const { browser } = await browsing();
    await browser.post('/api/register', { name: '名前', password: 'open sesame' });
    expect((await browser.socket()).heard).toEqual([{ type: 'hello', name: '名前' }]);
    await expect(browser.socket({ origin: 'https://other.example' })).rejects.toThrow('403');
  });

  it('lets a guest back into their seat, and nobody else', async () => {
    const { server, browser } = await browsing();
    const { game } = await (
      await browser.socket()
    ).ask({ type: 'create', offer: { preset: 'sonar' } });
    const viewerIn = async (visitor) => {
      const socket = await visitor.socket();
      await socket.ask({ type: 'open', game });
      return socket.heard[1].room.viewer;
    };
    expect(await viewerIn(browser)).toBe(0);
    expect(await viewerIn(browserOf(server))).toBe('spectator');
  });

  it('answers a bad message with an error, and goes on', async () => {
    const { browser } = await browsing();
    const socket = await browser.socket();
    const { game } = await socket.ask({
      type: 'create',
      offer: { preset: 'classic', computer: 'easy' },
    });
    for (const text of [
      '',
      '{',
      'null',
      '[]',
      '7',
      '{"type":"ping"}',
      '['.repeat(30_000) + ']'.repeat(30_000),
    ]) {
      expect(await socket.ask(text)).toMatchObject({
        type: 'error',
        ref: null,
        code: 'bad-request',
      });
    }
    const move = (sent) => socket.ask({ type: 'move', game, number: 1, move: sent });
    for (const bad of [
      {},
      { type: 'tick' },
      { type: 'fire' },
      { type: 'cut', wire: 0 },
      { type: 'place', fleet: [] },
    ]) {
      expect(await move(bad)).toMatchObject({ type: 'error', ref: 1, message: expect.any(String) });
    }
    expect(await move({ type: 'place' })).toEqual({ type: 'ok', ref: 1 });
  });

  it('closes on a message that is too large', async () => {
    const socket = await (await browsing()).browser.socket();
    socket.send('x'.repeat(65_537));
    expect(await socket.closed).toBe(1009);
  });

  it('refuses a flood, and then cuts it off', async () => {
    const socket = await (await browsing({ messageRate: 1, messageBurst: 5 })).browser.socket();
    for (let sent = 0; sent < 30; sent++) void socket.ask({ type: 'ping' });
    await socket.closed;
    const answers = socket.heard.slice(1).map(({ code = 'ok' }) => code);
    expect(answers.slice(0, 6)).toEqual(['ok', 'ok', 'ok', 'ok', 'ok', 'too-many']);
  });

  it.each(['sockets', 'socketsPerAddress'])('keeps to its limit of %s', async (limit) => {
    const { browser } = await browsing({ [limit]: 2 });
    const [first] = [await browser.socket(), await browser.socket()];
    await expect(browser.socket()).rejects.toThrow('429');
    first.close();
    await until(() => browser.socket().catch(() => false));
  });

  it('drops a client that answers no pings', async () => {
    const { server, browser } = await browsing({ pingEvery: 50 });
    await (
      await browser.socket({}, { autoPong: false })
    ).closed;
    expect(server.logged.join()).toContain('answers no pings');
  });

  it('drops a client that stops reading, while others play on', async () => {
    const { server, browser } = await browsing({ unreadBytes: 10_000, messageBurst: 1e6 });
    const [deaf, other] = [await browser.socket(), await browser.socket()];
    const { game } = await deaf.ask({
      type: 'create',
      offer: { preset: 'duel', board: 'expert', computer: 'easy' },
    });
    deaf.pause();
    // The rooms fill the system's buffers, and the answers to the pings then pile up.
    await until(() => {
      for (let sent = 0; sent < 50; sent++) void deaf.ask({ type: 'open', game });
      for (let sent = 0; sent < 50; sent++) void deaf.ask({ type: 'ping' });
      return server.logged.some((line) => line.includes('stopped reading'));
    });
    expect(await other.ask({ type: 'create', offer: { preset: 'sonar' } })).toMatchObject({
      type: 'ok',
    });
  });

  it('sends a record that is larger than a client may leave unread, to all who ask', async () => {
    const { server, browser } = await browsing({ unreadBytes: 4000, countdown: 0 });
    const sockets = [await browser.socket(), await browserOf(server).socket()];
    const { game } = await sockets[0].ask({ type: 'create', offer: { preset: 'duel' } });
    await sockets[1].ask({ type: 'join', game });
    const move = (socket, number, sent) => socket.ask({ type: 'move', game, number, move: sent });
    for (const socket of sockets) {
      await socket.ask({ type: 'open', game });
      for (let number = 1; number <= 60; number++)
        await move(socket, number, { type: 'flag', cell: { row: 0, column: 0 } });
    }
    expect(await move(sockets[0], 61, { type: 'resign' })).toMatchObject({ type: 'ok' });

    // More than the system's buffers hold, asked for at once over a link that has stalled.
    const late = await browser.socket();
    late.pause();
    const opened = Array.from({ length: 500 }, () => late.ask({ type: 'open', game }));
    for (let turn = 0; turn < 500; turn++) await sockets[1].ask({ type: 'ping' });
    late.resume();
    await Promise.all(opened);
    const { record } = late.heard.findLast(({ room }) => room).room;
    expect(record.actions).toHaveLength(121);
    expect(JSON.stringify(record).length).toBeGreaterThan(4000);
    expect(server.logged.join()).not.toContain('dropped');
  });

  it.each([
    ['sending', 'send', (socket) => socket.send('{"type":"ping","ref":1}')],
    ['receiving', 'pong', (socket) => socket.ping()],
  ])('ends a connection that fails in %s, and no other', async (_, method, provoke) => {
    const { server, browser } = await browsing();
    const [broken, other] = [await browser.socket(), await browser.socket()];
    provoke(broken);
    const planted = vi.spyOn(WebSocket.prototype, method).mockImplementation(() => {
      throw new Error('planted');
    });
    await broken.closed.finally(() => planted.mockRestore());
    expect(server.logged.join()).toContain('planted');
    expect(await other.ask({ type: 'ping' })).toMatchObject({ type: 'ok' });
  });

  it('says goodbye when the server stops', async () => {
    const { server, browser } = await browsing();
    const socket = await browser.socket();
    await server.close();
    expect(await socket.closed).toBe(1001);
  });
});
