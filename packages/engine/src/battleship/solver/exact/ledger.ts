import { withRoom } from '../../../core/buffers';
import type { Terms } from './terms';

/** A polynomial: 8 times the place where a ledger keeps it, plus the degree it is cut off at. */
export type Sum = number;

/** The polynomial 0, which takes no room and no work. */
export const nothing: Sum = 0;

/** In place of a squadron: the entry adds no ship. */
export const noShip = -1;

const productEntry = -2;
const entryLength = 4;

/**
 * Adds and multiplies polynomials, and writes each step down. Read backwards, the entries tell how
 * much of the final total passed through each one (reverse-mode differentiation), so a count that
 * is written only forwards yields every placement's share as well.
 *
 * Each method adds to the sum `into` and returns it; if that is `nothing`, it opens a new sum, cut
 * off above `degree`. A sum must be complete before it is used.
 *
 * Nearly all of a count's time goes in the two product loops, where `| 0` spares overflow checks.
 */
export class Ledger {
  #terms: Terms;
  #values = new Float64Array(1024);
  /** For each coefficient, what one more of it would add to the total. */
  #worth = new Float64Array(0);
  #used = 1;
  /** Four numbers each: the target, a source, a squadron or `productEntry`, an account or factor. */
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
  one(): Sum {
    const sum = this.#open(0);
    this.#values[sum >> 3] = 1;
    return sum;
  }

  coefficient(sum: Sum, term: number): number {
    return sum !== nothing && term < this.#length(sum) ? this.#values[(sum >> 3) + term] : 0;
  }

  /** Adds `source` with one more ship of `squadron`. What passes is credited to `account`. */
  add(into: Sum, degree: number, source: Sum, squadron = noShip, account = 0): Sum {
    if (source === nothing) return into;
    const target = into === nothing ? this.#open(degree) : into;
    const values = this.#values;
    const { raised, count } = this.#terms;
    const from = source >> 3;
    const to = target >> 3;
    const length = this.#termsAdded(target, source, squadron);
    for (let term = 0; term < length; term++) {
      const next = squadron === noShip ? term : raised[(squadron * count + term) | 0];
      if (next < count) values[(to + next) | 0] += values[(from + term) | 0];
    }
    this.#write(target, source, squadron, account);
    return target;
  }

  /** Adds the product of two sums. It is quickest with the sparser one on the left. */
  addProduct(into: Sum, degree: number, left: Sum, right: Sum): Sum {
    if (left === nothing || right === nothing) return into;
    const target = into === nothing ? this.#open(degree) : into;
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

  /** Given what each term of `total` is worth, adds to each account the worth that it carried. */
  audit(total: Sum, worthOfTerm: Float64Array, accounts: Float64Array): void {
    if (total === nothing) return;
    if (this.#worth.length < this.#used) this.#worth = new Float64Array(this.#values.length);
    this.#worth.set(worthOfTerm.subarray(0, this.#length(total)), total >> 3);
    const entries = this.#entries;
    for (let at = this.#written - entryLength; at >= 0; at -= entryLength) {
      const kind = entries[at + 2];
      if (kind === productEntry) this.#auditProduct(entries[at], entries[at + 1], entries[at + 3]);
      else accounts[entries[at + 3]] += this.#auditAdd(entries[at], entries[at + 1], kind);
    }
  }

  #auditAdd(target: Sum, source: Sum, squadron: number): number {
    const values = this.#values;
    const worth = this.#worth;
    const { raised, count } = this.#terms;
    const from = source >> 3;
    const to = target >> 3;
    const length = this.#termsAdded(target, source, squadron);
    let carried = 0;
    for (let term = 0; term < length; term++) {
      const next = squadron === noShip ? term : raised[(squadron * count + term) | 0];
      if (next >= count) continue;
      const nextWorth = worth[(to + next) | 0];
      worth[(from + term) | 0] += nextWorth;
      carried += nextWorth * values[(from + term) | 0];
    }
    return carried;
  }

  #auditProduct(target: Sum, left: Sum, right: Sum): void {
    const values = this.#values;
    const worth = this.#worth;
    const { products, firstProduct, degreeOf } = this.#terms;
    const to = target >> 3;
    const partner = right >> 3;
    const length = this.#termsAdded(target, left, noShip);
    for (let term = 0; term < length; term++) {
      const value = values[((left >> 3) + term) | 0];
      // Nothing passed through a zero, so its worth is never needed.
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

  #length(sum: Sum): number {
    return this.#terms.upToDegree[sum & 7];
  }

  /** How many of a source's terms are low enough to reach the target. */
  #termsAdded(target: Sum, source: Sum, squadron: number): number {
    const degree = Math.min((target & 7) - (squadron === noShip ? 0 : 1), source & 7);
    return degree < 0 ? 0 : this.#terms.upToDegree[degree];
  }

  #open(degree: number): Sum {
    const sum = 8 * this.#used + degree;
    this.#used += this.#length(sum);
    if (this.#used > this.#values.length) this.#values = withRoom(this.#values, 2 * this.#used);
    return sum;
  }

  #write(target: Sum, source: Sum, kind: number, last: number): void {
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
