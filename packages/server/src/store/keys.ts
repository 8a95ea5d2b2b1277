import type { SshKey } from '@gridops/table';
import type { Insertable } from 'kysely';
import type { Database, Queries } from './database/database';
import { post } from './mailbox';
import type { Tables } from './schema';

export type NewKey = Omit<SshKey, 'pending'>;

/** An account that has pasted a key, and waits for its holder to agree. */
export interface KeyClaim {
  readonly id: string;
  readonly name: string;
}

const tables = ['ssh_keys', 'pending_keys'] as const;
/** A key's holder is asked about no more claims than this. */
const mostClaims = 20;

function rowOf(player: string, key: NewKey): Insertable<Tables['ssh_keys']> {
  const { fingerprint, type, comment, addedAt } = key;
  return { fingerprint, type, comment, player_id: player, added_at: addedAt };
}

/** Makes a key lead to an account, which settles every claim to it. If it is taken, see `lostRace`. */
export async function linkKey(transaction: Queries, player: string, key: NewKey): Promise<void> {
  await transaction.insertInto('ssh_keys').values(rowOf(player, key)).execute();
  await transaction.deleteFrom('pending_keys').where('fingerprint', '=', key.fingerprint).execute();
}

export async function removeAllKeys(transaction: Queries, player: string): Promise<void> {
  for (const table of tables)
    await transaction.deleteFrom(table).where('player_id', '=', player).execute();
}

/** Accounts' SSH keys: those that their holders have proved, and those that were only pasted. */
export class Keys {
  constructor(private readonly database: Database) {}

  async of(player: string): Promise<SshKey[]> {
    const keys: SshKey[] = [];
    for (const table of tables) {
      const rows = await this.database.queries
        .selectFrom(table)
        .select(['fingerprint', 'type', 'added_at as addedAt', 'comment'])
        .where('player_id', '=', player)
        .orderBy('added_at')
        .execute();
      keys.push(...rows.map((row) => ({ ...row, pending: table === 'pending_keys' })));
    }
    return keys;
  }

  async addPending(player: string, key: NewKey): Promise<void> {
    await this.database.queries
      .insertInto('pending_keys')
      .values(rowOf(player, key))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Newest first, since a key's holder usually comes straight from pasting it. */
  claimsTo(fingerprint: string): Promise<KeyClaim[]> {
    return this.database.queries
      .selectFrom('pending_keys')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['id', 'name'])
      .where('fingerprint', '=', fingerprint)
      .where('banned_at', 'is', null)
      .orderBy('added_at', 'desc')
      .limit(mostClaims)
      .execute();
  }

  /** Links a key to a player, if they still claim it. */
  confirm(player: string, fingerprint: string): Promise<void> {
    return this.database.writeLocked([`key ${fingerprint}`], async (transaction) => {
      const key = await transaction
        .deleteFrom('pending_keys')
        .where('player_id', '=', player)
        .where('fingerprint', '=', fingerprint)
        .returning(['fingerprint', 'type', 'added_at as addedAt', 'comment'])
        .executeTakeFirst();
      if (key) await linkKey(transaction, player, key);
    });
  }

  remove(player: string, fingerprint: string, now: number): Promise<void> {
    return this.database.writeLocked([`key ${fingerprint}`], async (transaction, announce) => {
      for (const table of tables) {
        await transaction
          .deleteFrom(table)
          .where('player_id', '=', player)
          .where('fingerprint', '=', fingerprint)
          .execute();
      }
      const removal = { type: 'key-removed', player, fingerprint } as const;
      announce(removal);
      // For a process that misses the announcement, or hears it while the key is logging in.
      await post(transaction, [removal], now);
    });
  }
}
