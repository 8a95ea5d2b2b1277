/** Those to tell of something. */
export class Listeners<News> {
  readonly #listeners = new Set<(news: News) => void>();

  /** Returns the function that removes the listener. */
  add(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  tell(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }

  clear(): void {
    this.#listeners.clear();
  }
}
