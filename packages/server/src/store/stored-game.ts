import type { BuiltIn, Player } from '@gridops/engine';
import type { Listing, Offer, Standing } from '@gridops/table';
import type { Expression } from 'kysely';
import type { Notice, Queries } from './database/database';

/** A person's seat. The computer has none. */
export interface StoredSeat {
  readonly seat: Player;
  /** The id of an account or a guest. */
  readonly owner: string;
  readonly name: string;
  readonly standing: Standing | null;
  /** The process on which the player has the game open. */
  readonly process: string | null;
  /** In served time. */
  readonly awaySince: number | null;
  readonly wantsRematch: boolean;
  /** Until the game is over, the journal has this instead. */
  readonly lastMove: number;
}

/** All of a game but its secrets. */
export interface GameOutline {
  readonly id: string;
  readonly offer: Offer;
  readonly phase: Listing['phase'];
  /** In served time. */
  readonly startedAt: number | null;
  readonly rematch: string | null;
  readonly listed: boolean;
  readonly seats: readonly StoredSeat[];
}

/** A line in the journal of an unfinished game. */
export type Entry =
  | {
      readonly action: BuiltIn['action'];
      /** The game time, which the actions of an untimed game do not carry. */
      readonly at: number;
      /** For a person's move: whose, and the number that their client gave it. */
      readonly by?: { readonly seat: Player; readonly number: number };
    }
  | { readonly unranked: 'hint' | 'training' };

export function lobbyNotice({ listed, seats }: GameOutline): Notice {
  return { type: 'lobby', listed, owners: seats.map(({ owner }) => owner) };
}

/** Reads outlines, each in one statement and so at one moment. `ids` is a list or a subquery. */
export async function readOutlines(
  queries: Queries,
  ids: readonly string[] | Expression<{ id: string }>,
): Promise<GameOutline[]> {
  const rows = await queries
    .selectFrom('games')
    .innerJoin('seats', 'seats.game_id', 'games.id')
    .leftJoin('live_games', 'live_games.id', 'games.id')
    .leftJoin('players', 'players.id', 'seats.player_id')
    .select(['games.id', 'offer', 'phase', 'started_at', 'rematch_id', 'listed'])
    .select([
      'seat',
      'owner',
      'seats.name',
      'process_id',
      'away_since',
      'wants_rematch',
      'last_move',
    ])
    .select(['wins', 'losses', 'draws'])
    .where('games.id', 'in', ids as readonly string[])
    .orderBy('created_at', 'desc')
    .orderBy('games.id')
    .orderBy('seat')
    .execute();

  const games = new Map<string, GameOutline & { seats: StoredSeat[] }>();
  for (const row of rows) {
    const { id, phase, seat, owner, name, wins, losses, draws } = row;
    const game = games.get(id) ?? {
      id,
      offer: JSON.parse(row.offer) as Offer,
      phase,
      startedAt: row.started_at,
      rematch: row.rematch_id,
      listed: row.listed === 1,
      seats: [],
    };
    games.set(id, game);
    game.seats.push({
      seat,
      owner,
      name,
      standing: wins === null ? null : { wins, losses: losses ?? 0, draws: draws ?? 0 },
      process: row.process_id,
      awaySince: row.away_since,
      wantsRematch: row.wants_rematch === 1,
      lastMove: row.last_move,
    });
  }
  return [...games.values()];
}
