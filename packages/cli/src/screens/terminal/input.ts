import { StringDecoder } from 'node:string_decoder';

/** One character as typed, or the name that terminal-kit gives a special key, such as `ENTER`. */
export type Key = string;

/** The key that stands for any escape sequence without a meaning here. */
export const unknownSequence: Key = 'UNKNOWN';

export function isCharacter(key: Key): boolean {
  return /^[^]$/u.test(key);
}

export interface Click {
  readonly button: 'left' | 'middle' | 'right' | 'wheel-up' | 'wheel-down';
  readonly x: number;
  readonly y: number;
}

/* eslint-disable no-control-regex -- these are the grammar of escape sequences */
const whole =
  /\x1b\[M[^]{3}|\x1b\[(?!M)\[?[0-?]{0,32}[ -/]{0,4}[@-Z\\-~]|\x1bO[@-~]|\x1b\][^\x07\x1b]{0,256}(?:\x07|\x1b\\)/uy;
const begun = /\x1b(?:\[M[^]{0,2}|\[\[?[0-?]{0,32}[ -/]{0,4}|O|\][^\x07\x1b]{0,256}\x1b?)?$/uy;
/* eslint-enable no-control-regex */

const single = /[^]/uy;

/** How long to wait for the rest of a sequence, in milliseconds. A lone ESC is more likely the key. */
const patience = { escape: 100, sequence: 1000 };

function matchAt(pattern: RegExp, text: string, start: number): string | undefined {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0];
}

/**
 * Regroups bytes, however a network cut them up, into whole characters and escape sequences.
 * terminal-kit needs them so: it misreads half a sequence, drops whatever follows an unknown one,
 * and loops for ever on half a character.
 */
export class InputSplitter {
  readonly #decoder = new StringDecoder('utf8');
  readonly #emit: (token: string) => void;
  #held = '';
  #timer: NodeJS.Timeout | undefined;

  constructor(emit: (token: string) => void) {
    this.#emit = emit;
  }

  push(chunk: Buffer | string): void {
    const text = this.#held + this.#decoder.write(chunk);
    this.clear();
    for (let start = 0; start < text.length;) {
      if (matchAt(begun, text, start)) {
        this.#hold(text.slice(start));
        return;
      }
      const token = matchAt(whole, text, start) ?? matchAt(single, text, start) ?? text[start];
      start += token.length;
      this.#emit(token);
    }
  }

  /** Forgets a sequence that has not been completed. */
  clear(): void {
    clearTimeout(this.#timer);
    this.#held = '';
  }

  #hold(part: string): void {
    this.#held = part;
    const giveUp = (): void => {
      this.clear();
      this.#emit(part);
    };
    const timer = setTimeout(
      // After a busy spell, timers fire before the input that arrived meanwhile is read.
      () => setImmediate(() => this.#timer === timer && this.#held !== '' && giveUp()),
      part.length === 1 ? patience.escape : patience.sequence,
    );
    this.#timer = timer;
  }
}
