import { PassThrough, Writable } from 'node:stream';
import { setImmediate as turn } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { onTestFinished, vi } from 'vitest';
import { runPages, type Host } from '../src';

export const keys = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  backspace: '\x7f',
};

export const fullColour = { TERM: 'xterm-256color', LANG: 'C.UTF-8' };

/** A pair of streams with a terminal emulator at their far end. */
export class VirtualTerminal {
  readonly input = new PassThrough();
  readonly output;
  readonly emulator;
  /** All that has been written to the terminal. */
  written = '';

  constructor(
    readonly env: Record<string, string> = fullColour,
    [columns, rows] = [80, 24],
  ) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const write = (chunk, _encoding, done) => {
      this.written += chunk;
      this.emulator.write(chunk);
      done();
    };
    this.output = Object.assign(new Writable({ write, highWaterMark: 2 ** 20 }), { columns, rows });
  }

  /** Runs the screens here for the rest of the test, which fails if they throw. */
  run(host: Host) {
    const stop = new AbortController();
    const finished = runPages(this, host, stop.signal);
    const leave = () => {
      stop.abort();
      return finished;
    };
    onTestFinished(leave);
    return Object.assign(this, { finished, leave });
  }

  type(text: string) {
    this.input.write(text);
  }

  click({ x, y }, button = 0) {
    this.type(`\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`);
  }

  resize(columns: number, rows: number) {
    this.emulator.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
  }

  cell({ x, y }) {
    return this.emulator.buffer.active.getLine(y).getCell(x);
  }

  /** The screen, once the frame for all that was typed has been drawn. */
  async screen(): Promise<string> {
    for (let turns = 0; turns < 3; turns++) await turn();
    await new Promise((resolve) => this.emulator.write('', resolve));
    const { active } = this.emulator.buffer;
    const line = (_, y) =>
      active.getLine(y).translateToString(false, 0, this.emulator.cols).trimEnd();
    return Array.from({ length: this.emulator.rows }, line).join('\n');
  }

  shows(wanted: string | RegExp): Promise<string> {
    const look = async () => {
      const screen = await this.screen();
      if (typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen)) return screen;
      throw new Error(`Never saw ${wanted} on:\n${screen}`);
    };
    return vi.waitFor(look, { timeout: 20_000, interval: 5 });
  }

  /** Waits for some text, and says in which cell it begins. */
  async find(text: string) {
    const y = (await this.shows(text)).split('\n').findIndex((line) => line.includes(text));
    const line = this.emulator.buffer.active.getLine(y);
    let x = 0;
    while (!line.translateToString(false, x).startsWith(text)) x++;
    return { x, y };
  }

  async choose(text: string) {
    this.click(await this.find(text));
  }
}
