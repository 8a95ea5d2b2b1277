import { createInterface, type Interface } from 'node:readline';
import { Readable } from 'node:stream';
import { decoded } from '../files/read';
import { harmless } from '../print/output';

async function* pipedText(): AsyncGenerator<string> {
  try {
    yield* decoded(process.stdin);
  } catch {
    // Input that was closed early, as it is on quitting, has simply ended.
  }
}

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The player's lines, from a terminal or a pipe. A signal ends them, as the end of input does. */
export class Prompt {
  readonly interactive = process.stdin.isTTY && process.stdout.isTTY;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  /** Kept across an interruption, so that no line is lost to it. */
  #next: Promise<IteratorResult<string, undefined>> | undefined;
  #linesWaiting = 0;
  #stopped = false;

  constructor() {
    this.#readline = this.interactive
      ? createInterface({ input: process.stdin, output: process.stdout })
      : createInterface({ input: Readable.from(pipedText()), crlfDelay: Infinity });
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('SIGINT', this.close).on('line', () => this.#linesWaiting++);
    for (const signal of signals) process.once(signal, this.close);
  }

  /** The next line, trimmed, or `null` at the end of input. It is empty if `interruption` comes first. */
  async ask(
    question: string,
    interruption?: Promise<void>,
    output: NodeJS.WriteStream | null = process.stdout,
  ): Promise<string | null> {
    if (this.#stopped) return null;
    // Piped or typed-ahead lines are not echoed after their question, where a reader needs them.
    const needsEcho = !process.stdin.isTTY || this.#linesWaiting > 0;
    if (this.interactive && !needsEcho) {
      this.#readline.setPrompt(question);
      // The player may have begun the line already, so the cursor stays at its end.
      this.#readline.prompt(true);
    } else output?.write(question);

    // Input that cannot be read, as from a terminal that has hung up, has ended.
    this.#next ??= this.#lines.next().catch(() => ({ done: true, value: undefined }));
    const next = await (interruption ? Promise.race([this.#next, interruption]) : this.#next);
    if (!next) {
      // What was half typed was meant for a question that no longer stands.
      if (this.interactive) this.#readline.write(null, { ctrl: true, name: 'u' });
      output?.write('\n');
      return '';
    }
    this.#next = undefined;
    this.#linesWaiting--;
    const line = next.done ? null : next.value.trim();
    if (line === null || needsEcho) output?.write(`${harmless(line ?? '')}\n`);
    return line;
  }

  /** Asks what is no part of the game, and so is kept out of a pipe: only a person at a terminal sees it. */
  askAside(question: string): Promise<string | null> {
    const screen = [process.stdout, process.stderr].find(
      ({ isTTY }) => isTTY && process.stdin.isTTY,
    );
    return this.ask(question, undefined, screen ?? null);
  }

  readonly close = (): void => {
    this.#stopped = true;
    for (const signal of signals) process.off(signal, this.close);
    this.#readline.close();
    process.stdin.destroy();
  };
}
