import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import stringWidth from 'string-width';

/** The built command, as arguments for {@link Pane}. */
export const gridops = [
  process.execPath,
  fileURLToPath(new URL('../../packages/cli/dist/bin.js', import.meta.url)),
];

/** A place on the screen, counted from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface PaneOptions {
  env?: Record<string, string>;
  width?: number;
  height?: number;
}

const buttons = { left: 0, middle: 1, right: 2, 'wheel-up': 64, 'wheel-down': 65 };

/** A real terminal that runs one command, on a tmux server of its own. It outlives the command. */
export class Pane {
  readonly #socket = join(tmpdir(), `gridops-tmux-${randomUUID().slice(0, 8)}`);

  constructor(command: string[], { env = {}, width = 80, height = 24 }: PaneOptions = {}) {
    const variables = { TERM: 'xterm-256color', LC_ALL: 'C.UTF-8', NO_COLOR: '', ...env };
    this.#tmux(
      ...['start-server', ';', 'set', '-g', 'status', 'off', ';'],
      ...['set', '-g', 'remain-on-exit', 'on', ';'],
      // The notice of a dead pane would scroll the command's first line away.
      ...['set', '-g', 'remain-on-exit-format', '', ';'],
      ...['new-session', '-d', '-x', `${width}`, '-y', `${height}`],
      ...['env', ...Object.entries(variables).map(([name, value]) => `${name}=${value}`)],
      ...command,
    );
  }

  #tmux(...args: string[]): string {
    return execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', this.#socket, ...args], {
      encoding: 'utf8',
    });
  }

  /** What is on the screen now. With `colours`, it keeps its escape sequences. */
  screen({ colours = false } = {}): string {
    return this.#tmux('capture-pane', '-p', ...(colours ? ['-e', '-N'] : []));
  }

  /** One of tmux's format variables, such as `alternate_on` or `pane_pid`. */
  variable(name: string): string {
    return this.#tmux('display-message', '-p', `#{${name}}`).trim();
  }

  /** Presses keys by their tmux names: `Enter`, `Up`, `C-c`, `q`. */
  press(...keys: string[]): void {
    this.#tmux('send-keys', ...keys);
  }

  /** Sends text byte for byte. */
  type(text: string): void {
    this.#tmux('send-keys', '-H', ...Array.from(Buffer.from(text), (byte) => byte.toString(16)));
  }

  /** Clicks as a terminal would report it, which it does only to a program that asked. */
  click({ x, y }: Point, button: keyof typeof buttons = 'left'): void {
    if (this.variable('mouse_sgr_flag') !== '1') throw new Error('The mouse is not turned on.');
    const report = `\x1b[<${buttons[button]};${x + 1};${y + 1}`;
    this.type(button.startsWith('wheel') ? `${report}M` : `${report}M${report}m`);
  }

  /** Waits for some text, and says where it begins. */
  async find(text: string): Promise<Point> {
    const lines = (await this.waitFor(text)).split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    return { x: stringWidth(lines[y].slice(0, lines[y].indexOf(text))), y };
  }

  /**
   * Waits until the screen shows something, and returns the screen. A frame may arrive in pieces,
   * top first, so only what lies above the thing that was waited for is sure to be up to date.
   */
  async waitFor(
    wanted: string | RegExp | ((screen: string) => boolean),
    timeout = 30_000,
  ): Promise<string> {
    const shows = (screen: string) => {
      if (typeof wanted === 'function') return wanted(screen);
      return typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen);
    };
    const deadline = Date.now() + timeout;
    for (;;) {
      const screen = this.screen();
      if (shows(screen)) return screen;
      if (Date.now() > deadline) throw new Error(`Never saw ${String(wanted)} on:\n${screen}`);
      await sleep(30);
    }
  }

  /** Waits for the command to end, and returns its exit status: 128 plus the signal, if one ended it. */
  async exited(): Promise<number> {
    let ending = '';
    await this.waitFor(() => {
      // tmux sometimes misses its child's SIGCHLD. Another child makes it collect both, and is not
      // waited for, since its signal can be missed too.
      this.#tmux('run-shell', '-b', 'true');
      ending = this.variable(
        '?pane_dead_signal,#{e|+:128,#{pane_dead_signal}},#{pane_dead_status}',
      );
      // The status is known first. The pane is dead once the last output is on the screen too.
      return ending !== '' && this.variable('pane_dead') === '1';
    });
    return Number(ending);
  }

  /** Whether the main screen is back, with its cursor showing and the mouse let go. */
  isRestored(): boolean {
    // tmux hides the cursor of a pane whose command has ended.
    const cursor = this.variable('cursor_flag') === '1' || this.variable('pane_dead') === '1';
    return (
      cursor && this.variable('alternate_on') === '0' && this.variable('mouse_any_flag') === '0'
    );
  }

  resize(width: number, height: number): void {
    this.#tmux('resize-window', '-x', `${width}`, '-y', `${height}`);
  }

  /** Kills the command, waits until it can write no more files, and closes the pane. */
  async kill(): Promise<void> {
    if (this.variable('pane_dead') !== '1')
      this.#tmux('run-shell', '-b', 'kill -KILL #{pane_pid} 2>/dev/null || true');
    await this.exited();
    this.close();
  }

  /** Hangs up on the command, which may run on for a moment. */
  close(): void {
    this.#tmux('kill-server');
    rmSync(this.#socket, { force: true });
  }
}
