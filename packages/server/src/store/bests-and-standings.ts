import { periodBounds, periods, rankingKey, type Period, type RankedPreset } from '@gridops/engine';
import { sql, type CompiledQuery } from 'kysely';
import { prepared, type Slot, type Slots } from './database/prepared';
import type { Tables } from './schema';

export type LeaderboardId = Tables['bests']['board'];

export function leaderboardId(preset: RankedPreset, period: Period, now: number): LeaderboardId {
  return `${preset}/${period}/${period === 'all' ? 0 : periodBounds(period, now).start}`;
}

interface Score {
  readonly player: string;
  readonly game: string;
  readonly preset: RankedPreset;
  readonly score: number;
  readonly finishedAt: number;
}

type Best = Score & Record<Period, LeaderboardId> & { readonly key: number };

/** It selects the player, so that one who has just been banned or deleted is passed over. */
const upsertBests = prepared(
  (queries, { player, game, score, key, finishedAt, month, year, all }: Slots<Best>) =>
    queries
      .insertInto('bests')
      .columns(['board', 'player_id', 'game_id', 'score', 'ranking_key', 'finished_at'])
      .expression(
        sql`select column1, id, ${game}, ${score}, ${key}, ${finishedAt}
          from players, (values (${month}), (${year}), (${all})) as boards
          where id = ${player} and banned_at is null`,
      )
      .onConflict((conflict) =>
        conflict
          .columns(['player_id', 'board'])
          .doUpdateSet({ game_id: game, score, ranking_key: key, finished_at: finishedAt })
          .where('bests.ranking_key', '>=', key),
      ),
);

/** Puts a score on the leaderboard of each period, wherever it equals or beats the player's best. */
export function enteringScore(entry: Score): CompiledQuery {
  const { preset, score, finishedAt } = entry;
  const [month, year, all] = periods.map((period) => leaderboardId(preset, period, finishedAt));
  return upsertBests({ ...entry, key: rankingKey(preset, score), month, year, all });
}

function addOneTo(column: 'wins' | 'losses' | 'draws'): (player: string) => CompiledQuery {
  return prepared((queries, player: Slot<string>) =>
    queries
      .updateTable('players')
      .set(column, (row) => row(column, '+', 1))
      .where('id', '=', player),
  );
}

/** By how it ended, counts a game against another person among a player's wins, losses or draws. */
export const tallying = {
  won: addOneTo('wins'),
  lost: addOneTo('losses'),
  drawn: addOneTo('draws'),
};
