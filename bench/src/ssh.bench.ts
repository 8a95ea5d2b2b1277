// Players log in to the built server over SSH, each with a new key, and play `salvo-long` on the
// real screens. Times run from a key being sent to its effect arriving, on loopback.
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { cellName } from '@gridops/engine';
import ssh2, { type ClientChannel } from 'ssh2';
import { generateKey } from '../../packages/terminal/src/ssh/host-key';
import { giveUpAfter, inScratchFolder, launch } from './load-server';
import { report, rounded, spread } from './measure';

const players = 100;
const shots = 50;
const salvo = 5;
const shotInterval = 500;

/** The marks of a hit and a miss, which only the referee can know. */
const result = /[●×]/;
const menuToSalvoLong = 'ljjj\r';

/** Types something, and gives the milliseconds until the screen receives what is awaited. */
function timeUntil(terminal: ClientChannel, keys: string, awaited: RegExp): Promise<number> {
  const start = performance.now();
  return new Promise((resolve) => {
    let received = '';
    const hear = (text: string): void => {
      if (!awaited.test((received += text))) return;
      terminal.off('data', hear);
      resolve(performance.now() - start);
    };
    terminal.on('data', hear).write(keys);
  });
}

async function sitDown(port: number, name: string): Promise<ClientChannel> {
  const client = new ssh2.Client();
  client.connect({ host: '127.0.0.1', port, username: 'bench', privateKey: generateKey() });
  await once(client.setNoDelay(true), 'ready');
  const terminal = await new Promise<ClientChannel>((resolve, reject) => {
    client.shell({ term: 'xterm-256color', cols: 80, rows: 24 }, (error, channel) =>
      error ? reject(error) : resolve(channel),
    );
  });
  terminal.on('close', () => client.end()).setEncoding('utf8');
  await timeUntil(terminal, '', /Name/);
  await timeUntil(terminal, `${name}\r`, /Battleship/);
  await timeUntil(terminal, menuToSalvoLong, /Aircraft/);
  return terminal;
}

giveUpAfter(150);
await inScratchFolder(async (home) => {
  const server = await launch(home);
  const idle = server.usage();
  const start = performance.now();
  const terminals = await Promise.all(
    Array.from({ length: players }, (_, seat) => sitDown(server.sshPort, `Player ${seat}`)),
  );
  const arrival = (performance.now() - start) / 1000;
  report(`${players} players log in, register and start at once`, `${rounded(arrival)} s`);

  const aiming: number[] = [];
  const firing: number[] = [];
  const seated = { ...server.usage(), at: performance.now() };
  await Promise.all(
    terminals.map(async (terminal, seat) => {
      await wait((shotInterval * salvo * seat) / players);
      for (let shot = 0; shot < shots; shot++) {
        const keys = `/${cellName({ row: shot % 16, column: Math.floor(shot / 16) })}\r`;
        const last = shot % salvo === salvo - 1;
        const taken = await timeUntil(terminal, keys, last ? result : /./s);
        (last ? firing : aiming).push(taken);
        await wait(Math.max(shotInterval - taken, 0));
      }
    }),
  );
  const { megabytes, cpuMilliseconds } = server.usage();
  const cpu = cpuMilliseconds - seated.cpuMilliseconds;
  const share = cpu / (performance.now() - seated.at);

  report(`${1000 / shotInterval} shots a second each: a shot is drawn`, spread(aiming));
  report('  a salvo is stored, judged and drawn', spread(firing));
  report(
    '  server CPU',
    `${rounded(100 * share)}% of a core, ${rounded(cpu / players / shots)} ms a shot`,
  );
  report(
    '  server memory',
    `${rounded(megabytes)} MB, from ${rounded(idle.megabytes)} with nobody`,
  );
  await server.stop();
});
