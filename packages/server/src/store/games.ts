import { parseRecord, orThrow, type GameRecord, type Match, type Player } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import { sql, type Expression } from 'kysely';
import { formerName } from '../player-names';
import type { Limits } from '../limits';
import type { Announce } from './database/announcements';
import type { Batch, Database, Queries } from './database/database';
import { prepared, type Slot, type Slots } from './database/prepared';
import {
  announceChanges,
  fetchOutlines,
  readOutline,
  readOutlines,
  selectOutlines,
  type GameOutline,
} from './game-outline';
import type { Tables } from './schema';

/** The account or guest who holds a seat. */
export interface SeatOwner {
  readonly id: string;
  readonly name: string;
}

export interface NewGame {
  readonly id: string;
  readonly offer: Offer;
  /** As dealt, with no actions. */
  readonly match: Match;
  readonly owners: readonly SeatOwner[];
  /** Whose limits it counts against. */
  readonly source: string;
  /** Whether a seat is left for someone to join. */
  readonly waiting: boolean;
  readonly listed: boolean;
  /** Milliseconds from when the seats are filled to the start. */
  readonly countdown: number;
}

type GameRow = Pick<Tables['games'], 'id' | 'preset' | 'offer' | 'phase' | 'record' | 'started_at'>;
type Seating = Record<'game' | 'owner' | 'name' | 'process', string> & { seat: Player };

const insertGame = prepared((queries, row: Slots<GameRow>) =>
  queries.insertInto('games').values(row),
);

const insertLiveGame = prepared((queries, row: Slots<Tables['live_games']>) =>
  queries.insertInto('live_games').values(row),
);

/**
 * A player who has just sat down counts as present, since they are about to open the game.
 * An account's name is read here, since it may have been changed or deleted while its owner was asking.
 */
export const seating = prepared((queries, { game, seat, owner, name, process }: Slots<Seating>) =>
  queries.insertInto('seats').values({
    game_id: game,
    seat,
    owner,
    player_id: queries.selectFrom('players').select('id').where('id', '=', owner),
    name: sql`coalesce((select name from players where id = ${owner}),
        case when ${owner} like 'guest:%' then ${name} else ${formerName} end)`,
    process_id: process,
  }),
);

const selectUnfinished = prepared((queries, owner: Slot<string>) =>
  selectOutlines(
    queries,
    queries
      .selectFrom('seats')
      .innerJoin('live_games', 'live_games.id', 'game_id')
      .select('id')
      .where('owner', '=', owner)
      .where('status', 'is', null),
  ),
);

export function creating(process: string, game: NewGame, served: number): Batch {
  const { id, offer, match, owners, waiting, listed, countdown } = game;
  const ids = owners.map((owner) => owner.id);
  return {
    locks: ids,
    statements: [
      insertGame({
        id,
        preset: offer.preset,
        offer: JSON.stringify(offer),
        phase: waiting ? 'waiting' : 'playing',
        record: JSON.stringify(match.record),
        started_at: waiting ? null : served + countdown,
      }),
      insertLiveGame({ id, listed: listed ? 1 : 0, created_at: served, source: game.source }),
      ...owners.map(({ id: owner, name }, seat) =>
        seating({ game: id, seat: seat as Player, owner, name, process }),
      ),
    ],
    announcements: [{ type: 'lobby', listed, owners: ids }],
  };
}

/** Ends games with no result, if they are still in the given phase. `ids` is a list or a subquery. */
export async function cancelGames(
  transaction: Queries,
  announce: Announce,
  ids: readonly string[] | Expression<{ id: string }>,
  phase: 'waiting' | 'playing',
  expiresAt: number,
): Promise<void> {
  const rows = await transaction
    .updateTable('games')
    .set({ phase: 'cancelled', expires_at: expiresAt })
    .where('id', 'in', ids as readonly string[])
    .where('phase', '=', phase)
    .returning('id')
    .execute();
  if (rows.length === 0) return;
  const cancelled = rows.map(({ id }) => id);
  announceChanges(announce, await readOutlines(transaction, cancelled));
  await transaction.deleteFrom('live_games').where('id', 'in', cancelled).execute();
}

/** Games and their seats, as one process reads and changes them. `served` is always the served time. */
export class Games {
  constructor(
    private readonly database: Database,
    private readonly process: string,
  ) {}

  outline(id: string): Promise<GameOutline | undefined> {
    return readOutline(this.database.queries, id);
  }

  async record(id: string): Promise<GameRecord> {
    const { record } = await this.database.queries
      .selectFrom('games')
      .select('record')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return orThrow(parseRecord(record));
  }

  /**
   * The games in the lobby, newest first. Where there are too many, those that can be joined are kept,
   * then those of accounts, and then each source has its turn.
   */
  listed({ gamesListed, gamesListedPerAddress }: Limits): Promise<GameOutline[]> {
    const { queries } = this.database;
    const candidates = queries
      .selectFrom('live_games')
      .innerJoin('games', 'games.id', 'live_games.id')
      .select(['games.id', 'phase', 'created_at'])
      .select(sql<number>`case when source like 'guest %' then 1 else 0 end`.as('by_guest'))
      .select(
        sql<number>`row_number() over (
          partition by coalesce(source, games.id) order by phase desc, created_at desc)`.as('turn'),
      )
      .where('listed', '=', 1);
    const ids = queries
      .selectFrom(candidates.as('candidates'))
      .select('id')
      .where('turn', '<=', gamesListedPerAddress)
      .orderBy('phase', 'desc')
      .orderBy('by_guest')
      .orderBy('turn')
      .orderBy('created_at', 'desc');
    return readOutlines(queries, ids.limit(gamesListed));
  }

  /** How many unfinished games a source has made. */
  async countFrom(source: string): Promise<number> {
    const { count } = await this.database.queries
      .selectFrom('live_games')
      .select((row) => row.fn.countAll<number>().as('count'))
      .where('source', '=', source)
      .executeTakeFirstOrThrow();
    return count;
  }

  /** Someone's unfinished games, newest first. */
  unfinished(owner: string): Promise<GameOutline[]> {
    return fetchOutlines(this.database.queries, selectUnfinished(owner));
  }

  create(game: NewGame, served: number): Promise<void> {
    return this.database.batch(creating(this.process, game, served));
  }

  /** Deletes some of the games that are past their time. */
  async deleteExpired(now: number): Promise<void> {
    const { queries } = this.database;
    const expired = queries.selectFrom('games').select('id').where('expires_at', '<=', now);
    await queries.deleteFrom('games').where('id', 'in', expired.limit(200)).execute();
  }
}
