import type { Period, RankedPreset } from '@gridops/engine';
import type { Leaderboard, LeaderboardEntry } from '@gridops/table';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Account } from '../identity';
import type { Queries } from './database/database';
import { leaderboardId, type LeaderboardId } from './bests-and-standings';

/** A player's entry on a board, its ranking key, and how many have a better key. */
interface Place {
  readonly entry: LeaderboardEntry;
  readonly key: number;
  readonly better: number;
}

async function countEntries(
  queries: Queries,
  board: LeaderboardId,
  ...conditions: Expression<SqlBool>[]
): Promise<number> {
  const { count } = await queries
    .selectFrom('bests')
    .select((row) => row.fn.countAll<number>().as('count'))
    .where((row) => row.and([row('board', '=', board), ...conditions]))
    .executeTakeFirstOrThrow();
  return count;
}

export async function placeOf(
  queries: Queries,
  { id, name }: Pick<Account, 'id' | 'name'>,
  board: LeaderboardId,
): Promise<Place | null> {
  const best = await queries
    .selectFrom('bests')
    .select(['score', 'ranking_key as key', 'finished_at as finishedAt', 'game_id as game'])
    .where('player_id', '=', id)
    .where('board', '=', board)
    .executeTakeFirst();
  if (!best) return null;
  const { key, ...entry } = best;
  // Two counts that each scan one range of the index are faster than one with an `or`.
  const better = await countEntries(queries, board, sql`ranking_key < ${key}`);
  const newer = await countEntries(
    queries,
    board,
    sql`ranking_key = ${key}`,
    sql`finished_at >= ${entry.finishedAt}`,
    sql`(finished_at > ${entry.finishedAt} or player_id < ${id})`,
  );
  return { entry: { rank: better + newer + 1, name, ...entry }, key, better };
}

/** Reads the leaderboards that `bests-and-standings.ts` fills. */
export class Leaderboards {
  constructor(
    private readonly queries: Queries,
    private readonly now: () => number,
  ) {}

  /** Each player's best in the current period, with the rank of the player who asks. */
  async board(
    preset: RankedPreset,
    period: Period,
    asker: Account | null,
    limit = 10,
  ): Promise<Leaderboard> {
    const board = leaderboardId(preset, period, this.now());
    const top = await this.queries
      .selectFrom('bests')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['name', 'score', 'finished_at as finishedAt', 'game_id as game'])
      .where('board', '=', board)
      .orderBy('ranking_key')
      .orderBy('finished_at', 'desc')
      .orderBy('player_id')
      .limit(limit)
      .execute();
    const own = asker && (await placeOf(this.queries, asker, board));
    // Counting is nearly all of the cost, so those ahead of the asker are not counted twice.
    const rest = await countEntries(
      this.queries,
      board,
      ...(own ? [sql<SqlBool>`ranking_key >= ${own.key}`] : []),
    );
    return {
      preset,
      period,
      entries: top.map((entry, index) => ({ rank: index + 1, ...entry })),
      own: own?.entry ?? null,
      total: (own?.better ?? 0) + rest,
    };
  }
}
