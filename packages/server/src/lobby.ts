import type { Logger } from 'pino';
import { Queue } from './queue';
import { listingFor, type Watcher } from './referee/rooms';
import type { Notice } from './store/database/database';
import type { Games } from './store/games';
import type { GameOutline } from './store/stored-game';

/** Changes are gathered for this long, so that a busy lobby costs a few queries a second. */
const gatherFor = 100;
const retryAfter = 1000;

/** Keeps the list of games up to date for those who are looking at it. */
export class Lobby {
  readonly #queue = new Queue();
  /** Each watcher's own unfinished games, or `null` where they must be read again. */
  readonly #own = new Map<Watcher, Promise<GameOutline[]> | null>();
  /** Those who have not been told of the latest change. */
  readonly #due = new Set<Watcher>();
  #listed: Promise<GameOutline[]> | null = null;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly games: Games,
    private readonly mostListed: number,
    private readonly log: Logger,
  ) {}

  watch(watcher: Watcher): Promise<void> {
    this.#own.set(watcher, null);
    return this.#queue.run(() => this.#tell([watcher]));
  }

  unwatch(watcher: Watcher): void {
    this.#own.delete(watcher);
  }

  hear(notice: Notice): void {
    if (notice.type === 'resync') this.#expire(true, () => true, gatherFor);
    if (notice.type === 'lobby')
      this.#expire(notice.listed, (owner) => notice.owners.includes(owner), gatherFor);
  }

  stop(): Promise<void> {
    this.#own.clear();
    clearTimeout(this.#timer);
    return this.#queue.run(() => undefined);
  }

  #expire(listed: boolean, concerns: (owner: string) => boolean, delay: number): void {
    if (listed) this.#listed = null;
    for (const watcher of this.#own.keys()) {
      const concerned = concerns(watcher.owner);
      if (concerned) this.#own.set(watcher, null);
      if (concerned || listed) this.#due.add(watcher);
    }
    if (this.#due.size === 0) return;
    this.#timer ??= setTimeout(() => {
      this.#queue
        .run(() => {
          const due = [...this.#due];
          this.#due.clear();
          this.#timer = undefined;
          return this.#tell(due);
        })
        .catch((error: unknown) => this.log.debug({ err: error }, 'the lobby must wait'));
    }, delay);
  }

  async #tell(watchers: readonly Watcher[]): Promise<void> {
    try {
      const listed = await (this.#listed ??= this.games.listed(this.mostListed));
      const ids = new Set(listed.map(({ id }) => id));
      for (const watcher of watchers) {
        if (!this.#own.has(watcher)) continue;
        const reading = this.#own.get(watcher) ?? this.games.unfinished(watcher.owner);
        this.#own.set(watcher, reading);
        const games = [...(await reading).filter(({ id }) => !ids.has(id)), ...listed];
        watcher.tell({
          type: 'lobby',
          games: games.map((game) => listingFor(game, watcher.owner)),
        });
      }
    } catch (error) {
      this.#expire(true, () => true, retryAfter);
      throw error;
    }
  }
}
