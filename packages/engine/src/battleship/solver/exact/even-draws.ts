import { power } from '../../../core/exact-math';

const isPrime = (number: number): boolean => {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return true;
};

/**
 * Draws for each depth of a search, spread more evenly than chance would spread them, so that a sample
 * settles sooner. Each depth steps round a circle by the root of a prime of its own, and so no depths
 * fall into step (a Kronecker sequence).
 */
export class EvenDraws {
  readonly #steps: Float64Array;
  readonly #places: Float64Array;

  constructor(depths: number) {
    const primes: number[] = [];
    for (let number = 2; primes.length < depths; number++) if (isPrime(number)) primes.push(number);
    this.#steps = Float64Array.from(primes, (prime) => power(prime, 0.5));
    this.#places = new Float64Array(depths);
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(depth: number, bound: number): number {
    const further = this.#places[depth] + this.#steps[depth];
    this.#places[depth] = further - Math.floor(further);
    return Math.floor(this.#places[depth] * bound);
  }
}
