import {
  failed,
  nameKey,
  parseName,
  rankedPresets,
  rankingKey,
  type GameRecord,
  type RankedPreset,
} from '@gridops/engine';
import type { PlayedGame, Profile, Progress } from '@gridops/table';
import { sql } from 'kysely';
import type { Queries } from './database/database';
import { computerIn } from './game-outline';
import { leaderboardId } from './bests-and-standings';
import { placeOf } from './leaderboards';

const recentGames = 20;
const personalBests = 10;

const wonByMost = rankedPresets.filter((preset) => rankingKey(preset, 1) < 0);

/** A game's place among its player's games of that preset. */
const placeInPreset = sql<number>`row_number() over (partition by preset order by
  case when preset in (${sql.join(wonByMost)}) then -score else score end, seats.finished_at)`;

/** What a player's games add up to: bests, standing and recent games. */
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

  async progress(player: string): Promise<Progress> {
    const played = this.queries
      .selectFrom('seats')
      .innerJoin('games', 'games.id', 'game_id')
      .select('preset')
      .where('player_id', '=', player);
    const won = await played
      .distinct()
      .where('status', '=', 'won')
      .where(sql<boolean>`not exists (select 1 from seats where game_id = games.id and seat = 1)`)
      .execute();
    const scored = played
      .select(['game_id', 'score', placeInPreset.as('place')])
      .where('preset', 'in', rankedPresets)
      .where('unranked', 'is', null)
      .where('score', 'is not', null)
      .where('seats.finished_at', 'is not', null);
    const rows = await this.queries
      .selectFrom(scored.as('scored'))
      .innerJoin('games', 'games.id', 'game_id')
      .select(['games.preset', 'score', 'finished_at as finishedAt', 'record'])
      .where('place', '<=', personalBests)
      .orderBy('place')
      .$narrowType<{ preset: RankedPreset; score: number; finishedAt: number }>()
      .execute();
    const bests: Progress['bests'] = {};
    for (const { preset, record, ...best } of rows)
      (bests[preset] ??= []).push({ ...best, seed: (JSON.parse(record) as GameRecord).seed });
    return { bests, won: won.map(({ preset }) => preset) };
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
