import {
  failed,
  nameKey,
  orThrow,
  parseName,
  parseRecord,
  periodBounds,
  periods,
  rankedPresets,
  rankingKey,
  type Period,
  type RankedPreset,
} from '@gridops/engine';
import {
  computerName,
  type Offer,
  type PlayedGame,
  type Profile,
  type Replay,
  type Scoreboard,
  type ScoreboardEntry,
} from '@gridops/table';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Account } from '../identity';
import type { Queries } from './database/database';
import type { Tables } from './tables';

type Board = Tables['bests']['board'];

/** A player's entry on a board, its ranking key, and how many have a better key. */
interface Place {
  readonly entry: ScoreboardEntry;
  readonly key: number;
  readonly better: number;
}

const recentGames = 20;

export function boardOf(preset: RankedPreset, period: Period, now: number): Board {
  return `${preset}/${period}/${period === 'all' ? 0 : periodBounds(period, now).start}`;
}

interface Score {
  readonly player: string;
  readonly game: string;
  readonly preset: RankedPreset;
  readonly score: number;
  readonly finishedAt: number;
}

/** Puts a score on the board of each period, wherever it equals or beats the player's best. */
export async function enterScore(transaction: Queries, entry: Score): Promise<void> {
  const { player, game, preset, score, finishedAt } = entry;
  const best = {
    game_id: game,
    score,
    ranking_key: rankingKey(preset, score),
    finished_at: finishedAt,
  };
  await transaction
    .insertInto('bests')
    .values(
      periods.map((period) => ({
        ...best,
        player_id: player,
        board: boardOf(preset, period, finishedAt),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'board'])
        .doUpdateSet(best)
        .where('bests.ranking_key', '>=', best.ranking_key),
    )
    .execute();
}

function computerIn(offer: string): string | null {
  const { computer } = JSON.parse(offer) as Offer;
  return computer ? computerName(computer) : null;
}

/** What anyone may read of finished games: boards, profiles and replays. */
export class Scoreboards {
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
  ): Promise<Scoreboard> {
    const board = boardOf(preset, period, this.now());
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
    const own = asker && (await this.#placeOf(asker, board));
    // Counting is nearly all of the cost, so those ahead of the asker are not counted twice.
    const rest = await this.#count(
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

  async profile(anyName: string): Promise<Profile | null> {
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
      const place = await this.#placeOf(player, boardOf(preset, 'all', 0));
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

  /** `null` until the game is over, since the record holds the seed. */
  async replay(id: string): Promise<Replay | null> {
    const seats = await this.queries
      .selectFrom('games')
      .innerJoin('seats', 'game_id', 'id')
      .select(['name', 'offer', 'record', 'games.finished_at as finishedAt'])
      .where('id', '=', id)
      .where('phase', '=', 'over')
      .orderBy('seat')
      .$narrowType<{ finishedAt: number }>()
      .execute();
    if (seats.length === 0) return null;
    const [{ offer, record, finishedAt }] = seats;
    const names = [...seats.map(({ name }) => name), computerIn(offer)].filter(
      (name) => name !== null,
    );
    return { id, names, finishedAt, record: orThrow(parseRecord(record)) };
  }

  async #count(board: Board, ...conditions: Expression<SqlBool>[]): Promise<number> {
    const { count } = await this.queries
      .selectFrom('bests')
      .select((row) => row.fn.countAll<number>().as('count'))
      .where((row) => row.and([row('board', '=', board), ...conditions]))
      .executeTakeFirstOrThrow();
    return count;
  }

  async #placeOf({ id, name }: Pick<Account, 'id' | 'name'>, board: Board): Promise<Place | null> {
    const best = await this.queries
      .selectFrom('bests')
      .select(['score', 'ranking_key as key', 'finished_at as finishedAt', 'game_id as game'])
      .where('player_id', '=', id)
      .where('board', '=', board)
      .executeTakeFirst();
    if (!best) return null;
    const { key, ...entry } = best;
    // Counted apart, each is a plain range of the index.
    const better = await this.#count(board, sql`ranking_key < ${key}`);
    const newer = await this.#count(
      board,
      sql`ranking_key = ${key}`,
      sql`finished_at >= ${entry.finishedAt}`,
      sql`(finished_at > ${entry.finishedAt} or player_id < ${id})`,
    );
    return { entry: { rank: better + newer + 1, name, ...entry }, key, better };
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
