import { setTimeout as wait } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  orThrow,
  rankedScore,
  rankingKey,
  replay,
  viewOf,
  type Move,
  type Player,
} from '@gridops/engine';
import type { Client, Offer, Profile, RemoteGame, Replay } from '@gridops/table';
import { playAll, socketClient, type Crowd } from './load-players';
import { enrol, giveUpAfter, inScratchFolder, launch } from './load-server';
import { report } from './measure';

const rounds = Number(process.env.ROUNDS ?? 50);
const players = 18;
const offers: Offer[] = [
  { preset: 'salvo' },
  { preset: 'duel' },
  { preset: 'intermediate' },
  { preset: 'salvo-versus' },
  { preset: 'sonar' },
  { preset: 'classic', computer: 'easy' },
  { preset: 'salvo-long' },
];

/** What the players were told had happened. */
class Ledger implements Crowd {
  rate = 50;
  moves = 0;
  /** The acknowledged moves of each game, by seat. */
  readonly games = new Map<string, [Move[], Move[]]>();

  answered(game: RemoteGame, move: Move, _: number, refusal: string | null): void {
    const seats = this.games.get(game.id) ?? [[], []];
    this.games.set(game.id, seats);
    if (refusal) return;
    seats[Number(game.room().viewer)].push(move);
    this.moves++;
  }

  finished(game: RemoteGame): void {
    if (!this.games.has(game.id)) this.games.set(game.id, [[], []]);
  }
}

/** A seat's moves in a record, without what the referee added. */
function movesIn({ record }: Replay, seat: Player): unknown[] {
  return record.actions
    .filter((action) => action.type !== 'tick' && ('player' in action ? action.player : 0) === seat)
    .map((action) =>
      Object.fromEntries(
        Object.entries(action).filter(([key]) => key !== 'at' && key !== 'player'),
      ),
    );
}

/** Whether a profile's bests and tally are just what the records add up to. */
function addsUp(
  { name, bests, standing }: Profile,
  replays: readonly Replay[],
  people: Set<string>,
): boolean {
  const tally = { wins: 0, losses: 0, draws: 0 };
  const best: Record<string, number> = {};
  for (const { names, record } of replays.filter((game) => game.names.includes(name))) {
    const match = orThrow(replay(record));
    const ranked = rankedScore(match);
    if (ranked) {
      const key = rankingKey(ranked.preset, ranked.score);
      best[ranked.preset] = Math.min(ranked.preset in best ? best[ranked.preset] : key, key);
    }
    if (!people.has(names[1])) continue;
    const { status } = viewOf(match, names[0] === name ? 0 : 1);
    tally[status === 'won' ? 'wins' : status === 'lost' ? 'losses' : 'draws']++;
  }
  const listed = Object.fromEntries(
    bests.map(({ preset, score }) => [preset, rankingKey(preset, score)]),
  );
  return isDeepStrictEqual([standing, listed], [tally, best]);
}

async function reconnectAll(clients: readonly Client[]): Promise<void> {
  for (const client of clients) client.reconnect();
  while (!clients.every((client) => client.state().connected)) await wait(5);
}

giveUpAfter(480);
await inScratchFolder(async (home) => {
  const accounts = await enrol(home, players);
  let server = await launch(home);
  const clients = accounts.map(({ cookie }) => socketClient(() => server.port, cookie));
  const ledger = new Ledger();
  const playing = playAll(clients, offers, ledger);

  for (let round = 0; round < rounds; round++) {
    // Each round waits for moves, so that the kill always comes during play.
    const enough = ledger.moves + 50 + 200 * Math.random();
    while (ledger.moves < enough) await wait(1);
    await server.stop('SIGKILL');
    server = await launch(home);
    await reconnectAll(clients);
  }
  ledger.rate = 0;
  await playing;
  for (const client of clients) client.close();

  const get = async <T>(path: string): Promise<T> => {
    const answer = await fetch(`http://127.0.0.1:${server.port}/api/${path}`);
    if (!answer.ok) throw new Error(`${path} is missing: ${await answer.text()}`);
    return (await answer.json()) as T;
  };
  const people = new Set(accounts.map(({ name }) => name));
  const replays: Replay[] = [];
  let wrongGames = 0;
  for (const [id, acknowledged] of ledger.games) {
    const game = await get<Replay>(`games/${id}`);
    replays.push(game);
    const seats = ([0, 1] as const).filter((seat) => people.has(game.names[seat]));
    if (seats.some((seat) => !isDeepStrictEqual(movesIn(game, seat), acknowledged[seat])))
      wrongGames++;
  }
  let wrongProfiles = 0;
  for (const name of people) {
    if (!addsUp(await get<Profile>(`profile?name=${name}`), replays, people)) wrongProfiles++;
  }
  await server.stop();

  report(
    `${rounds} rounds of kill -9, ${players} players`,
    `${ledger.moves} moves acknowledged in ${replays.length} games`,
  );
  report('games with a move lost or doubled', String(wrongGames));
  report('players with a score or result lost or doubled', String(wrongProfiles));
  if (wrongGames + wrongProfiles > 0) process.exitCode = 1;
});
