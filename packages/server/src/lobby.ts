import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { Queue } from './queue';
import { listingFor, type Watcher } from './referee/rooms';
import type { Announcement } from './store/database/announcements';
import type { GameOutline } from './store/game-outline';
import type { Context } from './referee/context';

/** A quiet lobby tells of a change at once, and a busy one batches changes for this long. */
const batchFor = 500;

/** Keeps the list of games up to date for those who are looking at it. */
export class Lobby {
  readonly #queue = new Queue();
  /** Each watcher's own unfinished games, or `null` where they must be read again. */
  readonly #own = new Map<Watcher, Promise<GameOutline[]> | null>();
  #listed: Promise<GameOutline[]> | null = null;
  /** Those who have not been told of the latest change. */
  readonly #due = new Set<Watcher>();
  #quietUntil = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly context: Context) {}

  watch(watcher: Watcher): Promise<void> {
    this.#own.set(watcher, null);
    return this.#queue.run(() => this.#tell([watcher]));
  }

  unwatch(watcher: Watcher): void {
    this.#own.delete(watcher);
  }

  hear(announcement: Announcement): void {
    if (announcement.type === 'resync') this.#invalidate(true, 'everyone');
    if (announcement.type === 'lobby') this.#invalidate(announcement.listed, announcement.owners);
  }

  stop(): Promise<void> {
    this.#own.clear();
    this.#due.clear();
    clearTimeout(this.#timer);
    return this.#queue.run(() => undefined);
  }

  #invalidate(listed: boolean, owners: readonly string[] | 'everyone'): void {
    if (listed) this.#listed = null;
    for (const watcher of this.#own.keys()) {
      const concerned = owners === 'everyone' || owners.includes(watcher.owner);
      if (concerned) this.#own.set(watcher, null);
      if (concerned || listed) this.#due.add(watcher);
    }
    if (this.#due.size === 0) return;
    const wait = Math.max(this.#quietUntil - performance.now(), 0);
    this.#timer ??= setTimeout(() => void this.#queue.run(() => this.#tellDue()), wait);
  }

  async #tellDue(): Promise<void> {
    const due = [...this.#due];
    this.#due.clear();
    this.#timer = undefined;
    this.#quietUntil = performance.now() + batchFor;
    await this.#tell(due).catch((error: unknown) =>
      this.context.log.debug({ err: error }, 'the lobby must wait'),
    );
  }

  async #tell(watchers: readonly Watcher[]): Promise<void> {
    try {
      const listed = await (this.#listed ??= this.context.games.listed(this.context.limits));
      const ids = new Set(listed.map(({ id }) => id));
      for (const watcher of watchers) {
        if (!this.#own.has(watcher)) continue;
        const reading = this.#own.get(watcher) ?? this.context.games.unfinished(watcher.owner);
        this.#own.set(watcher, reading);
        const games = [...(await reading).filter(({ id }) => !ids.has(id)), ...listed];
        if (!this.#own.has(watcher)) continue;
        watcher.tell({
          type: 'lobby',
          games: games.map((game) => listingFor(game, watcher.owner)),
        });
        // A full list takes a while to send, and moves should not wait for a whole round of them.
        await yieldToOthers();
      }
    } catch (error) {
      this.#invalidate(true, 'everyone');
      throw error;
    }
  }
}
