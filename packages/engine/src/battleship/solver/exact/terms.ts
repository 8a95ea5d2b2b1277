/** A term with more ships than there are. It is past the end of every polynomial. */
const beyond = 1 << 15;

/**
 * The terms of a polynomial with one variable for each group. The coefficient of x²y is the
 * number of ways to place two ships of group x and one of group y. Terms are numbered by
 * rising degree, so a polynomial that is cut off at some degree is simply shorter.
 */
export class Terms {
  readonly count: number;
  readonly degreeOf: number[] = [0];
  /** How many terms have at most each degree. */
  readonly upToDegree: number[] = [1];
  /** At `group * count + term`: the term with one more ship of that group. */
  readonly raised: Int32Array;
  /** For each term in turn, each other term that it may multiply, plus their product << 16. */
  readonly products: Int32Array;
  /** At `8 * term + n`: where in `products` that term's partners of degree n start. */
  readonly firstProduct: Int32Array;
  readonly #numbers = new Map<string, number>();

  /** `ships` is the size of each group, and `degree` is at most 6. */
  constructor(ships: readonly number[], degree: number) {
    const powers = [ships.map(() => 0)];
    const raise = (term: readonly number[], group: number): number[] =>
      term.map((power, at) => (at === group ? power + 1 : power));
    this.#numbers.set(powers[0].join(), 0);
    for (let reached = 0; reached < degree; reached++) {
      for (const term of powers.slice(this.upToDegree[reached - 1] ?? 0)) {
        ships.forEach((most, group) => {
          const next = raise(term, group);
          if (next[group] > most || this.#numbers.has(next.join())) return;
          this.#numbers.set(next.join(), powers.push(next) - 1);
          this.degreeOf.push(reached + 1);
        });
      }
      this.upToDegree.push(powers.length);
    }
    this.count = powers.length;
    this.raised = Int32Array.from(
      ships.flatMap((_, group) => powers.map((term) => this.numberOf(raise(term, group)))),
    );

    const products: number[] = [];
    this.firstProduct = new Int32Array(8 * this.count);
    powers.forEach((term, number) => {
      this.firstProduct.fill(products.length, 8 * number);
      for (let other = 0; other < this.upToDegree[degree - this.degreeOf[number]]; other++) {
        const product = this.numberOf(term.map((power, at) => power + powers[other][at]));
        if (product === beyond) continue;
        products.push(other + (product << 16));
        this.firstProduct.fill(
          products.length,
          8 * number + this.degreeOf[other] + 1,
          8 * number + 8,
        );
      }
    });
    this.products = Int32Array.from(products);
  }

  numberOf(powers: readonly number[]): number {
    return this.#numbers.get(powers.join()) ?? beyond;
  }
}
