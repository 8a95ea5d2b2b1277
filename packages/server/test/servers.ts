import { botTurn, orThrow } from '@gridops/engine';
import { Client, inlineAdvisor } from '@gridops/table';
import { pino } from 'pino';
import { onTestFinished, vi } from 'vitest';
import { startServer } from '../src';

/** A computer that neither pauses nor thinks hard. */
const hastyAdvisor = {
  ...inlineAdvisor,
  async botTurn(view, options) {
    const turn = orThrow(botTurn(view, { ...options, strength: 'easy' }));
    return { _tag: 'Right', right: { ...turn, pause: 0 } };
  },
};

/** A server on a free port that lasts as long as the test. Its log lines gather in `logged`. */
export async function serve(database: string, options = {}) {
  const logged: string[] = [];
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    database,
    advisor: hastyAdvisor,
    hashCost: { N: 16, r: 1, p: 1 },
    log: pino({ level: 'debug' }, { write: (line) => logged.push(line) }),
    ...options,
    limits: { countdown: 0, pace: Infinity, ...options.limits },
  });
  onTestFinished(() => server.close());
  return { ...server, logged };
}

export function register(server, name: string) {
  return server.hub.accounts.register({ name, password: 'open sesame' });
}

const overTheWire = (message) => JSON.parse(JSON.stringify(message));

/** A client linked to the hub, with all that it has `heard`. `server` may be a function, to follow restarts. */
export function clientOf(server, identity) {
  const heard = [];
  const client = new Client((listener) => {
    const { hub } = typeof server === 'function' ? server() : server;
    const link = hub.connect(identity, {
      closed: listener.closed,
      notice(notice) {
        heard.push(overTheWire(notice));
        listener.notice(overTheWire(notice));
      },
    });
    return { send: (request) => link.send(overTheWire(request)), close: () => link.close() };
  });
  onTestFinished(() => client.close());
  return Object.assign(client, { heard, identity });
}

export async function enter(server, name: string) {
  return clientOf(server, await register(server, name));
}

export function until(check, timeout = 15_000) {
  return vi.waitUntil(check, { timeout, interval: 5 });
}

export async function begin(client, offer) {
  return orThrow(await client.open(orThrow(await client.create(offer))));
}

/** Two players at one game, each with it open, by player number. */
export async function pair(host, guest, offer) {
  const first = await begin(host, offer);
  orThrow(await guest.join(first.id));
  const second = orThrow(await guest.open(first.id));
  const games = [first, second];
  await until(() => games.every((game) => game.room().view && !game.room().countdown));
  return games;
}

/** A refund of downtime can bring a countdown back, and a move is then refused without a word to the server. */
const isDue = ({ view, viewer, countdown }) =>
  !countdown && (view.waitingFor?.includes(viewer) ?? true);

/** Plays one seat with the engine's bot until the game ends, or for some turns. */
export async function playOn(game, turns = Infinity) {
  for (let turn = 0; turn < turns; turn++) {
    await new Promise((resolve) => {
      const check = () => {
        if (game.room().view.over || isDue(game.room())) resolve(stop());
      };
      const stop = game.subscribe(check);
      check();
    });
    const { view } = game.room();
    if (view.over) return;
    const strength = view.game === 'duel' ? 'hard' : 'easy';
    for (const move of orThrow(botTurn(view, { strength })).moves) {
      if (!game.room().view.over) await game.send(move);
    }
  }
}

/** Plays `beginner` until a game is won. */
export async function winBeginner(client) {
  for (;;) {
    const game = await begin(client, { preset: 'beginner' });
    await playOn(game);
    game.close();
    if (game.room().view.status === 'won') return game.room();
  }
}
