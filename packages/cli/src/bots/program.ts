import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, Fault } from '@gridops/table';

/** Room for an answer that names every cell of the largest board. */
const longestLine = 2 ** 25;
const manyLines = 10;
/** The milliseconds that a program has to save its work, once its input has ended. */
const grace = 2000;
const isWindows = process.platform === 'win32';

// The command leads a process group, in which a watchdog waits on a pipe from this process. However
// this one ends, by Ctrl-C or even by SIGKILL, the pipe closes and the watchdog kills the group.
const watched = '( (read _ <&3; kill -9 0) >/dev/null 2>&1 & ); exec /bin/sh -c "$0" 3<&-';

/** One life of a program, which ends at its first fault. */
class Process {
  readonly #child: ChildProcess;
  readonly #closed: Promise<void>;
  #unfinished = '';
  #written = 0;
  #waiting: ((answer: string | Fault) => void) | undefined;
  #fault: Fault | undefined;
  /** Whether the shell could not find the command, or could not run it. */
  neverRan = false;

  constructor(command: string) {
    this.#child = isWindows
      ? spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] })
      : spawn('/bin/sh', ['-c', watched, command], {
          detached: true,
          stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
        });
    this.#child.stdin?.on('error', () => undefined);
    this.#child.stdout?.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    this.#child.on('error', ({ message }) => this.fail('crash', `It could not start: ${message}.`));
    // What it started may still hold its output open.
    this.#child.on('exit', () => this.#child.stdio[3]?.destroy());
    this.#closed = new Promise((resolve) => {
      this.#child.on('close', (status, signal) => {
        this.neverRan = status === 126 || status === 127;
        this.fail(
          'crash',
          signal ? `It was killed by ${signal}.` : `It exited with status ${status}.`,
        );
        resolve();
      });
    });
  }

  tell(line: string): void {
    this.#child.stdin?.write(`${line}\n`);
  }

  async ask(line: string, seconds: number): Promise<string | Fault> {
    if (this.#fault) return this.#fault;
    const silence = `It gave no answer in ${seconds} s. Does it end each line, and flush its output?`;
    const timer = setTimeout(() => this.fail('timeout', silence), 1000 * seconds);
    this.#written = 0;
    this.tell(line);
    const answer = await new Promise<string | Fault>((resolve) => (this.#waiting = resolve));
    clearTimeout(timer);
    return answer;
  }

  /** Kills the program and all that it started. Only the first fault counts. */
  fail(cause: Fault['cause'], message: string): void {
    if (this.#fault) return;
    this.#fault = { cause, message };
    this.#answer(this.#fault);
    const { pid, stdio, exitCode } = this.#child;
    try {
      if (pid && !isWindows) process.kill(-pid, 'SIGKILL');
      else if (pid && exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    } catch {
      // Nothing of the group was left.
    }
    for (const stream of stdio) stream?.destroy();
  }

  async close(): Promise<void> {
    this.#child.stdin?.end();
    await Promise.race([this.#closed, sleep(grace, null, { ref: false })]);
    this.fail('timeout', 'It outlived its input.');
    await this.#closed;
  }

  #read(text: string): void {
    const pieces = text.split('\n');
    pieces[0] = this.#unfinished + pieces[0];
    this.#unfinished = pieces.pop() ?? '';
    this.#written += text.length;
    const lines = pieces.map((piece) => piece.trim()).filter(Boolean);
    const asked = this.#waiting ? 1 : 0;
    // The first of a few lines is still read, since a stray print is best shown by quoting it.
    if (lines.length > 0 && lines.length < manyLines) this.#answer(lines[0]);
    if (this.#written > longestLine) this.fail('flood', 'It wrote more than 32 MiB in one turn.');
    else if (lines.length > asked)
      this.fail('flood', 'It wrote more than one line for a turn. Notes belong on standard error.');
  }

  #answer(answer: string | Fault): void {
    this.#waiting?.(answer);
    this.#waiting = undefined;
  }
}

/** A bot's program. It is started once, and again only after a fault has cost it a game. */
export class Program implements Channel {
  #process: Process | undefined;
  #hasAnswered = false;

  constructor(
    private readonly command: string,
    private readonly timeout: number,
  ) {}

  begin(): void {
    this.#process ??= new Process(this.command);
  }

  tell(line: string): void {
    this.#process?.tell(line);
  }

  async ask(line: string): Promise<string | Fault> {
    const running = (this.#process ??= new Process(this.command));
    const answer = await running.ask(line, this.timeout);
    if (running.neverRan && !this.#hasAnswered)
      throw new Error(`Cannot run the bot: ${this.command}`);
    if (typeof answer === 'string') this.#hasAnswered = true;
    else this.drop();
    return answer;
  }

  drop(): void {
    this.#process?.fail('unreadable', 'It was dropped.');
    this.#process = undefined;
  }

  async close(): Promise<void> {
    await this.#process?.close();
  }
}
