/** So much a second, of which only so much can be saved up. It starts full. */
export class Allowance {
  #left: number;
  #at = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
  ) {
    this.#left = most;
  }

  get left(): number {
    const now = performance.now();
    this.#left = Math.min(this.#left + ((now - this.#at) * this.perSecond) / 1000, this.most);
    this.#at = now;
    return this.#left;
  }

  get isFull(): boolean {
    return this.left >= this.most;
  }

  /** Spends one, into debt if need be, and gives what is left. */
  spend(): number {
    return (this.#left = this.left - 1);
  }
}

/** The same allowance for each of many spenders, who get no credit. */
export class Allowances {
  readonly #bySpender = new Map<string, Allowance>();

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
  ) {}

  /** Spends one if there is one, and tells whether there was. */
  take(spender: string): boolean {
    const allowance = this.#bySpender.get(spender) ?? new Allowance(this.perSecond, this.most);
    this.#bySpender.set(spender, allowance);
    return allowance.left >= 1 && allowance.spend() >= 0;
  }

  forgetFull(): void {
    for (const [spender, { isFull }] of this.#bySpender)
      if (isFull) this.#bySpender.delete(spender);
  }
}
