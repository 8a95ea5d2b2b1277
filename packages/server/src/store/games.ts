import { parseRecord, orThrow, type GameRecord, type Match, type Player } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import type { Database, Listener, Queries } from './database/database';
import { lobbyNotice, readOutlines, type GameOutline } from './stored-game';

/** Someone who takes a seat. */
export interface Sitter {
  readonly id: string;
  readonly name: string;
}

export interface NewGame {
  readonly id: string;
  readonly offer: Offer;
  /** As dealt, with no actions. */
  readonly match: Match;
  readonly sitters: readonly Sitter[];
  /** Whether a seat is left for someone to join. */
  readonly waiting: boolean;
  readonly listed: boolean;
}

/** Games and their seats, as one process reads and changes them. `served` is always the served time. */
export class Games {
  constructor(
    private readonly database: Database,
    private readonly process: string,
  ) {}

  async outline(id: string): Promise<GameOutline | undefined> {
    return (await readOutlines(this.database.queries, [id])).at(0);
  }

  async record(id: string): Promise<GameRecord> {
    const { record } = await this.database.queries
      .selectFrom('games')
      .select('record')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return orThrow(parseRecord(record));
  }

  /** The games in the lobby, newest first. Where there are too many, those that can be joined are kept. */
  listed(most: number): Promise<GameOutline[]> {
    const { queries } = this.database;
    const ids = queries
      .selectFrom('live_games')
      .select('id')
      .where('listed', '=', 1)
      .orderBy(
        (row) => row.selectFrom('games').select('phase').whereRef('games.id', '=', 'live_games.id'),
        'desc',
      )
      .orderBy('created_at', 'desc');
    return readOutlines(queries, ids.limit(most));
  }

  /** Someone's unfinished games, newest first. */
  unfinished(owner: string): Promise<GameOutline[]> {
    const { queries } = this.database;
    const ids = queries
      .selectFrom('seats')
      .innerJoin('live_games', 'live_games.id', 'game_id')
      .select('id')
      .where('owner', '=', owner)
      .where('status', 'is', null);
    return readOutlines(queries, ids);
  }

  create(game: NewGame, served: number): Promise<void> {
    return this.database.write((transaction, announce) =>
      this.#insert(transaction, announce, game, served),
    );
  }

  /** Takes the second seat and starts the game, unless it is no longer waiting. */
  join(game: GameOutline, sitter: Sitter, served: number): Promise<boolean> {
    return this.database.write(async (transaction, announce) => {
      const { numUpdatedRows } = await transaction
        .updateTable('games')
        .set({ phase: 'playing', started_at: served })
        .where('id', '=', game.id)
        .where('phase', '=', 'waiting')
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return false;
      await this.#sit(transaction, game.id, 1, sitter);
      announce({ type: 'game', game: game.id });
      announce({ type: 'lobby', listed: game.listed, owners: [game.seats[0].owner, sitter.id] });
      return true;
    });
  }

  /** Withdraws a game, unless it is no longer waiting. */
  cancel(game: GameOutline, expiresAt: number): Promise<boolean> {
    return this.database.write(async (transaction, announce) => {
      const { numUpdatedRows } = await transaction
        .updateTable('games')
        .set({ phase: 'cancelled', expires_at: expiresAt })
        .where('id', '=', game.id)
        .where('phase', '=', 'waiting')
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return false;
      await transaction.deleteFrom('live_games').where('id', '=', game.id).execute();
      announce({ type: 'game', game: game.id });
      announce(lobbyNotice(game));
      return true;
    });
  }

  askRematch(id: string, seat: Player): Promise<void> {
    return this.database.write(async (transaction, announce) => {
      await transaction
        .updateTable('seats')
        .set({ wants_rematch: 1 })
        .where('game_id', '=', id)
        .where('seat', '=', seat)
        .execute();
      announce({ type: 'game', game: id });
    });
  }

  /** Makes the game that follows another, unless one already does. */
  createRematch(id: string, next: NewGame, served: number): Promise<void> {
    return this.database.write(async (transaction, announce) => {
      const { numUpdatedRows } = await transaction
        .updateTable('games')
        .set({ rematch_id: next.id })
        .where('id', '=', id)
        .where('rematch_id', 'is', null)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return;
      await this.#insert(transaction, announce, next, served);
      announce({ type: 'game', game: id });
    });
  }

  /** Deletes some of the games that are past their time. */
  async forgetExpired(now: number): Promise<void> {
    const { queries } = this.database;
    const expired = queries.selectFrom('games').select('id').where('expires_at', '<=', now);
    await queries.deleteFrom('games').where('id', 'in', expired.limit(200)).execute();
  }

  async #insert(
    transaction: Queries,
    announce: Listener,
    game: NewGame,
    served: number,
  ): Promise<void> {
    const { id, offer, match, sitters, waiting, listed } = game;
    await transaction
      .insertInto('games')
      .values({
        id,
        preset: offer.preset,
        offer: JSON.stringify(offer),
        phase: waiting ? 'waiting' : 'playing',
        record: JSON.stringify(match.record),
        started_at: waiting ? null : served,
      })
      .execute();
    await transaction
      .insertInto('live_games')
      .values({ id, listed: listed ? 1 : 0, created_at: served })
      .execute();
    for (const [seat, sitter] of sitters.entries()) {
      await this.#sit(transaction, id, seat as Player, sitter);
    }
    announce({ type: 'lobby', listed, owners: sitters.map((sitter) => sitter.id) });
  }

  /** A player who has just sat down counts as present, since they are about to open the game. */
  async #sit(
    transaction: Queries,
    game: string,
    seat: Player,
    { id, name }: Sitter,
  ): Promise<void> {
    const player = transaction.selectFrom('players').select('id').where('id', '=', id);
    await transaction
      .insertInto('seats')
      .values({ game_id: game, seat, owner: id, player_id: player, name, process_id: this.process })
      .execute();
  }
}
