/** The running mean of some numbers, and how far to trust it. */
export class Mean {
  total = 0;
  #count = 0;
  #squares = 0;

  add(sample: number): void {
    this.#count++;
    this.total += sample;
    this.#squares += sample ** 2;
  }

  get value(): number {
    return this.total / this.#count;
  }

  /** `null` for a single sample, which says nothing of the spread. */
  get standardError(): number | null {
    if (this.#count < 2) return null;
    const variance = (this.#squares - this.total * this.value) / (this.#count - 1);
    return Math.sqrt(Math.max(variance, 0) / this.#count);
  }
}
