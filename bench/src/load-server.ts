import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Database } from '../../packages/server/src/store/database/database';
import { openDatabase } from '../../packages/server/src/store/database/open';
import { Players } from '../../packages/server/src/store/players';
import { digestOf, newToken } from '../../packages/server/src/tokens';

const command = fileURLToPath(new URL('../../packages/cli/dist/bin.js', import.meta.url));

/** The built `gridops serve`, running on loopback. */
export interface Launched {
  readonly port: number;
  readonly sshPort: number;
  /** Its resident memory, and the CPU time so far of all its threads and of its event loop's. This needs Linux. */
  usage(): { megabytes: number; cpuMilliseconds: number; loopMilliseconds: number };
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export async function inScratchFolder(work: (home: string) => Promise<void>): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'gridops-bench-'));
  process.on('exit', () => rmSync(home, { recursive: true, force: true }));
  await work(home);
}

/** A SQLite file in the folder, unless BENCH_DATABASE names an empty PostgreSQL database. */
function databaseIn(home: string): string {
  return process.env.BENCH_DATABASE ?? join(home, 'gridops.db');
}

export async function withDatabase<T>(
  home: string,
  work: (database: Database) => Promise<T>,
  location = databaseIn(home),
): Promise<T> {
  const database = await openDatabase(location);
  return work(database).finally(() => database.close());
}

/** Gives the cookie of a new session. */
export async function logIn(database: Database, player: string): Promise<string> {
  const token = newToken();
  await new Players(database).addSession(player, digestOf(token), Date.now() + 3_600_000);
  return `gridops_session=${token}`;
}

/** Makes accounts without the API, which would take minutes, being slow and rate-limited on purpose. */
export function enrol(
  home: string,
  count: number,
  location = databaseIn(home),
): Promise<{ name: string; cookie: string }[]> {
  return withDatabase(
    home,
    async (database) => {
      const accounts = [];
      for (let index = 0; index < count; index++) {
        const { id, name } = await new Players(database).add(
          `Player ${index}`,
          { hash: '' },
          Date.now(),
        );
        accounts.push({ name, cookie: await logIn(database, id) });
      }
      return accounts;
    },
    location,
  );
}

function usageOf(pid: number | undefined): ReturnType<Launched['usage']> {
  const read = (file: string): string => readFileSync(`/proc/${String(pid)}/${file}`, 'utf8');
  const cpuIn = (file: string): number => {
    const [user, system] = read(file).replace(/.*\) /, '').split(' ').slice(11, 13).map(Number);
    return 10 * (user + system);
  };
  const kilobytes = Number(/VmRSS:\s*(\d+)/.exec(read('status'))?.[1]);
  return {
    megabytes: kilobytes / 1024,
    cpuMilliseconds: cpuIn('stat'),
    loopMilliseconds: cpuIn(`task/${String(pid)}/stat`),
  };
}

/** Every player here comes from one address, and none is a person. */
const liftedLimits = [
  'sockets-per-address',
  'dials-per-minute',
  'requests-per-minute',
  'move-rate',
  'games-per-address',
  'games-per-minute',
  'games-listed-per-address',
  'pace',
]
  .map((name) => `${name}=none`)
  .join();

/** As `npm start` and the hosting guide start it. An empty NODE_OPTIONS measures it without. */
const asHosted = { NODE_OPTIONS: '--v8-pool-size=0' };

export function launch(home: string, location = databaseIn(home)): Promise<Launched> {
  const flags = ['--port', '0', '--ssh-port', '0', '--log-level', 'warn', '--limit', liftedLimits];
  const child = spawn(process.execPath, [command, 'serve', ...flags], {
    env: { ...asHosted, ...process.env, GRIDOPS_HOME: home, GRIDOPS_DATABASE: location },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = (): void => void child.kill('SIGKILL');
  process.prependListener('exit', kill);
  const exited = once(child, 'exit').then(() => void process.off('exit', kill));

  return new Promise((resolve, reject) => {
    void exited.then(() => reject(new Error('The server stopped before it was ready.')));
    let printed = '';
    child.stdout.on('data', (chunk: Buffer) => {
      printed += chunk.toString();
      const ports = /http:\/\/127\.0\.0\.1:(\d+).*ssh -p (\d+) /s.exec(printed);
      if (!ports) return;
      resolve({
        port: Number(ports[1]),
        sshPort: Number(ports[2]),
        usage: () => usageOf(child.pid),
        stop(signal = 'SIGTERM') {
          child.kill(signal);
          return exited;
        },
      });
    });
  });
}

/** Ends a run that has hung or is told to stop, and with it the server. */
export function giveUpAfter(seconds: number): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  setTimeout(() => {
    console.error(`Gave up after ${seconds} s.`);
    process.exit(1);
  }, 1000 * seconds).unref();
}
