import seedrandom from 'seedrandom';
import { limits } from './limits';
import { fail, succeed, type Result } from './result';

/** A stream of random numbers. It lives inside one call, and never in a state. */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

const loneSurrogate = /\p{Surrogate}/u;

/** Checks a seed and puts it in NFC, so that seeds which look the same are the same. */
export function readSeed(seed: unknown): Result<string> {
  if (typeof seed !== 'string' || seed === '') {
    return fail('invalid-seed', 'A seed must be text of at least one character.');
  }
  // No character takes more than eight code units before it is composed.
  const normal = seed.slice(0, 8 * limits.seedLength + 1).normalize('NFC');
  if (Array.from(normal).length > limits.seedLength) {
    return fail('too-large', `A seed may have at most ${limits.seedLength} characters.`);
  }
  if (loneSurrogate.test(normal)) return fail('invalid-seed', 'The seed is not valid Unicode.');
  return succeed(normal);
}

/**
 * The stream that a seed gives for one purpose. Streams for different purposes are independent.
 * The same seed and purpose give the same numbers on every machine, and in every version.
 *
 * @param seed - A seed that has passed {@link readSeed}.
 * @param purpose - A short name in ASCII, such as "deck" or "round/3".
 * @example
 * ```ts
 * const random = randomStream(orThrow(readSeed('lunch')), 'dice');
 * const roll = 1 + random.below(6);
 * ```
 */
export function randomStream(seed: string, purpose: string): Random {
  // The generator repeats a short key and reads one byte of each character, so raw seeds collide:
  // "1" with "11", and "a" with "š". The terminator and the encoding keep them apart.
  const fraction = seedrandom(`${purpose}\0${encodeURIComponent(seed)}\0`);
  return { fraction, below: (bound) => Math.floor(fraction() * bound) };
}

/** A copy of `items` in a uniformly random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order = items.slice();
  for (let last = order.length - 1; last > 0; last--) {
    const pick = random.below(last + 1);
    [order[last], order[pick]] = [order[pick], order[last]];
  }
  return order;
}
