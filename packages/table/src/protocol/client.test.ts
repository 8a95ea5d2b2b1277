import { orThrow } from '@gridops/engine';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Client } from './client';

const room = { id: 'g', view: {}, viewer: 0, seats: [], lastMove: 4 };
const flag = (column: number) => ({ type: 'flag', cell: { row: 0, column } });

/** A client whose links the test answers by hand. */
async function connected() {
  const links = [];
  const client = new Client((listener) => {
    const sent = [];
    links.push({ sent, ...listener });
    return { send: (request) => sent.push(request), close() {} };
  });
  const tell = async (...notices) => {
    for (const notice of notices) links.at(-1).notice(notice);
    await vi.advanceTimersByTimeAsync(0);
  };
  const redial = async () => {
    links.at(-1).closed();
    await vi.advanceTimersByTimeAsync(300);
    await tell({ type: 'hello', name: 'Ada' });
  };
  await tell({ type: 'hello', name: 'Ada' });
  const opening = client.open('g');
  await tell({ type: 'game', room, now: 5000 }, { type: 'ok', ref: 1 });
  return { client, links, tell, redial, game: orThrow(await opening) };
}

describe('the client', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  it('shows moves at once, and after a lost link reopens the game and sends them again in order', async () => {
    const { links, redial, tell, game } = await connected();
    void game.send(flag(0));
    void game.send(flag(1));
    expect(game.snapshot().pending).toEqual([flag(0), flag(1)]);
    await redial();
    expect(links[1].sent).toMatchObject([
      { type: 'open' },
      { number: 5, move: flag(0) },
      { number: 6, move: flag(1) },
    ]);
    await tell({ type: 'game', room: { ...room, lastMove: 5 }, now: 0 });
    expect(game.snapshot().pending).toEqual([flag(1)]);
  });

  it('dials again if the server cannot reopen its game', async () => {
    const { links, redial, tell } = await connected();
    await redial();
    await tell({ type: 'error', ref: links[1].sent[0].ref, code: 'unavailable', message: '' });
    await vi.advanceTimersByTimeAsync(300);
    expect(links).toHaveLength(3);
  });

  it('does not make a game twice', async () => {
    const { client, links, redial } = await connected();
    const creating = client.create({ preset: 'duel' });
    await redial();
    expect((await creating).left.message).toMatch(/connection was lost/);
    expect(links[1].sent.map(({ type }) => type)).toEqual(['open']);
  });

  it('follows the server’s time, whatever the wall clock does', async () => {
    const { game } = await connected();
    vi.setSystemTime(0);
    await vi.advanceTimersByTimeAsync(250);
    expect(game.now()).toBe(5250);
  });

  it('reports a lost login, unless the player was logged in again or asked for it', async () => {
    const { client, links, tell, redial } = await connected();
    await tell({ type: 'login-ended', reason: 'password-changed' });
    await redial();
    expect(client.state().loginEnded).toBeNull();

    links.at(-1).closed();
    await vi.advanceTimersByTimeAsync(300);
    await tell({ type: 'hello', name: null });
    expect(client.state().loginEnded).toBe('expired');
    client.reconnect();
    await tell({ type: 'hello', name: null });
    expect(client.state().loginEnded).toBeNull();
  });

  it('gives up on a link that has gone silent', async () => {
    const { client, links } = await connected();
    await vi.advanceTimersByTimeAsync(21_000);
    expect(links[0].sent.at(-1).type).toBe('ping');
    expect([client.state().connected, links.length]).toEqual([false, 2]);
  });
});
