import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Match } from '@gridops/engine';
import { setupOf, type Offer } from '@gridops/table';
import { shareFor } from '../gate';
import type { Identity } from '../identity';
import { accepted, Refused } from '../refused';
import type { Announcement } from '../store/database/announcements';
import type { Context } from './context';
import { newGame } from './new-game';
import { GameCopy } from './game-copy';
import { RefereedGame } from './refereed-game';
import { seatOf } from './rooms';

/** A game that is being read, and whether an announcement about it came meanwhile. */
interface Loading {
  readonly game: Promise<RefereedGame>;
  missedAnnouncement: boolean;
}

/** The games that this process has loaded. It knows nothing of how players are connected. */
export class Referee {
  readonly #games = new Map<string, RefereedGame>();
  readonly #loading = new Map<string, Loading>();
  /** By source: the games that are being made, which the database may not count yet. */
  readonly #making = new Map<string, number>();
  #stopped = false;

  constructor(private readonly context: Context) {}

  /** How many of the games here are not finished. The others are here only while someone looks at them. */
  countUnfinished(): number {
    let count = 0;
    for (const { outline } of this.#games.values())
      if (outline.phase === 'waiting' || outline.phase === 'playing') count++;
    return count;
  }

  /** Throws a refusal if there is no such game. */
  find(id: string, dealt?: Match): Promise<RefereedGame> {
    const game = this.#games.get(id);
    if (game) return Promise.resolve(game);
    const loading = this.#loading.get(id) ?? {
      game: this.#load(id, dealt),
      missedAnnouncement: false,
    };
    this.#loading.set(id, loading);
    return loading.game;
  }

  async create(identity: Identity, source: string, offer: Offer): Promise<string> {
    const { games, limits, served } = this.context;
    const setup = accepted(setupOf(offer));
    const game = await this.#withRoom(identity, source, async () => {
      const dealt = newGame(offer, setup, [identity], source, identity.kind === 'guest', limits);
      await games.create(dealt, served());
      return dealt;
    });
    await this.find(game.id, game.match);
    return game.id;
  }

  async join(identity: Identity, id: string): Promise<void> {
    if (seatOf((await this.find(id)).outline, identity.id) !== null) return;
    await this.#makeRoom(identity);
    await (await this.find(id)).join(identity);
  }

  async rematch(identity: Identity, source: string, id: string): Promise<string | null> {
    const ask = async (): Promise<string | null> => {
      const game = await this.find(id);
      await game.rematch(identity.id, source);
      return game.outline.rematch;
    };
    const begun = (await this.find(id)).outline.rematch !== null;
    const next = await (begun ? ask() : this.#withRoom(identity, source, ask));
    if (next !== null) await this.find(next);
    return next;
  }

  hear(announcement: Announcement): void {
    if (announcement.type === 'resync') {
      for (const game of [...this.#games.keys(), ...this.#loading.keys()])
        this.hear({ type: 'game', game });
    } else if (announcement.type === 'game' || announcement.type === 'moved') {
      const loading = this.#loading.get(announcement.game);
      if (loading) loading.missedAnnouncement = true;
      this.#games
        .get(announcement.game)
        ?.refresh(announcement.type === 'moved' ? announcement.count : undefined);
    } else if (announcement.type === 'deleted' || announcement.type === 'dismissed') {
      for (const loading of this.#loading.values()) loading.missedAnnouncement = true;
      for (const game of this.#games.values())
        if (seatOf(game.outline, announcement.player) !== null) game.refresh();
    }
  }

  retime(): void {
    for (const game of this.#games.values()) game.retime();
  }

  /** Loads the games that nobody has open, so that their clocks run out whoever has crashed. */
  async loadUnopened(): Promise<void> {
    const { presence, limits, log } = this.context;
    for (const id of await presence.unopenedGames()) {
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

  async #load(id: string, dealt: Match | undefined): Promise<RefereedGame> {
    try {
      const game = new RefereedGame(
        this.context,
        await GameCopy.load(this.context, id, dealt),
        () => {
          if (this.#games.get(id) === game) this.#games.delete(id);
          void game.stop();
        },
      );
      this.#games.set(id, game);
      if (this.#loading.get(id)?.missedAnnouncement) game.refresh();
      return game;
    } finally {
      this.#loading.delete(id);
    }
  }

  /** Makes a game, if the server, the player and their address all have room for one. */
  async #withRoom<T>(identity: Identity, source: string, make: () => Promise<T>): Promise<T> {
    const { games, gate, limits } = this.context;
    gate.countGame(source);
    await this.#makeRoom(identity);
    const isGuest = identity.kind === 'guest';
    const most = isGuest ? limits.guestGamesPerAddress : limits.gamesPerAddress;
    const ahead = this.#making.get(source) ?? 0;
    this.#making.set(source, ahead + 1);
    try {
      // Accounts are spared the query until this process alone holds that many games.
      const mayBeFull = isGuest || this.#games.size + ahead >= most;
      if (mayBeFull && (await games.countFrom(source)) + ahead >= most) {
        throw new Refused(
          'too-many',
          isGuest
            ? `Guests at one address may have ${most} games open. Log in, or finish one first.`
            : `One address may have ${most} games open. Finish one first.`,
        );
      }
      return await make();
    } finally {
      const others = (this.#making.get(source) ?? 1) - 1;
      if (others > 0) this.#making.set(source, others);
      else this.#making.delete(source);
    }
  }

  /** Keeps a player within their limit of games, if need be by resigning the oldest solo game that they have left. */
  async #makeRoom(identity: Identity): Promise<void> {
    const { games, limits } = this.context;
    const most = shareFor(identity, limits.games, limits);
    if (this.#games.size >= most && this.countUnfinished() >= most) {
      const advice = most < limits.games ? 'Log in, or try' : 'Try';
      throw new Refused(
        'too-many',
        `The server is full, with ${most} games. ${advice} again later.`,
      );
    }
    const unfinished = await games.unfinished(identity.id);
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
