/**
 * The terms of a polynomial with one variable for each squadron. The coefficient of x²y is the
 * number of ways to place two ships of squadron x and one of squadron y.
 */
export class Terms {
  /** Each term's powers, by rising degree. */
  readonly powers: number[][];
  /** How many terms have at most each degree. */
  readonly upToDegree: number[] = [1];
  /** At `squadron * powers.length + term`: the term with one more ship, or `beyond`. */
  readonly raised: Int32Array;
  /** From `firstProduct[term]`: pairs of another term and the product, ending in `beyond`. */
  readonly products: Int32Array;
  readonly firstProduct: Int32Array;
  readonly #indices = new Map<string, number>();

  constructor(ships: readonly number[], degree: number) {
    const powers = (this.powers = [ships.map(() => 0)]);
    const raise = (term: readonly number[], squadron: number): number[] =>
      term.map((power, at) => (at === squadron ? power + 1 : power));
    this.#indices.set(powers[0].join(), 0);
    for (let reached = 0; reached < degree; reached++) {
      for (const term of powers.slice(this.upToDegree[reached - 1] ?? 0)) {
        ships.forEach((most, squadron) => {
          const next = raise(term, squadron);
          if (next[squadron] > most || this.#indices.has(next.join())) return;
          this.#indices.set(next.join(), powers.push(next) - 1);
        });
      }
      this.upToDegree.push(powers.length);
    }
    this.raised = Int32Array.from(
      ships.flatMap((_, squadron) => powers.map((term) => this.indexOf(raise(term, squadron)))),
    );

    const products: number[] = [];
    this.firstProduct = Int32Array.from(powers, (term) => {
      const first = products.length;
      powers.forEach((other, index) => {
        const product = this.indexOf(term.map((power, at) => power + other[at]));
        if (product !== beyond) products.push(index, product);
      });
      products.push(beyond, beyond);
      return first;
    });
    this.products = Int32Array.from(products);
  }

  indexOf(powers: readonly number[]): number {
    return this.#indices.get(powers.join()) ?? beyond;
  }
}

/** A term with more ships than there are. It is past the end of every polynomial. */
const beyond = 2 ** 30;

/** A polynomial, named by where a ledger keeps it. */
export type Sum = number;

/** The polynomial 0, which takes no room and no work. */
export const nothing: Sum = 0;

/** In place of a squadron: the entry adds no ship. */
export const noShip = -1;

const productEntry = -2;
const entryLength = 5;

function doubled<T extends Float64Array | Int32Array>(old: T, make: new (length: number) => T): T {
  const larger = new make(2 * old.length);
  larger.set(old);
  return larger;
}

/**
 * Adds and multiplies polynomials, and writes each step down. Read backwards, the entries tell how
 * much of the final total passed through each one (reverse-mode differentiation), so a count that
 * is written only forwards yields every placement's share as well.
 *
 * Each method adds to the sum `into` and returns it; if that is `nothing`, it opens a new sum, cut
 * off above `degree`. A sum must be complete before it is used.
 */
export class Ledger {
  readonly #terms: Terms;
  /** Each sum's coefficients, preceded by how many there are. */
  #values = new Float64Array(1024);
  #used = 0;
  #entries = new Int32Array(256 * entryLength);
  #written = 0;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  /** The polynomial 1: one way to place no ships. */
  one(): Sum {
    const sum = this.#open(0);
    this.#values[sum] = 1;
    return sum;
  }

  coefficient(sum: Sum, term: number): number {
    return sum !== nothing && term < this.#values[sum - 1] ? this.#values[sum + term] : 0;
  }

  /** Adds `source` with one more ship of `squadron`. What passes is credited to `account`. */
  add(into: Sum, degree: number, source: Sum, squadron = noShip, account = 0): Sum {
    if (source === nothing) return into;
    const target = into === nothing ? this.#open(degree) : into;
    const values = this.#values;
    const room = values[target - 1] | 0;
    const length = Math.min(values[source - 1] | 0, room);
    if (squadron === noShip) {
      for (let term = 0; term < length; term++) values[target + term] += values[source + term];
    } else {
      const { raised, powers } = this.#terms;
      const first = squadron * powers.length;
      for (let term = 0; term < length; term++) {
        const next = raised[first + term];
        if (next < room) values[target + next] += values[source + term];
      }
    }
    this.#write(target, source, nothing, squadron, account);
    return target;
  }

  /** Adds the product of two sums. It is quickest with the sparser one on the left. */
  addProduct(into: Sum, degree: number, left: Sum, right: Sum): Sum {
    if (left === nothing || right === nothing) return into;
    const target = into === nothing ? this.#open(degree) : into;
    const values = this.#values;
    const { products, firstProduct } = this.#terms;
    const room = values[target - 1] | 0;
    const leftLength = Math.min(values[left - 1] | 0, room);
    const rightLength = values[right - 1] | 0;
    for (let term = 0; term < leftLength; term++) {
      const value = values[left + term];
      if (value === 0) continue;
      for (let at = firstProduct[term]; products[at + 1] < room; at += 2) {
        if (products[at] >= rightLength) break;
        values[target + products[at + 1]] += value * values[right + products[at]];
      }
    }
    this.#write(target, left, right, productEntry, 0);
    return target;
  }

  /** Given what each term of `total` is worth, adds to each account the worth that it carried. */
  audit(total: Sum, worthOfTerm: Float64Array, accounts: Float64Array): void {
    if (total === nothing) return;
    const worth = new Float64Array(this.#used);
    worth.set(worthOfTerm.subarray(0, this.#values[total - 1]), total);
    const entries = this.#entries;
    for (let at = this.#written - entryLength; at >= 0; at -= entryLength) {
      const squadron = entries[at + 3];
      if (squadron === productEntry) {
        this.#auditProduct(worth, entries[at], entries[at + 1], entries[at + 2]);
      } else {
        accounts[entries[at + 4]] += this.#auditAdd(worth, entries[at], entries[at + 1], squadron);
      }
    }
  }

  #auditAdd(worth: Float64Array, target: Sum, source: Sum, squadron: number): number {
    const values = this.#values;
    const { raised, powers } = this.#terms;
    const first = squadron * powers.length;
    const room = values[target - 1] | 0;
    const length = Math.min(values[source - 1] | 0, room);
    let carried = 0;
    for (let term = 0; term < length; term++) {
      const next = squadron === noShip ? term : raised[first + term];
      if (next >= room) continue;
      worth[source + term] += worth[target + next];
      carried += worth[target + next] * values[source + term];
    }
    return carried;
  }

  #auditProduct(worth: Float64Array, target: Sum, left: Sum, right: Sum): void {
    const values = this.#values;
    const { products, firstProduct } = this.#terms;
    const room = values[target - 1] | 0;
    const leftLength = Math.min(values[left - 1] | 0, room);
    const rightLength = values[right - 1] | 0;
    for (let term = 0; term < leftLength; term++) {
      const value = values[left + term];
      // Nothing passed through a zero, so its worth is never needed.
      if (value === 0) continue;
      let termWorth = 0;
      for (let at = firstProduct[term]; products[at + 1] < room; at += 2) {
        const other = products[at];
        if (other >= rightLength) break;
        const productWorth = worth[target + products[at + 1]];
        termWorth += productWorth * values[right + other];
        worth[right + other] += productWorth * value;
      }
      worth[left + term] += termWorth;
    }
  }

  #open(degree: number): Sum {
    const length = this.#terms.upToDegree[degree];
    while (this.#used + length >= this.#values.length) {
      this.#values = doubled(this.#values, Float64Array);
    }
    this.#values[this.#used] = length;
    this.#used += length + 1;
    return this.#used - length;
  }

  #write(target: Sum, left: Sum, right: Sum, squadron: number, account: number): void {
    if (this.#written === this.#entries.length) this.#entries = doubled(this.#entries, Int32Array);
    const entries = this.#entries;
    const at = this.#written;
    entries[at] = target;
    entries[at + 1] = left;
    entries[at + 2] = right;
    entries[at + 3] = squadron;
    entries[at + 4] = account;
    this.#written += entryLength;
  }
}
