import type { Context } from './referee/context';
import type { Referee } from './referee/referee';
import type { Announcement } from './store/database/announcements';
import type { Players } from './store/players';

/** Withdraws the offers and resigns the games of accounts that are deleted or banned. */
export class Departures {
  /** Whether such an account may have left something behind, as while no process was serving. */
  #due = true;

  constructor(
    private readonly context: Context,
    private readonly referee: Referee,
    private readonly players: Players,
  ) {}

  async deleteAccount(player: string): Promise<void> {
    // The offers go first, so that none can be accepted for an easy win.
    await this.context.offers.endAllOf(player);
    await this.players.remove(player);
    await this.#resignAll(player).catch((error: unknown) =>
      this.context.log.warn({ err: error }, 'a deleted account’s games must wait'),
    );
  }

  hear({ type }: Announcement): void {
    if (type === 'deleted' || type === 'dismissed' || type === 'resync') this.#due = true;
  }

  /** Clears up after any such account, if there may be one. */
  async sweep(): Promise<void> {
    if (!this.#due) return;
    this.#due = false;
    try {
      for (const player of await this.players.departed()) {
        await this.context.offers.endAllOf(player);
        await this.#resignAll(player);
      }
    } catch (error) {
      this.#due = true;
      throw error;
    }
  }

  async #resignAll(player: string): Promise<void> {
    for (const { id } of await this.context.games.unfinished(player))
      await (await this.referee.find(id)).resignFor(player);
  }
}
