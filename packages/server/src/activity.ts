import type { Activity } from '@gridops/table';
import { Queue } from './queue';
import type { Context } from './referee/context';
import { listingFor, type Watcher } from './referee/rooms';
import type { Announcement } from './store/database/announcements';

const retryAfter = 500;

/** Tells each player who asks of their own games, offers and rematch offers, at once and at each change. */
export class ActivityFeed {
  /** Reads do not overlap, so that an older one is never sent after a newer. */
  readonly #queue = new Queue();
  readonly #watchers = new Map<string, Set<Watcher>>();
  /** The owners who have a read waiting in the queue, which will cover any further change. */
  readonly #due = new Set<string>();

  constructor(private readonly context: Context) {}

  watch(watcher: Watcher): Promise<void> {
    const { owner } = watcher;
    this.#watchers.set(owner, (this.#watchers.get(owner) ?? new Set<Watcher>()).add(watcher));
    return this.#queue.run(() => this.#tell(owner));
  }

  unwatch(watcher: Watcher): void {
    const watchers = this.#watchers.get(watcher.owner);
    watchers?.delete(watcher);
    if (watchers?.size === 0) this.#watchers.delete(watcher.owner);
  }

  hear(announcement: Announcement): void {
    if (announcement.type !== 'lobby' && announcement.type !== 'resync') return;
    const named = announcement.type === 'lobby' ? announcement.owners : 'everyone';
    for (const owner of named === 'everyone' ? this.#watchers.keys() : named) this.#refresh(owner);
  }

  stop(): Promise<void> {
    this.#watchers.clear();
    return this.#queue.run(() => undefined);
  }

  #refresh(owner: string): void {
    if (!this.#watchers.has(owner) || this.#due.has(owner)) return;
    this.#due.add(owner);
    void this.#queue.run(async () => {
      this.#due.delete(owner);
      await this.#tell(owner).catch((error: unknown) => {
        this.context.log.debug({ err: error }, 'a player’s activity must wait');
        setTimeout(() => this.#refresh(owner), retryAfter).unref();
      });
    });
  }

  async #tell(owner: string): Promise<void> {
    if (!this.#watchers.has(owner)) return;
    const activity = await this.#read(owner);
    for (const watcher of this.#watchers.get(owner) ?? [])
      watcher.tell({ type: 'activity', ...activity });
  }

  async #read(owner: string): Promise<Activity> {
    const { games, offers } = this.context;
    const rematches = await offers.rematchesOf(owner);
    const unfinished = (await games.unfinished(owner)).map((game) => listingFor(game, owner));
    return {
      games: unfinished.filter(({ phase }) => phase === 'playing'),
      offers: unfinished.filter(({ phase }) => phase === 'waiting'),
      rematches: rematches.map((game) => ({
        ...listingFor(game, owner),
        askedBy: game.seats[0].wantsRematch ? 0 : 1,
      })),
    };
  }
}
