import { setTimeout as wait } from 'node:timers/promises';
import type { Offer } from '@gridops/table';
import { playAll, socketClient, type Crowd } from './load-players';
import { enrol, giveUpAfter, inScratchFolder, launch, type Launched } from './load-server';
import { quantile, report, rounded, spread } from './measure';

const players = 500;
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
const targetP99 = 50;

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

/** Holds a rate for a while and reports on it. Tells whether the server kept up. */
async function stage(
  server: Launched,
  tally: Tally,
  rate: number,
  seconds: number,
): Promise<boolean> {
  tally.rate = rate;
  await wait(1000);
  tally.times = [];
  const [before, gamesBefore] = [server.usage(), tally.games];
  const memory: string[] = [];
  for (let sample = 0; sample < 6; sample++) {
    await wait((1000 * seconds) / 6);
    memory.push(rounded(server.usage().megabytes));
  }
  const { times } = tally;
  const cpu = server.usage().cpuMilliseconds - before.cpuMilliseconds;
  report(`${players} players at ${rate} moves a second`, spread(times));
  report(
    '  answered',
    `${rounded(times.length / seconds)} moves and ${rounded((tally.games - gamesBefore) / seconds)} games a second`,
  );
  report(
    '  server CPU',
    `${rounded(cpu / seconds / 10)}% of a core, ${rounded(cpu / times.length)} ms a move`,
  );
  report(`  server memory over ${seconds} s`, `${memory.join(', ')} MB`);
  return quantile(times, 0.99) <= targetP99;
}

giveUpAfter(steadySeconds + 120);
await inScratchFolder(async (home) => {
  const accounts = await enrol(home, players);
  const server = await launch(home);
  const clients = accounts.map(({ cookie }) => socketClient(() => server.port, cookie));
  for (const client of clients.slice(0, lobbyWatchers)) client.watchLobby();
  const tally = new Tally();
  const playing = playAll(clients, offers, tally);

  // Connecting everyone and compiling the hot code come first.
  await wait(10_000);
  let keptUp = await stage(server, tally, 2, steadySeconds);
  for (let rate = 4; keptUp && rate <= 32; rate *= 2) keptUp = await stage(server, tally, rate, 6);

  tally.rate = 0;
  await playing;
  for (const client of clients) client.close();
  await server.stop();
  report(
    'moves refused',
    [...tally.faults].map(([code, count]) => `${count} ${code}`).join(', ') || 'none',
  );
  if (tally.faults.size > 0) process.exitCode = 1;
});
