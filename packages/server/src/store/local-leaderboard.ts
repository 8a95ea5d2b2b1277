import {
  failed,
  orThrow,
  parseName,
  parseRecord,
  periodBounds,
  rankedScore,
  rankingKey,
  type GameRecord,
  type Match,
  type Period,
  type RankedPreset,
  type ScoreEntry,
} from '@gridops/engine';
import type { Database, Queries } from './database/database';
import { openDatabase } from './database/open';
import { asStoreError, StoreError } from './store-error';

/** One game on the local leaderboard. */
export interface LocalEntry extends ScoreEntry {
  /** For `record`. */
  readonly id: number;
  readonly rank: number;
  readonly won: boolean;
}

/** The best games of a preset. */
export interface LocalBoard {
  readonly preset: RankedPreset;
  readonly period: Period;
  /** At most ten, best first. */
  readonly entries: readonly LocalEntry[];
  /** How many games there are in the period. */
  readonly total: number;
}

/** The all-time board just after a game, and that game's place, which may be outside the ten. */
export interface LocalStanding extends LocalBoard {
  readonly own: LocalEntry;
}

const shown = 10;
const nameSetting = 'player-name';

async function readBoard(
  queries: Queries,
  preset: RankedPreset,
  period: Period,
  now: number,
): Promise<LocalBoard> {
  const { start, end } = periodBounds(period, now);
  const games = queries
    .selectFrom('local_scores')
    .where('preset', '=', preset)
    .where('finished_at', '>=', start)
    .where('finished_at', '<', end);
  const rows = await games
    .select(['id', 'name', 'score', 'won', 'finished_at as finishedAt'])
    .orderBy('ranking_key')
    .orderBy('finished_at', 'desc')
    .orderBy('id', 'desc')
    .limit(shown)
    .execute();
  const { total } = await games
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const entries = rows.map((row, index) => ({ ...row, rank: index + 1, won: row.won === 1 }));
  return { preset, period, entries, total };
}

/** The scores of games played on this machine's own terminal. Any method may throw a `StoreError`. */
export class LocalLeaderboard {
  constructor(private readonly database: Database) {}

  /** Keeps a finished game with its record. Gives `null`, and keeps nothing, if it has no ranked score. */
  async save(player: string, match: Match, finishedAt = Date.now()): Promise<LocalStanding | null> {
    const name = orThrow(parseName(player));
    const ranked = rankedScore(match);
    if (!ranked) return null;
    const { preset, score, won } = ranked;
    const key = rankingKey(preset, score);

    return this.#explained(
      this.database.write(async (transaction) => {
        const { ahead } = await transaction
          .selectFrom('local_scores')
          .select((row) => row.fn.countAll<number>().as('ahead'))
          .where('preset', '=', preset)
          .where('ranking_key', '<=', key)
          .where((row) =>
            row.or([row('ranking_key', '<', key), row('finished_at', '>', finishedAt)]),
          )
          .executeTakeFirstOrThrow();
        const { id } = await transaction
          .insertInto('local_scores')
          .values({
            preset,
            name,
            score,
            ranking_key: key,
            won: won ? 1 : 0,
            finished_at: finishedAt,
            record: JSON.stringify(match.record),
          })
          .returning('id')
          .executeTakeFirstOrThrow();
        const board = await readBoard(transaction, preset, 'all', finishedAt);
        return { ...board, own: { id, rank: ahead + 1, name, score, won, finishedAt } };
      }),
    );
  }

  board(preset: RankedPreset, period: Period = 'all', now = Date.now()): Promise<LocalBoard> {
    return this.#explained(readBoard(this.database.queries, preset, period, now));
  }

  /** The record of an entry, to replay. */
  async record(id: number): Promise<GameRecord | null> {
    const query = this.database.queries.selectFrom('local_scores').select('record');
    const row = await this.#explained(query.where('id', '=', id).executeTakeFirst());
    if (!row) return null;
    const record = parseRecord(row.record);
    if (!failed(record)) return record.right;
    throw new StoreError('damaged', this.database.backend.place, record.left.message);
  }

  /** The name that was last remembered, if any. */
  async playerName(): Promise<string | null> {
    const query = this.database.queries.selectFrom('settings').select('value');
    const row = await this.#explained(query.where('name', '=', nameSetting).executeTakeFirst());
    return row?.value ?? null;
  }

  async rememberName(player: string): Promise<void> {
    const value = orThrow(parseName(player));
    await this.#explained(
      this.database.queries
        .insertInto('settings')
        .values({ name: nameSetting, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute(),
    );
  }

  close(): Promise<void> {
    return this.database.close();
  }

  #explained<T>(query: Promise<T>): Promise<T> {
    return query.catch((error: unknown) => {
      throw asStoreError(error, this.database.backend.place);
    });
  }
}

/**
 * Opens the leaderboard in a SQLite file, which is made, with its folder, if it is missing. One that
 * is damaged, read-only or from a newer version is left untouched, and a `StoreError` names it.
 */
export async function openLeaderboard(file: string): Promise<LocalLeaderboard> {
  return new LocalLeaderboard(await openDatabase(file));
}
