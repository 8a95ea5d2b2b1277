/** Remembers the results of a pure function, and forgets the oldest when it is full. */
export class Cache<Value> {
  readonly #values = new Map<string, Value>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** `key` must hold everything that `compute` depends on, so that no answer is ever changed. */
  recall(key: string, compute: () => Value): Value {
    if (this.#values.has(key)) return this.#values.get(key) as Value;
    const value = compute();
    if (this.#values.size >= this.#capacity) {
      const [oldest] = this.#values.keys();
      this.#values.delete(oldest);
    }
    this.#values.set(key, value);
    return value;
  }
}
