import { Readable } from 'node:stream';
import type { SshLimits } from './limits';

/** The most that reaches the game in one turn of the event loop. */
const bytesAtOnce = 32;
const escape = 0x1b;

/**
 * A client's typing, handed on at a bounded rate. One packet can hold thousands of key presses, and
 * to play them all at once would keep every other player waiting.
 */
export class Keyboard extends Readable {
  readonly #limits: SshLimits;
  #waiting: Buffer = Buffer.alloc(0);
  #rest: NodeJS.Timeout | undefined;
  #finished = false;

  constructor(limits: SshLimits) {
    super();
    this.#limits = limits;
  }

  /** Takes in what the client sent, unless too much is already waiting. */
  receive(typed: Buffer): boolean {
    const backlog = this.#waiting.length + this.readableLength + typed.length;
    if (backlog > this.#limits.inputBacklog) return false;
    this.#waiting = Buffer.concat([this.#waiting, typed]);
    if (!this.#rest) this.#handOn();
    return true;
  }

  /** Ends once all that was typed has been handed on and had time to show, as a piped client expects. */
  finish(): void {
    this.#finished = true;
    if (!this.#rest) this.#handOn();
  }

  #handOn(): void {
    this.#rest = undefined;
    const waiting = this.#waiting;
    if (this.destroyed) return;
    if (waiting.length === 0) {
      if (this.#finished) setTimeout(() => this.push(null), this.#limits.partingTime).unref();
      return;
    }
    // A cut before an escape sequence, rather than inside it, keeps it from being read as Esc.
    const sequence = waiting.length > bytesAtOnce ? waiting.lastIndexOf(escape, bytesAtOnce) : -1;
    const slice = waiting.subarray(0, sequence > 0 ? sequence : bytesAtOnce);
    this.#waiting = waiting.subarray(slice.length);
    this.#rest = setTimeout(() => this.#handOn(), (1000 * slice.length) / this.#limits.inputRate);
    this.push(slice);
  }

  override _read(): void {
    // The client, not the reader, decides when there is more.
  }
}
