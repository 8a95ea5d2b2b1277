import { periods, rankedPresets, rankingKey } from '@gridops/engine';
import type { Queries } from '../store/database/database';
import { leaderboardId, type LeaderboardId } from '../store/bests-and-standings';
import type { Tables } from '../store/schema';

/** Works out a player's bests afresh from their ranked games. A banned player has none. */
export async function rebuildBests(transaction: Queries, player: string): Promise<void> {
  await transaction.deleteFrom('bests').where('player_id', '=', player).execute();
  const games = await transaction
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'game_id')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['game_id', 'preset', 'score', 'seats.finished_at'])
    .where('player_id', '=', player)
    .where('banned_at', 'is', null)
    .where('unranked', 'is', null)
    .where('score', 'is not', null)
    .where('seats.finished_at', 'is not', null)
    .orderBy('seats.finished_at')
    .$narrowType<{ score: number; finished_at: number }>()
    .execute();

  const bests = new Map<LeaderboardId, Tables['bests']>();
  for (const { preset: played, ...game } of games) {
    const preset = rankedPresets.find((ranked) => ranked === played);
    if (!preset) continue;
    const key = rankingKey(preset, game.score);
    for (const period of periods) {
      const board = leaderboardId(preset, period, game.finished_at);
      if (key <= (bests.get(board)?.ranking_key ?? Infinity))
        bests.set(board, { ...game, board, player_id: player, ranking_key: key });
    }
  }
  if (bests.size > 0)
    await transaction
      .insertInto('bests')
      .values([...bests.values()])
      .execute();
}
