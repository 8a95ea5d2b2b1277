import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Offer } from '@gridops/table';
import { playAll, socketClient, type Crowd } from './load-players';
import { enrol, giveUpAfter, inScratchFolder, launch, type Launched } from './load-server';
import { quantile, report, rounded, spread, wanted } from './measure';

/** How many players to try on each database, unless PLAYERS gives one number for both. */
const crowds = { SQLite: [1000, 2500], PostgreSQL: [500] };
const trials = Object.entries(crowds).flatMap(([database, sizes]) =>
  (process.env.PLAYERS ? [Number(process.env.PLAYERS)] : sizes).map((players) => ({
    database,
    players,
  })),
);
const lobbyWatchers = 20;
const offers: Offer[] = [
  { preset: 'expert' },
  { preset: 'duel' },
  { preset: 'salvo' },
  { preset: 'intermediate' },
  { preset: 'duel' },
  { preset: 'sonar' },
];
/** How long the steady load lasts. A longer run is a better test of memory. */
const steadySeconds = Math.min(Number(process.env.DURATION ?? 30), 600);
/** Connecting everyone and compiling the hot code come first. */
const warmUpSeconds = 10;

/** Counts what the players see. */
class Tally implements Crowd {
  rate = 2;
  times: number[] = [];
  games = 0;
  readonly faults = new Map<string, number>();

  answered(_: unknown, __: unknown, milliseconds: number, refusal: string | null): void {
    this.times.push(milliseconds);
    // A move may fairly cross with the opponent's last.
    if (refusal && refusal !== 'game-over')
      this.faults.set(refusal, (this.faults.get(refusal) ?? 0) + 1);
  }

  finished(): void {
    this.games++;
  }
}

/** Watches the steady load and reports on it. Gives the p99 of the answers. */
async function observe(name: string, server: Launched, tally: Tally): Promise<number> {
  tally.times = [];
  const [before, gamesBefore, ownBefore] = [server.usage(), tally.games, process.cpuUsage()];
  const memory: string[] = [];
  for (let sample = 0; sample < 6; sample++) {
    await wait((1000 * steadySeconds) / 6);
    memory.push(rounded(server.usage().megabytes));
  }
  const { times } = tally;
  const [after, own] = [server.usage(), process.cpuUsage(ownBefore)];
  const perSecond = (count: number): string => rounded(count / steadySeconds);
  const cost = (cpu: number): string =>
    `${perSecond(cpu / 10)}% of a core, ${rounded(cpu / times.length)} ms a move`;
  report(name, spread(times));
  report(
    '  answered',
    `${perSecond(times.length)} moves and ${perSecond(tally.games - gamesBefore)} games a second`,
  );
  report('  server CPU', cost(after.cpuMilliseconds - before.cpuMilliseconds));
  report('  of which its event loop', cost(after.loopMilliseconds - before.loopMilliseconds));
  report('  the players’ own CPU', cost((own.user + own.system) / 1000));
  report(`  server memory over ${steadySeconds} s`, `${memory.join(', ')} MB`);
  return quantile(times, 0.99);
}

async function run(name: string, players: number, home: string, location: string): Promise<number> {
  const accounts = await enrol(home, players, location);
  const server = await launch(home, location);
  const clients = accounts.map(({ cookie }, index) =>
    socketClient(() => server.port, cookie, `127.0.0.${1 + (index % 100)}`),
  );
  for (const client of clients.slice(0, lobbyWatchers)) client.watchLobby();
  const tally = new Tally();
  const playing = playAll(clients, offers, tally);

  await wait(1000 * warmUpSeconds);
  const p99 = await observe(name, server, tally);

  tally.rate = 0;
  await playing;
  for (const client of clients) client.close();
  await server.stop();
  report(
    '  moves refused',
    [...tally.faults].map(([code, count]) => `${count} ${code}`).join(', ') || 'none',
  );
  if (tally.faults.size > 0) process.exitCode = 1;
  return p99;
}

giveUpAfter(trials.length * (steadySeconds + 120));
const table: [string, string][] = [];
for (const { database, players } of trials) {
  const name = `${database}, ${players} players`;
  if (!wanted(name)) continue;
  await inScratchFolder(async (home) => {
    const location = database === 'SQLite' ? join(home, 'gridops.db') : process.env.BENCH_DATABASE;
    const figure = location
      ? `${rounded(await run(name, players, home, location))} ms`
      : 'not run, since BENCH_DATABASE is not set';
    table.push([name, figure]);
  });
}
console.log();
report('At 2 moves a second each', 'p99');
for (const [name, figure] of table) report(name, figure);
