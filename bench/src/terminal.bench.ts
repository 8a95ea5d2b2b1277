import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { quantile, report, spread } from './measure';

const bin = fileURLToPath(new URL('../../packages/cli/dist/bin.js', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'gridops-bench-'));

/** Node cannot open a pseudo-terminal, so the command is told that its pipes are one of 80×24. */
const asTerminal = `data:text/javascript,
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });`;

/** The built command, timed from outside as a terminal would see it. */
class Run {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #started = performance.now();
  #output = '';

  constructor(home: string, ...args: string[]) {
    const env = { GRIDOPS_HOME: join(scratch, home), TERM: 'xterm-256color', LANG: 'C.UTF-8' };
    this.#child = spawn(process.execPath, ['--import', asTerminal, bin, ...args], { env });
    this.#child.stderr.pipe(process.stderr, { end: false });
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => (this.#output += text));
  }

  #more(): Promise<unknown> {
    return once(this.#child.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  }

  /** The milliseconds from the start until some text has been written. */
  async shows(text: string): Promise<number> {
    while (!this.#output.includes(text)) await this.#more();
    return performance.now() - this.#started;
  }

  /** Presses a key, and measures the answer. */
  async press(key: string): Promise<{ time: number; bytes: number }> {
    this.#output = '';
    const start = performance.now();
    this.#child.stdin.write(key);
    await this.#more();
    return { time: performance.now() - start, bytes: Buffer.byteLength(this.#output) };
  }

  async quit(): Promise<void> {
    this.#child.stdin.end('\x03');
    await once(this.#child, 'exit');
  }
}

async function starts(): Promise<void> {
  const times = {
    first: [] as number[],
    menu: [] as number[],
    named: [] as number[],
    game: [] as number[],
  };
  for (let round = 0; round < 15; round++) {
    const home = `start-${round}`;
    const first = new Run(home);
    times.first.push(await first.shows('Name'));
    await first.press('Ada\r');
    await first.shows('Beginner');
    await first.quit();

    const again = new Run(home);
    times.menu.push(await again.shows('Beginner'));
    times.named.push(await again.shows('Ada'));
    await again.quit();

    const game = new Run(home, 'play', 'expert');
    times.game.push(await game.shows(':-)'));
    await game.quit();
  }
  report('first start, to the name prompt', spread(times.first));
  report('later start, to the menu', spread(times.menu));
  report('later start, to the name from the database', spread(times.named));
  report('gridops play expert, to the board', spread(times.game));
}

/** Walks the cursor round a board that has had one move, so that it crosses every kind of cell. */
async function cursorMoves(
  preset: string,
  { width, height }: { width: number; height: number },
): Promise<void> {
  const run = new Run('moves', 'play', preset, '--name', 'Ada', '--seed', 'bench');
  await run.shows('move');
  await run.press('a1\r');
  await sleep(500);
  const leg = (key: string, side: number): string[] => Array<string>(side - 1).fill(`\x1b[${key}`);
  const lap = [...leg('C', width), ...leg('B', height), ...leg('D', width), ...leg('A', height)];
  const answers = [];
  while (answers.length < 1000) for (const key of lap) answers.push(await run.press(key));
  await run.quit();

  const bytes = answers.map((answer) => answer.bytes);
  report(`cursor move on ${preset}`, spread(answers.map(({ time }) => time)));
  report('', `median ${quantile(bytes, 0.5)} bytes, worst ${quantile(bytes, 1)}`);
}

try {
  await starts();

  await cursorMoves('expert', { width: 30, height: 16 });
  await cursorMoves('salvo', { width: 16, height: 16 });
} finally {
  rmSync(scratch, { recursive: true });
}
