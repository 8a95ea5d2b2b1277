import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Match } from '@gridops/engine';
import { setupOf, type Offer } from '@gridops/table';
import type { Identity } from '../identity';
import { accepted, Refused } from '../refused';
import type { Notice } from '../store/database/database';
import type { Context } from './context';
import { newGame } from './dealing';
import { GameCopy } from './game-copy';
import { LiveGame } from './live-game';
import { seatOf } from './rooms';

/** A game that is being read, and whether a notice about it came meanwhile. */
interface Loading {
  readonly game: Promise<LiveGame>;
  missedNotice: boolean;
}

/** The games that this process has in hand. It knows nothing of how players are connected. */
export class Referee {
  readonly #games = new Map<string, LiveGame>();
  readonly #loading = new Map<string, Loading>();
  #stopped = false;

  constructor(private readonly context: Context) {}

  /** Throws a refusal if there is no such game. */
  find(id: string, dealt?: Match): Promise<LiveGame> {
    const game = this.#games.get(id);
    if (game) return Promise.resolve(game);
    const loading = this.#loading.get(id) ?? { game: this.#load(id, dealt), missedNotice: false };
    this.#loading.set(id, loading);
    return loading.game;
  }

  async create(identity: Identity, offer: Offer): Promise<string> {
    const game = newGame(offer, accepted(setupOf(offer)), [identity], identity.kind === 'guest');
    await this.#makeRoom(identity);
    await this.context.games.create(game, this.context.served());
    await this.find(game.id, game.match);
    return game.id;
  }

  async join(identity: Identity, id: string): Promise<void> {
    if (seatOf((await this.find(id)).outline, identity.id) !== null) return;
    await this.#makeRoom(identity);
    await (await this.find(id)).join(identity);
  }

  async rematch(identity: Identity, id: string): Promise<string | null> {
    if ((await this.find(id)).outline.rematch === null) await this.#makeRoom(identity);
    const game = await this.find(id);
    await game.rematch(identity.id);
    const next = game.outline.rematch;
    if (next !== null) await this.find(next);
    return next;
  }

  hear(notice: Notice): void {
    if (notice.type === 'resync') {
      for (const game of [...this.#games.keys(), ...this.#loading.keys()])
        this.hear({ type: 'game', game });
    } else if (notice.type === 'game' || notice.type === 'moved') {
      const loading = this.#loading.get(notice.game);
      if (loading) loading.missedNotice = true;
      this.#games.get(notice.game)?.refresh(notice.type === 'moved' ? notice.count : undefined);
    }
  }

  retime(): void {
    for (const game of this.#games.values()) game.retime();
  }

  /** Takes up the games that nobody has open, so that their clocks run out whoever has crashed. */
  async adoptDeserted(): Promise<void> {
    const { attendance, limits, log } = this.context;
    for (const id of await attendance.deserted()) {
      if (this.#stopped || this.#games.size >= limits.games) return;
      if (this.#games.has(id)) continue;
      await this.find(id).catch((error: unknown) =>
        log.error({ err: error, game: id }, 'a game cannot be read'),
      );
      await yieldToOthers();
    }
  }

  /** Lets the work in hand finish. The games go on, on another process or after a restart. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.allSettled([...this.#loading.values()].map(({ game }) => game));
    await Promise.all([...this.#games.values()].map((game) => game.stop()));
  }

  async #load(id: string, dealt: Match | undefined): Promise<LiveGame> {
    try {
      const game = new LiveGame(this.context, await GameCopy.load(this.context, id, dealt), () => {
        if (this.#games.get(id) === game) this.#games.delete(id);
        void game.stop();
      });
      this.#games.set(id, game);
      if (this.#loading.get(id)?.missedNotice) game.refresh();
      return game;
    } finally {
      this.#loading.delete(id);
    }
  }

  /** Keeps a player within their limit. The oldest game that they left with nobody waiting gives way. */
  async #makeRoom({ id }: Identity): Promise<void> {
    const { games, limits } = this.context;
    if (this.#games.size >= limits.games) {
      throw new Refused(
        'too-many',
        `The server is full, with ${limits.games} games. Try again later.`,
      );
    }
    const unfinished = await games.unfinished(id);
    if (unfinished.length < limits.gamesPerPlayer) return;
    const left = unfinished.findLast(
      ({ phase, seats }) =>
        phase === 'playing' && seats.length === 1 && seats[0].awaySince !== null,
    );
    if (!left) {
      throw new Refused(
        'too-many',
        `You have ${limits.gamesPerPlayer} games open. Finish or withdraw one first.`,
      );
    }
    await (await this.find(left.id)).abandon();
  }
}
