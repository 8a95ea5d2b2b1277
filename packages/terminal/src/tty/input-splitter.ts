import { StringDecoder } from 'node:string_decoder';

/* eslint-disable no-control-regex -- these are the grammar of escape sequences */
const whole =
  /\x1b\[M[^]{3}|\x1b{1,2}(?:\[(?!M)\[?[0-?]{0,32}[ -/]{0,4}[@-Z\\-~]|O[@-~])|\x1b\][^\x07\x1b]{0,256}(?:\x07|\x1b\\)/uy;
const begun = /\x1b{1,2}(?:\[M[^]{0,2}|\[\[?[0-?]{0,32}[ -/]{0,4}|O|\][^\x07\x1b]{0,256}\x1b?)?$/uy;
/** A character, after the ESC that Alt puts before it, if any. */
const single = /\x1b[^\x1b]|[^]/uy;
/* eslint-enable no-control-regex */

/** How long to wait for the rest of a sequence, in milliseconds. A lone ESC is more likely the key. */
const waitForRest = { escape: 100, sequence: 1000 };

function matchAt(pattern: RegExp, text: string, start: number): string | undefined {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0];
}

/** Regroups bytes, however a network cut them up, into whole characters and escape sequences. */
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
      part.endsWith('\x1b') ? waitForRest.escape : waitForRest.sequence,
    );
    this.#timer = timer;
  }
}
