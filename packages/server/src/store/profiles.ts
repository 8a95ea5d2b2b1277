import { failed, nameKey, parseName, rankedPresets } from '@gridops/engine';
import type { PlayedGame, Profile } from '@gridops/table';
import type { Queries } from './database/database';
import { computerIn } from './game-outline';
import { leaderboardId } from './bests-and-standings';
import { placeOf } from './leaderboards';

const recentGames = 20;

/** What anyone may read of a player: bests, standing and recent games. */
export class Profiles {
  constructor(private readonly queries: Queries) {}

  async find(anyName: string): Promise<Profile | null> {
    const name = parseName(anyName);
    if (failed(name)) return null;
    const player = await this.queries
      .selectFrom('players')
      .select(['id', 'name', 'joined_at', 'wins', 'losses', 'draws'])
      .where('name_key', '=', nameKey(name.right))
      .executeTakeFirst();
    if (!player) return null;

    const bests: Profile['bests'][number][] = [];
    for (const preset of rankedPresets) {
      const place = await placeOf(this.queries, player, leaderboardId(preset, 'all', 0));
      if (place) bests.push({ preset, ...place.entry });
    }
    const { wins, losses, draws } = player;
    return {
      name: player.name,
      joinedAt: player.joined_at,
      standing: { wins, losses, draws },
      bests,
      recent: await this.#recent(player.id),
    };
  }

  async #recent(player: string): Promise<PlayedGame[]> {
    const rows = await this.queries
      .selectFrom('seats as own')
      .innerJoin('games', 'games.id', 'own.game_id')
      .leftJoin('seats as other', (join) =>
        join.onRef('other.game_id', '=', 'own.game_id').onRef('other.seat', '!=', 'own.seat'),
      )
      .select(['id as game', 'preset', 'own.status', 'own.score', 'unranked', 'offer'])
      .select(['other.name as opponent', 'own.finished_at as finishedAt'])
      .where('own.player_id', '=', player)
      .where('own.finished_at', 'is not', null)
      .orderBy('own.finished_at', 'desc')
      .limit(recentGames)
      .$narrowType<{ status: PlayedGame['status']; finishedAt: number }>()
      .execute();
    return rows.map(({ offer, ...game }) => ({
      ...game,
      opponent: game.opponent ?? computerIn(offer),
    }));
  }
}
