import type { Player } from '@gridops/engine';
import { hostAwayWords, noRematchWords } from '@gridops/table';
import { sql, type Expression } from 'kysely';
import { Refused } from '../refused';
import type { Announce } from './database/announcements';
import { include, type Database, type Queries } from './database/database';
import { prepared, type Slot } from './database/prepared';
import {
  announceChanges,
  fetchOutlines,
  readOutline,
  readOutlines,
  selectOutlines,
  type GameOutline,
} from './game-outline';
import { cancelGames, creating, seating, type NewGame, type SeatOwner } from './games';

/** Written out, since a database uses a partial index only where it can see the value. */
const wantsRematch = sql<boolean>`wants_rematch = 1`;

const startWaitingGame = prepared((queries, id: Slot<string>, startedAt: Slot<number>) =>
  queries
    .updateTable('games')
    .set({ phase: 'playing', started_at: startedAt })
    .where('id', '=', id)
    .where('phase', '=', 'waiting')
    .where(sql<boolean>`(select away_since from seats where game_id = ${id} and seat = 0) is null`),
);

/** Gives a row if either of two players is offering a game or a rematch. */
const selectAnyOffer = prepared((queries, first: Slot<string>, second: Slot<string>) => {
  const theirs = queries
    .selectFrom('seats')
    .select('game_id')
    .where('owner', 'in', [first, second]);
  return theirs
    .innerJoin('games', 'games.id', 'game_id')
    .where('status', 'is', null)
    .where('phase', '=', 'waiting')
    .unionAll(theirs.where(wantsRematch));
});

const selectRematches = prepared((queries, owner: Slot<string>) => {
  const offered = queries.selectFrom('seats').select('game_id').where(wantsRematch);
  const ids = queries
    .selectFrom('seats')
    .select('game_id as id')
    .where('game_id', 'in', offered)
    .where('owner', '=', owner);
  return selectOutlines(queries, ids);
});

/**
 * Offers of a game or a rematch: how they are accepted and withdrawn. A game between two people starts
 * under a lock on each of them, and withdraws their other offers in the same transaction. So of two
 * offers of one player, only one can be accepted, whichever processes are asked.
 */
export class Offers {
  constructor(
    private readonly database: Database,
    private readonly process: string,
    /** When a game that is withdrawn now is to be deleted. */
    private readonly expiry: () => number,
  ) {}

  /** Takes the second seat and starts the game at a served time, unless it is no longer waiting or its host is away. */
  join(game: GameOutline, joiner: SeatOwner, startsAt: () => number): Promise<void> {
    const owners = [game.seats[0].owner, joiner.id];
    return this.database.writeLocked(owners, async (transaction, announce) => {
      const started = await transaction.executeQuery(startWaitingGame(game.id, startsAt()));
      if (started.numAffectedRows === 0n) return;
      const { id: owner, name } = joiner;
      await transaction.executeQuery(
        seating({ game: game.id, seat: 1, owner, name, process: this.process }),
      );
      announce({ type: 'game', game: game.id });
      announce({ type: 'lobby', listed: game.listed, owners });
      await this.#withdrawAll(transaction, announce, owners);
    });
  }

  /** Withdraws a game, unless it is no longer waiting. */
  withdraw({ id }: GameOutline): Promise<void> {
    return this.database.write((transaction, announce) =>
      cancelGames(transaction, announce, [id], 'waiting', this.expiry()),
    );
  }

  /** Withdraws every game and rematch that someone offers. */
  withdrawAllOf(owner: string): Promise<void> {
    return this.database.writeLocked([owner], (transaction, announce) =>
      this.#withdrawAll(transaction, announce, [owner]),
    );
  }

  /** The same, and the rematches that they are offered, for someone who cannot come back. */
  async endAllOf(owner: string): Promise<void> {
    await this.withdrawAllOf(owner);
    for (const game of await this.rematchesOf(owner)) await this.cancelRematch(game);
  }

  /** Offers a rematch. If nobody else is left to agree, it starts the game that `deal` gives instead. */
  rematch(
    { id, seats }: GameOutline,
    seat: Player,
    served: () => number,
    deal: () => NewGame,
  ): Promise<void> {
    const owners = seats.map(({ owner }) => owner);
    return this.database.writeLocked(owners, async (transaction, announce) => {
      const game = await readOutline(transaction, id);
      if (game?.rematch !== null) return;
      const opponent = game.seats.find((other) => other.seat !== seat);
      if (opponent?.departed) throw new Refused('not-now', noRematchWords);
      if (opponent?.wantsRematch && opponent.awaySince !== null)
        throw new Refused('not-now', hostAwayWords(opponent.name));
      if (!opponent || opponent.wantsRematch) {
        const next = deal();
        await transaction
          .updateTable('games')
          .set({ rematch_id: next.id })
          .where('id', '=', id)
          .execute();
        await include(transaction, announce, creating(this.process, next, served()));
        if (owners.length === 2) await this.#withdrawAll(transaction, announce, owners);
      } else {
        // The time that an offer outlasts an absence counts from the offer at the earliest.
        const awaySince = sql<
          number | null
        >`case when process_id is null then cast(${served()} as bigint) end`;
        await transaction
          .updateTable('seats')
          .set({ wants_rematch: 1, away_since: awaySince })
          .where('game_id', '=', id)
          .where('seat', '=', seat)
          .execute();
      }
      announceChanges(announce, [game]);
    });
  }

  /** Withdraws a game's rematch offer, whichever side made it. */
  cancelRematch(game: GameOutline): Promise<void> {
    const owners = game.seats.map(({ owner }) => owner);
    return this.database.writeLocked(owners, (transaction, announce) =>
      this.#withdrawRematches(transaction, announce, sql`game_id = ${game.id}`),
    );
  }

  /** Withdraws some of the rematch offers whose makers have been away since before a served time. */
  async withdrawStaleRematches(awayBefore: number): Promise<void> {
    const stale = await this.database.queries
      .selectFrom('seats')
      .select('game_id')
      .where(wantsRematch)
      .where('process_id', 'is', null)
      .where((row) => row.or([row('away_since', 'is', null), row('away_since', '<', awayBefore)]))
      .limit(200)
      .execute();
    if (stale.length === 0) return;
    const ids = sql.join(stale.map(({ game_id }) => game_id));
    await this.database.write((transaction, announce) =>
      this.#withdrawRematches(transaction, announce, sql`game_id in (${ids})`),
    );
  }

  /** Someone's finished games in which either side is offering a rematch. */
  async rematchesOf(owner: string): Promise<GameOutline[]> {
    const games = await fetchOutlines(this.database.queries, selectRematches(owner));
    return games.filter(({ rematch }) => rematch === null);
  }

  async #withdrawAll(
    transaction: Queries,
    announce: Announce,
    owners: readonly string[],
  ): Promise<void> {
    // Nearly always there is none, which one short question settles.
    const { rows } = await transaction.executeQuery(selectAnyOffer(owners[0], owners[1]));
    if (rows.length === 0) return;
    const unfinished = transaction
      .selectFrom('seats')
      .select('game_id as id')
      .where('owner', 'in', owners)
      .where('status', 'is', null);
    await cancelGames(transaction, announce, unfinished, 'waiting', this.expiry());
    await this.#withdrawRematches(transaction, announce, sql`owner in (${sql.join(owners)})`);
  }

  async #withdrawRematches(
    transaction: Queries,
    announce: Announce,
    which: Expression<boolean>,
  ): Promise<void> {
    const withdrawn = await transaction
      .updateTable('seats')
      .set({ wants_rematch: 0 })
      .where(wantsRematch)
      .where(which)
      .returning('game_id')
      .execute();
    if (withdrawn.length === 0) return;
    const ids = withdrawn.map(({ game_id }) => game_id);
    announceChanges(announce, await readOutlines(transaction, ids));
  }
}
