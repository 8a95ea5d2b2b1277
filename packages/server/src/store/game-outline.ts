import type { Player } from '@gridops/engine';
import {
  computerName,
  type Forfeit,
  type Listing,
  type Offer,
  type Standing,
} from '@gridops/table';
import type { Compilable, CompiledQuery, Expression } from 'kysely';
import type { Announce, Announcement } from './database/announcements';
import type { Queries } from './database/database';
import { prepared, type Slot } from './database/prepared';
import type { Tables } from './schema';

/** A person's seat. The computer has none. */
export interface StoredSeat {
  readonly seat: Player;
  /** The id of an account or a guest. */
  readonly owner: string;
  readonly name: string;
  readonly standing: Standing | null;
  /** Whether the account has been deleted or banned. */
  readonly departed: boolean;
  /** The process on which the player has the game open. */
  readonly process: string | null;
  /** In served time. */
  readonly awaySince: number | null;
  readonly wantsRematch: boolean;
  /** The number of the player's last move, written at the end. Until then the journal has it. */
  readonly lastMove: number;
  readonly forfeited: Forfeit | null;
}

/** A game's offer, phase and seats, without its seed or moves. */
export interface GameOutline {
  readonly id: string;
  readonly offer: Offer;
  readonly phase: Listing['phase'];
  /** In served time. During a countdown it is still to come. */
  readonly startedAt: number | null;
  readonly rematch: string | null;
  readonly listed: boolean;
  readonly seats: readonly StoredSeat[];
}

/** The name of the computer opponent in a stored offer, if it has one. */
export function computerIn(offer: string): string | null {
  const { computer } = JSON.parse(offer) as Offer;
  return computer ? computerName(computer) : null;
}

export function lobbyChanged({ listed, seats }: GameOutline): Announcement {
  return { type: 'lobby', listed, owners: seats.map(({ owner }) => owner) };
}

/** Has every process read a game again, and tell those who list it. */
export function gameChanged(game: GameOutline): Announcement[] {
  return [{ type: 'game', game: game.id }, lobbyChanged(game)];
}

export function announceChanges(announce: Announce, games: readonly GameOutline[]): void {
  for (const announcement of games.flatMap(gameChanged)) announce(announcement);
}

/** A seat, with its game and its player's standing. */
type OutlineRow = Pick<Tables['games'], 'id' | 'offer' | 'phase' | 'started_at' | 'rematch_id'> &
  Pick<Tables['seats'], 'seat' | 'owner' | 'name' | 'process_id' | 'away_since' | 'forfeited'> &
  Record<'wants_rematch' | 'last_move', number> &
  Record<'listed' | 'wins' | 'losses' | 'draws' | 'banned_at', number | null>;

/** A list or a subquery. */
type GameIds = readonly (string | Slot<string>)[] | Expression<{ id: string }>;

/** One statement, so that a game and its seats agree. */
export function selectOutlines(queries: Queries, ids: GameIds): Compilable<OutlineRow> {
  return queries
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
      'forfeited',
    ])
    .select(['wins', 'losses', 'draws', 'banned_at'])
    .where('games.id', 'in', ids as readonly string[])
    .orderBy('created_at', 'desc')
    .orderBy('games.id')
    .orderBy('seat');
}

/** Runs a statement made by `selectOutlines`. */
export async function fetchOutlines(
  queries: Queries,
  statement: CompiledQuery<OutlineRow>,
): Promise<GameOutline[]> {
  const { rows } = await queries.executeQuery(statement);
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
      departed: wins === null ? !owner.startsWith('guest:') : row.banned_at !== null,
      process: row.process_id,
      awaySince: row.away_since,
      wantsRematch: row.wants_rematch === 1,
      lastMove: row.last_move,
      forfeited: row.forfeited,
    });
  }
  return [...games.values()];
}

export function readOutlines(queries: Queries, ids: GameIds): Promise<GameOutline[]> {
  return fetchOutlines(queries, selectOutlines(queries, ids).compile());
}

const selectOutline = prepared((queries, id: Slot<string>) => selectOutlines(queries, [id]));

export async function readOutline(queries: Queries, id: string): Promise<GameOutline | undefined> {
  return (await fetchOutlines(queries, selectOutline(id))).at(0);
}
