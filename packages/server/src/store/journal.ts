import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { GameRecord, Player, RankedScore, UnrankedReason } from '@gridops/engine';
import type { PlayedGame } from '@gridops/table';
import type { Database, Queries } from './database/database';
import { lostRace } from './database/faults';
import { enterScore } from './scoreboards';
import { lobbyNotice, type Entry, type GameOutline } from './stored-game';

export interface SeatResult {
  readonly seat: Player;
  readonly status: PlayedGame['status'];
  readonly score: number | null;
  readonly lastMove: number;
}

/** How a game came out, as the engine tells it. */
export interface Conclusion {
  readonly record: GameRecord;
  readonly unranked: UnrankedReason | null;
  readonly results: readonly SeatResult[];
  /** What player 0 puts on a scoreboard. */
  readonly ranked: RankedScore | null;
  readonly finishedAt: number;
  /** When to delete the game, if it is not to be kept and shown in profiles. */
  readonly expiresAt: number | null;
}

interface Addition {
  readonly game: GameOutline;
  readonly position: number;
  readonly entries: readonly Entry[];
}

const largestBatch = 100;

const tallies = { won: 'wins', lost: 'losses', drawn: 'draws' } as const;

async function conclude(
  transaction: Queries,
  game: GameOutline,
  conclusion: Conclusion,
): Promise<void> {
  const { record, unranked, results, ranked, finishedAt, expiresAt } = conclusion;
  await transaction
    .updateTable('games')
    .set({
      phase: 'over',
      record: JSON.stringify(record),
      unranked,
      finished_at: finishedAt,
      expires_at: expiresAt,
    })
    .where('id', '=', game.id)
    .execute();
  await transaction.deleteFrom('live_games').where('id', '=', game.id).execute();

  const betweenPeople = results.length === 2;
  const accounts: { player: string; status: PlayedGame['status'] }[] = [];
  for (const { seat, status, score, lastMove } of results) {
    const { player_id: player } = await transaction
      .updateTable('seats')
      .set({
        status,
        score,
        last_move: lastMove,
        finished_at: expiresAt === null ? finishedAt : null,
      })
      // Two people still want to know whether the other is there for a rematch.
      .$if(!betweenPeople, (query) => query.set({ process_id: null, away_since: null }))
      .where('game_id', '=', game.id)
      .where('seat', '=', seat)
      .returning('player_id')
      .executeTakeFirstOrThrow();
    if (player) accounts.push({ player, status });
  }

  // In a fixed order, so that two games between the same pair cannot deadlock.
  for (const { player, status } of accounts.sort((a, b) => (a.player < b.player ? -1 : 1))) {
    if (ranked) await enterScore(transaction, { player, game: game.id, finishedAt, ...ranked });
    if (!betweenPeople) continue;
    await transaction
      .updateTable('players')
      .set(tallies[status], (row) => row(tallies[status], '+', 1))
      .where('id', '=', player)
      .execute();
  }
}

/** The moves of unfinished games. Whichever process first stores a position has made that move. */
export class Journal {
  readonly #waiting: (Addition & { settle(stored: Promise<boolean>): void })[] = [];
  #draining = false;

  constructor(private readonly database: Database) {}

  async read(game: string, from: number): Promise<Entry[]> {
    const rows = await this.database.queries
      .selectFrom('moves')
      .select('entry')
      .where('game_id', '=', game)
      .where('position', '>=', from)
      .orderBy('position')
      .execute();
    return rows.map(({ entry }) => JSON.parse(entry) as Entry);
  }

  /**
   * Stores entries from a position on, and with them the conclusion if they end the game. Gives
   * `false`, having stored nothing, if another process got there first.
   */
  append(
    game: GameOutline,
    position: number,
    entries: readonly Entry[],
    conclusion: Conclusion | null,
  ): Promise<boolean> {
    const addition = { game, position, entries };
    if (conclusion) return this.#store([addition], conclusion);
    const stored = new Promise<boolean>((settle) => this.#waiting.push({ ...addition, settle }));
    if (!this.#draining) void this.#drain();
    return stored;
  }

  /** A commit costs far more than a row, so the moves that arrive together, in any games, share one. */
  async #drain(): Promise<void> {
    this.#draining = true;
    while (this.#waiting.length > 0) {
      await yieldToOthers();
      // In a fixed order, so that two processes cannot deadlock.
      const batch = this.#waiting
        .splice(0, largestBatch)
        .sort((a, b) => (a.game.id < b.game.id ? -1 : 1));
      const together = this.#store(batch, null);
      for (const addition of batch) {
        // One lost race undoes the batch, and then each is tried alone.
        addition.settle(together.then((stored) => stored || this.#store([addition], null)));
      }
      await together.catch(() => undefined);
    }
    this.#draining = false;
  }

  async #store(additions: readonly Addition[], conclusion: Conclusion | null): Promise<boolean> {
    const rows = additions.flatMap(({ game, position, entries }) =>
      entries.map((entry, index) => ({
        game_id: game.id,
        position: position + index,
        entry: JSON.stringify(entry),
      })),
    );
    try {
      await this.database.write(async (transaction, announce) => {
        await transaction.insertInto('moves').values(rows).execute();
        for (const { game, position, entries } of additions) {
          announce({ type: 'moved', game: game.id, count: position + entries.length });
          if (!conclusion) continue;
          await conclude(transaction, game, conclusion);
          announce(lobbyNotice(game));
        }
      });
      return true;
    } catch (error) {
      if (lostRace(error)) return false;
      throw error;
    }
  }
}
