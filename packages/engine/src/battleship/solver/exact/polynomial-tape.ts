import { withRoom } from '../../../core/buffers';
import type { Terms } from './terms';

/** A polynomial on a tape, as one number: 8 × the index of its first coefficient + its degree. */
export type Polynomial = number;

/** The polynomial 0, which takes no room and no work. */
export const zero: Polynomial = 0;

/** In place of a group: the entry adds no ship. */
export const noShip = -1;

const productEntry = -2;
const entryLength = 4;

/**
 * Adds and multiplies polynomials, and records each operation on a tape. Doing the arithmetic gives
 * the total number of arrangements. Going back through the tape then tells how much of that total
 * came through each operation (reverse-mode differentiation). So one count also says how many
 * arrangements use each placement, with no second count for each.
 *
 * Each method adds to the polynomial `into` and returns it. If that is `zero`, it starts a new one,
 * without the terms above `degree`. Finish adding to a polynomial before using it as an input.
 *
 * Nearly all of a count's time goes in the two product loops, where `| 0` spares overflow checks.
 */
export class PolynomialTape {
  #terms: Terms;
  #values = new Float64Array(1024);
  /** For each coefficient, what one more of it would add to the total. */
  #worth = new Float64Array(0);
  #used = 1;
  /** Four numbers each: the target, a source, a group or `productEntry`, an output or factor. */
  #entries = new Int32Array(256 * entryLength);
  #written = 0;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  /** How many coefficients it has room for. */
  get capacity(): number {
    return this.#values.length;
  }

  /** Forgets every sum, but keeps the memory, for polynomials with these terms. */
  clear(terms: Terms): void {
    this.#terms = terms;
    this.#values.fill(0, 0, this.#used);
    this.#worth.fill(0, 0, this.#used);
    this.#used = 1;
    this.#written = 0;
  }

  /** The polynomial 1: one way to place no ships. */
  one(): Polynomial {
    const sum = this.#open(0);
    this.#values[sum >> 3] = 1;
    return sum;
  }

  coefficient(sum: Polynomial, term: number): number {
    return sum !== zero && term < this.#length(sum) ? this.#values[(sum >> 3) + term] : 0;
  }

  /**
   * Adds `source` with one more ship of `group`. {@link traceBack} reports this step at `output`.
   */
  add(
    into: Polynomial,
    degree: number,
    source: Polynomial,
    group = noShip,
    output = 0,
  ): Polynomial {
    if (source === zero) return into;
    const target = into === zero ? this.#open(degree) : into;
    const values = this.#values;
    const { raised, count } = this.#terms;
    const from = source >> 3;
    const to = target >> 3;
    const length = this.#termsAdded(target, source, group);
    for (let term = 0; term < length; term++) {
      const next = group === noShip ? term : raised[(group * count + term) | 0];
      if (next < count) values[(to + next) | 0] += values[(from + term) | 0];
    }
    this.#write(target, source, group, output);
    return target;
  }

  /** Adds the product of two sums. It is quickest with the sparser one on the left. */
  addProduct(into: Polynomial, degree: number, left: Polynomial, right: Polynomial): Polynomial {
    if (left === zero || right === zero) return into;
    const target = into === zero ? this.#open(degree) : into;
    const values = this.#values;
    const { products, firstProduct, degreeOf } = this.#terms;
    const to = target >> 3;
    const partner = right >> 3;
    const length = this.#termsAdded(target, left, noShip);
    for (let term = 0; term < length; term++) {
      const value = values[((left >> 3) + term) | 0];
      if (value === 0) continue;
      const end = firstProduct[8 * term + Math.min((target & 7) - degreeOf[term], right & 7) + 1];
      for (let at = firstProduct[8 * term]; at < end; at++) {
        const pair = products[at];
        values[(to + (pair >> 16)) | 0] += value * values[(partner + (pair & 0xffff)) | 0];
      }
    }
    this.#write(target, left, productEntry, right);
    return target;
  }

  /**
   * Given the weight of each term of `total`, adds to each output the weight of the arrangements
   * that were made through its steps.
   */
  traceBack(total: Polynomial, worthOfTerm: Float64Array, outputs: Float64Array): void {
    if (total === zero) return;
    if (this.#worth.length < this.#used) this.#worth = new Float64Array(this.#values.length);
    this.#worth.set(worthOfTerm.subarray(0, this.#length(total)), total >> 3);
    const entries = this.#entries;
    for (let at = this.#written - entryLength; at >= 0; at -= entryLength) {
      const kind = entries[at + 2];
      if (kind === productEntry) this.#traceProduct(entries[at], entries[at + 1], entries[at + 3]);
      else outputs[entries[at + 3]] += this.#traceAdd(entries[at], entries[at + 1], kind);
    }
  }

  #traceAdd(target: Polynomial, source: Polynomial, group: number): number {
    const values = this.#values;
    const worth = this.#worth;
    const { raised, count } = this.#terms;
    const from = source >> 3;
    const to = target >> 3;
    const length = this.#termsAdded(target, source, group);
    let carried = 0;
    for (let term = 0; term < length; term++) {
      const next = group === noShip ? term : raised[(group * count + term) | 0];
      if (next >= count) continue;
      const nextWorth = worth[(to + next) | 0];
      worth[(from + term) | 0] += nextWorth;
      carried += nextWorth * values[(from + term) | 0];
    }
    return carried;
  }

  #traceProduct(target: Polynomial, left: Polynomial, right: Polynomial): void {
    const values = this.#values;
    const worth = this.#worth;
    const { products, firstProduct, degreeOf } = this.#terms;
    const to = target >> 3;
    const partner = right >> 3;
    const length = this.#termsAdded(target, left, noShip);
    for (let term = 0; term < length; term++) {
      const value = values[((left >> 3) + term) | 0];
      // A zero coefficient stands for no arrangement, so its worth is never needed.
      if (value === 0) continue;
      let termWorth = 0;
      const end = firstProduct[8 * term + Math.min((target & 7) - degreeOf[term], right & 7) + 1];
      for (let at = firstProduct[8 * term]; at < end; at++) {
        const pair = products[at];
        const other = (partner + (pair & 0xffff)) | 0;
        const productWorth = worth[(to + (pair >> 16)) | 0];
        termWorth += productWorth * values[other];
        worth[other] += productWorth * value;
      }
      worth[((left >> 3) + term) | 0] += termWorth;
    }
  }

  #length(sum: Polynomial): number {
    return this.#terms.upToDegree[sum & 7];
  }

  /** How many of a source's terms are low enough to reach the target. */
  #termsAdded(target: Polynomial, source: Polynomial, group: number): number {
    const degree = Math.min((target & 7) - (group === noShip ? 0 : 1), source & 7);
    return degree < 0 ? 0 : this.#terms.upToDegree[degree];
  }

  #open(degree: number): Polynomial {
    const sum = 8 * this.#used + degree;
    this.#used += this.#length(sum);
    if (this.#used > this.#values.length) this.#values = withRoom(this.#values, 2 * this.#used);
    return sum;
  }

  #write(target: Polynomial, source: Polynomial, kind: number, last: number): void {
    if (this.#written === this.#entries.length)
      this.#entries = withRoom(this.#entries, this.#written + entryLength);
    const entries = this.#entries;
    const at = this.#written;
    entries[at] = target;
    entries[at + 1] = source;
    entries[at + 2] = kind;
    entries[at + 3] = last;
    this.#written += entryLength;
  }
}
