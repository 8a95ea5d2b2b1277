import { nameKey } from '@gridops/engine';
import type { SshKey } from '@gridops/table';
import type { Account } from '../identity';
import { newId } from '../tokens';
import type { Database, Queries } from './database/database';

/** What stands in other people's games for the name of a deleted account. */
const formerName = 'Former player';

function asAccount(row: { id: string; name: string }): Account {
  return { kind: 'account', id: row.id, name: row.name };
}

async function insertKey(queries: Queries, player: string, key: SshKey): Promise<void> {
  const { fingerprint, type, addedAt } = key;
  await queries
    .insertInto('ssh_keys')
    .values({ fingerprint, type, player_id: player, added_at: addedAt })
    .execute();
}

/** Accounts, with their sessions and SSH keys. A name or key that is taken throws: see `lostRace`. */
export class Players {
  constructor(private readonly database: Database) {}

  add(name: string, proof: { hash: string } | { key: SshKey }, now: number): Promise<Account> {
    const id = newId();
    return this.database.write(async (transaction) => {
      const hash = 'hash' in proof ? proof.hash : null;
      await transaction
        .insertInto('players')
        .values({ id, name, name_key: nameKey(name), password_hash: hash, joined_at: now })
        .execute();
      if ('key' in proof) await insertKey(transaction, id, proof.key);
      return asAccount({ id, name });
    });
  }

  async byName(name: string): Promise<{ account: Account; hash: string | null } | null> {
    const row = await this.database.queries
      .selectFrom('players')
      .select(['id', 'name', 'password_hash'])
      .where('name_key', '=', nameKey(name))
      .executeTakeFirst();
    return row ? { account: asAccount(row), hash: row.password_hash } : null;
  }

  async byKey(fingerprint: string): Promise<Account | null> {
    const row = await this.database.queries
      .selectFrom('ssh_keys')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['id', 'name'])
      .where('fingerprint', '=', fingerprint)
      .executeTakeFirst();
    return row ? asAccount(row) : null;
  }

  async bySession(session: string, now: number): Promise<Account | null> {
    const row = await this.database.queries
      .selectFrom('sessions')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['id', 'name'])
      .where('token_digest', '=', session)
      .where('expires_at', '>', now)
      .executeTakeFirst();
    return row ? { ...asAccount(row), session } : null;
  }

  async addSession(player: string, session: string, expiresAt: number): Promise<void> {
    await this.database.queries
      .insertInto('sessions')
      .values({ token_digest: session, player_id: player, expires_at: expiresAt })
      .execute();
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
    return this.database.write(async (transaction, announce) => {
      await transaction
        .updateTable('players')
        .set({ password_hash: hash })
        .where('id', '=', player)
        .execute();
      await transaction.deleteFrom('sessions').where('player_id', '=', player).execute();
      announce({ type: 'signed-out', player, session: null });
    });
  }

  keys(player: string): Promise<SshKey[]> {
    return this.database.queries
      .selectFrom('ssh_keys')
      .select(['fingerprint', 'type', 'added_at as addedAt'])
      .where('player_id', '=', player)
      .orderBy('added_at')
      .execute();
  }

  addKey(player: string, key: SshKey): Promise<void> {
    return insertKey(this.database.queries, player, key);
  }

  async removeKey(player: string, fingerprint: string): Promise<void> {
    await this.database.queries
      .deleteFrom('ssh_keys')
      .where('player_id', '=', player)
      .where('fingerprint', '=', fingerprint)
      .execute();
  }

  /** Deletes an account with its scores and finished games. One that another account shares loses only the name. */
  remove(player: string): Promise<void> {
    return this.database.write(async (transaction, announce) => {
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
      const left = await transaction
        .updateTable('seats')
        .set({ name: formerName })
        .where('player_id', '=', player)
        .returning(['game_id', 'status'])
        .execute();
      await transaction.deleteFrom('players').where('id', '=', player).execute();

      announce({ type: 'deleted', player });
      announce({ type: 'lobby', listed: true, owners: [] });
      for (const seat of left) if (!seat.status) announce({ type: 'game', game: seat.game_id });
    });
  }

  async forgetExpiredSessions(now: number): Promise<void> {
    await this.database.queries.deleteFrom('sessions').where('expires_at', '<=', now).execute();
  }
}
