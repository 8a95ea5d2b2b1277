/** Remembers the results of a pure function, and forgets the least recently used when it is full. */
export class Cache<Value> {
  readonly #values = new Map<string, Value>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** `key` must hold everything that `compute` depends on, so that no answer is ever changed. */
  recall(key: string, compute: () => Value): Value {
    const values = this.#values;
    const value = values.has(key) ? (values.get(key) as Value) : compute();
    // A map keeps its keys in the order of entry, so entering one anew makes it the last to go.
    values.delete(key);
    values.set(key, value);
    if (values.size > this.#capacity) {
      const [stalest] = values.keys();
      values.delete(stalest);
    }
    return value;
  }
}
