import { nameKey } from '@gridops/engine';
import { sql } from 'kysely';
import { formerName } from '../player-names';
import type { Account } from '../identity';
import { newId } from '../tokens';
import type { Database } from './database/database';
import { linkKey, type NewKey } from './keys';
import { claimName } from './names';
import type { Tables } from './schema';

/** An account, with what decides whether it is let in. */
export interface Login {
  readonly account: Account;
  readonly hash: string | null;
  readonly banned: boolean;
}

const loginColumns = ['id', 'name', 'joined_at', 'password_hash', 'banned_at'] as const;

function asAccount(row: { id: string; name: string; joined_at: number }): Account {
  return { kind: 'account', id: row.id, name: row.name, joinedAt: row.joined_at };
}

function asLogin(row: Pick<Tables['players'], (typeof loginColumns)[number]>): Login {
  return { account: asAccount(row), hash: row.password_hash, banned: row.banned_at !== null };
}

/** Accounts and their sessions. */
export class Players {
  constructor(private readonly database: Database) {}

  /** A name that is taken is refused. The loser of a race for a name or a key throws: see `lostRace`. */
  async add(
    name: string,
    proof: { hash: string } | { key: NewKey },
    now: number,
  ): Promise<Account> {
    const id = newId();
    await claimName(this.database, id, name, async (columns, transaction) => {
      const hash = 'hash' in proof ? proof.hash : null;
      await transaction
        .insertInto('players')
        .values({ id, ...columns, password_hash: hash, joined_at: now })
        .execute();
      if ('key' in proof) await linkKey(transaction, id, proof.key);
    });
    return asAccount({ id, name, joined_at: now });
  }

  async byName(name: string): Promise<Login | null> {
    const row = await this.database.queries
      .selectFrom('players')
      .select(loginColumns)
      .where('name_key', '=', nameKey(name))
      .executeTakeFirst();
    return row ? asLogin(row) : null;
  }

  async byKey(fingerprint: string): Promise<Login | null> {
    const row = await this.database.queries
      .selectFrom('ssh_keys')
      .innerJoin('players', 'players.id', 'player_id')
      .select(loginColumns)
      .where('fingerprint', '=', fingerprint)
      .executeTakeFirst();
    return row ? asLogin(row) : null;
  }

  async bySession(session: string, now: number): Promise<Account | null> {
    const row = await this.database.queries
      .selectFrom('sessions')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['id', 'name', 'joined_at', 'expires_at'])
      .where('token_digest', '=', session)
      .where('expires_at', '>', now)
      .where('banned_at', 'is', null)
      .executeTakeFirst();
    return row ? { ...asAccount(row), session, expiresAt: row.expires_at } : null;
  }

  /** Gives `false` if the account has gone, or its password is no longer the one that was checked. */
  addSession(
    id: string,
    session: string,
    expiresAt: number,
    checkedHash?: string,
  ): Promise<boolean> {
    return this.database.writeLocked([id], async (transaction) => {
      const player = await transaction
        .selectFrom('players')
        .select('password_hash')
        .where('id', '=', id)
        .executeTakeFirst();
      if (!player || (checkedHash && checkedHash !== player.password_hash)) return false;
      await transaction
        .insertInto('sessions')
        .values({ token_digest: session, player_id: id, expires_at: expiresAt })
        .execute();
      return true;
    });
  }

  endSession(session: string): Promise<void> {
    return this.database.write(async (transaction, announce) => {
      const ended = await transaction
        .deleteFrom('sessions')
        .where('token_digest', '=', session)
        .returning('player_id')
        .executeTakeFirst();
      if (ended) announce({ type: 'signed-out', player: ended.player_id, session });
    });
  }

  /** Also ends every session. */
  setPassword(player: string, hash: string): Promise<void> {
    return this.database.writeLocked([player], async (transaction, announce) => {
      await transaction
        .updateTable('players')
        .set({ password_hash: hash })
        .where('id', '=', player)
        .execute();
      await transaction.deleteFrom('sessions').where('player_id', '=', player).execute();
      announce({ type: 'signed-out', player, session: null });
    });
  }

  /** Deletes an account with its scores and finished games. A game against another account stays, without the name. */
  remove(player: string): Promise<void> {
    // One at a time, or two opponents could each leave their game for the other.
    return this.database.writeLocked([player, 'deletion'], async (transaction, announce) => {
      const played = transaction
        .selectFrom('seats')
        .select('game_id')
        .where('player_id', '=', player);
      const shared = transaction
        .selectFrom('seats')
        .select('game_id')
        .where('game_id', 'in', played)
        .where('player_id', '!=', player);
      await transaction
        .deleteFrom('games')
        .where('id', 'in', played.except(shared))
        .where('phase', '=', 'over')
        .execute();
      await transaction
        .updateTable('seats')
        .set({ name: formerName })
        .where('player_id', '=', player)
        .execute();
      await transaction.deleteFrom('players').where('id', '=', player).execute();

      announce({ type: 'deleted', player });
      announce({ type: 'lobby', listed: true, owners: 'everyone' });
    });
  }

  /** The deleted and banned accounts that still have a seat in an unfinished game, or in one with a rematch on offer. */
  async departed(): Promise<string[]> {
    const seats = this.database.queries
      .selectFrom('seats')
      .leftJoin('players', 'players.id', 'player_id')
      .select('owner')
      .where('owner', 'not like', 'guest:%')
      .where((row) => row.or([row('player_id', 'is', null), row('banned_at', 'is not', null)]));
    const rematches = this.database.queries
      .selectFrom('seats')
      .select('game_id')
      .where('wants_rematch', '=', sql.lit(1 as const));
    const rows = await seats
      .where('game_id', 'in', (query) => query.selectFrom('live_games').select('live_games.id'))
      .union(seats.where('game_id', 'in', rematches))
      .execute();
    return rows.map(({ owner }) => owner);
  }

  async deleteExpiredSessions(now: number): Promise<void> {
    await this.database.queries.deleteFrom('sessions').where('expires_at', '<=', now).execute();
  }
}
