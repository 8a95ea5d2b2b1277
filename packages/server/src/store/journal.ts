import { setImmediate as yieldToOthers, setTimeout as wait } from 'node:timers/promises';
import type { BuiltIn, Player } from '@gridops/engine';
import { sql, type CompiledQuery } from 'kysely';
import type { Announcement } from './database/announcements';
import type { Database } from './database/database';
import { lostRace } from '../database-faults';
import { prepared, type Slot } from './database/prepared';
import { cancelGames } from './games';
import { lobbyChanged, type GameOutline } from './game-outline';
import { storingResult, type GameResult } from './game-result';

/** A line in the journal of an unfinished game. */
export type JournalEntry =
  | {
      readonly action: BuiltIn['action'];
      /** The game time, which the actions of an untimed game do not carry. */
      readonly at: number;
      /** For a person's move: whose, and the number that their client gave it. */
      readonly by?: { readonly seat: Player; readonly number: number };
    }
  | { readonly unranked: 'hint' | 'training' };

interface Addition {
  readonly game: GameOutline;
  readonly position: number;
  readonly entries: readonly JournalEntry[];
}

const largestBatch = 500;
/** While several games are moving, the least time from one commit to the next, in milliseconds. */
const commitEvery = 5;

/** Takes its rows as one JSON list, so that the same statement serves for any number. */
function movesFrom(eachOf: string): (rows: string) => CompiledQuery {
  return prepared((queries, rows: Slot<string>) =>
    queries
      .insertInto('moves')
      .columns(['game_id', 'position', 'entry'])
      .expression(
        sql`select value ->> 0, cast(value ->> 1 as integer), value ->> 2 from ${sql.raw(eachOf)}(${rows})`,
      ),
  );
}

const insertMoves = { sqlite: movesFrom('json_each'), postgres: movesFrom('json_array_elements') };

const selectEntries = prepared((queries, game: Slot<string>, from: Slot<number>) =>
  queries
    .selectFrom('moves')
    .select('entry')
    .where('game_id', '=', game)
    .where('position', '>=', from)
    .orderBy('position'),
);

/** The moves of unfinished games. Whichever process first stores a position has made that move. */
export class Journal {
  readonly #waiting: (Addition & { settle(stored: Promise<boolean>): void })[] = [];
  #draining = false;
  #lastCommit = { at: -Infinity, game: '' };

  constructor(private readonly database: Database) {}

  async read(game: string, from: number): Promise<JournalEntry[]> {
    const { rows } = await this.database.queries.executeQuery(selectEntries(game, from));
    return rows.map(({ entry }) => JSON.parse(entry) as JournalEntry);
  }

  /**
   * Stores entries from a position on, and with them the result if they end the game. Gives
   * `false`, having stored nothing, if another process got there first.
   */
  append(
    game: GameOutline,
    position: number,
    entries: readonly JournalEntry[],
    result: GameResult | null,
  ): Promise<boolean> {
    const addition = { game, position, entries };
    if (result) return this.#store([addition], result);
    const stored = new Promise<boolean>((settle) => this.#waiting.push({ ...addition, settle }));
    if (!this.#draining) void this.#drain();
    return stored;
  }

  /** Ends a game with no result, unless another process has stored a move at this position. */
  async callOff({ id }: GameOutline, position: number, expiresAt: number): Promise<void> {
    try {
      await this.database.write(async (transaction, announce) => {
        // This row only claims the position. It is deleted with the rest of the journal.
        await transaction
          .insertInto('moves')
          .values({ game_id: id, position, entry: '' })
          .execute();
        await cancelGames(transaction, announce, [id], 'playing', expiresAt);
      });
    } catch (error) {
      if (!lostRace(error)) throw error;
    }
  }

  /** A commit costs far more than a row, so the moves that arrive together, in any games, share one. */
  async #drain(): Promise<void> {
    this.#draining = true;
    while (this.#waiting.length > 0) {
      await this.#gather();
      // In a fixed order, so that two processes cannot deadlock.
      const batch = this.#waiting
        .splice(0, largestBatch)
        .sort((a, b) => (a.game.id < b.game.id ? -1 : 1));
      this.#lastCommit = { at: performance.now(), game: batch[0].game.id };
      const together = this.#store(batch, null);
      for (const addition of batch) {
        // One lost race undoes the batch, and then each is tried alone.
        addition.settle(together.then((stored) => stored || this.#store([addition], null)));
      }
      await together.catch(() => undefined);
    }
    this.#draining = false;
  }

  /** Lets more moves arrive. A game that has the server to itself has none to wait for. */
  #gather(): Promise<void> {
    const { at, game } = this.#lastCommit;
    const early = at + commitEvery - performance.now();
    return early >= 1 && this.#waiting[0].game.id !== game
      ? wait(Math.round(early))
      : yieldToOthers();
  }

  async #store(additions: readonly Addition[], result: GameResult | null): Promise<boolean> {
    const rows = additions.flatMap(({ game, position, entries }) =>
      entries.map((entry, index) => [game.id, position + index, JSON.stringify(entry)]),
    );
    const statements = [insertMoves[this.database.backend.kind](JSON.stringify(rows))];
    const announcements = additions.map(({ game, position, entries }): Announcement => {
      return { type: 'moved', game: game.id, count: position + entries.length };
    });
    if (result) {
      statements.push(...storingResult(additions[0].game, result));
      announcements.push(lobbyChanged(additions[0].game));
    }
    const locks = result ? additions[0].game.seats.map(({ owner }) => owner) : undefined;
    try {
      await this.database.batch({ locks, statements, announcements });
      return true;
    } catch (error) {
      if (lostRace(error)) return false;
      throw error;
    }
  }
}
