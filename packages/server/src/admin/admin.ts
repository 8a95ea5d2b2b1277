import { nameKey } from '@gridops/engine';
import type { Profile, SshKey } from '@gridops/table';
import { sql } from 'kysely';
import { capitalsOf, checkNewName, skeletonOf } from '../player-names';
import { hashPassword, standardCost } from '../accounts/passwords';
import type { Announcement } from '../store/database/announcements';
import type { Database, Queries } from '../store/database/database';
import { openDatabase } from '../store/database/open';
import { Keys, removeAllKeys } from '../store/keys';
import { post } from '../store/mailbox';
import { claimName, fillSkeletons } from '../store/names';
import { Profiles } from '../store/profiles';
import { newId } from '../tokens';
import { rebuildBests } from './bests';
import { locateExisting } from './existing';

export interface PlayerSummary {
  readonly id: string;
  readonly name: string;
  readonly joinedAt: number;
  readonly bannedAt: number | null;
}

const summary = ['id', 'name', 'joined_at as joinedAt', 'banned_at as bannedAt'] as const;

/** Ends a player's sessions, and has every serving process close their connections. */
async function signOut(
  transaction: Queries,
  player: string,
  reason: 'banned' | 'password-changed',
): Promise<void> {
  await transaction.deleteFrom('sessions').where('player_id', '=', player).execute();
  await post(transaction, [{ type: 'dismissed', player, reason }], Date.now());
}

/** What a server's owner can do, while it runs or not. A player is given by name or id. Errors are fit to show. */
export class Admin {
  constructor(private readonly database: Database) {}

  /** Newest first: those whose names hold the text, or something that looks like it. */
  async players(text = ''): Promise<PlayerSummary[]> {
    await fillSkeletons(this.database.queries);
    const holds = (column: string, part: string): ReturnType<typeof sql<boolean>> =>
      sql`${sql.ref(column)} like ${`%${part.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
    return this.database.queries
      .selectFrom('players')
      .select(summary)
      .where((row) =>
        row.or([
          holds('name_key', nameKey(text)),
          holds('name_skeleton', skeletonOf(text)),
          holds('capital_skeleton', capitalsOf(text)),
        ]),
      )
      .orderBy('joined_at', 'desc')
      .execute();
  }

  async show(who: string): Promise<PlayerSummary & Partial<Profile> & { keys: SshKey[] }> {
    const player = await this.#find(who);
    const profile = await new Profiles(this.database.queries).find(player.name);
    return { ...player, ...profile, keys: await new Keys(this.database).of(player.id) };
  }

  /** Gives the old name and the new. */
  async rename(who: string, newName: string): Promise<[string, string]> {
    const { id, name: old } = await this.#find(who);
    const name = checkNewName(newName);
    await claimName(this.database, id, name, async (columns, transaction) => {
      await transaction.updateTable('players').set(columns).where('id', '=', id).execute();
      const seats = await transaction
        .updateTable('seats')
        .set({ name })
        .where('player_id', '=', id)
        .returning(['game_id', 'status', 'process_id'])
        .execute();
      const shown = seats.filter(({ status, process_id }) => !status || process_id);
      const announcements: Announcement[] = [
        ...shown.map(({ game_id }) => ({ type: 'game' as const, game: game_id })),
        { type: 'lobby', listed: true, owners: 'everyone' },
        { type: 'dismissed', player: id, reason: 'renamed' },
      ];
      await post(transaction, announcements, Date.now());
    });
    return [old, name];
  }

  /** A ban also takes the player off the leaderboards, and lifting it puts them back. Gives their name. */
  async setBanned(who: string, banned: boolean): Promise<string> {
    const { id, name, bannedAt } = await this.#find(who);
    await this.database.writeLocked([id], async (transaction) => {
      await transaction
        .updateTable('players')
        .set({ banned_at: banned ? (bannedAt ?? Date.now()) : null })
        .where('id', '=', id)
        .execute();
      await rebuildBests(transaction, id);
      if (banned) await signOut(transaction, id, 'banned');
    });
    return name;
  }

  /** Gives a new random password. */
  async resetPassword(who: string, { removeKeys = false } = {}): Promise<string> {
    const { id } = await this.#find(who);
    const password = newId();
    const hash = await hashPassword(password, standardCost);
    await this.database.writeLocked([id], async (transaction) => {
      await transaction
        .updateTable('players')
        .set({ password_hash: hash })
        .where('id', '=', id)
        .execute();
      if (removeKeys) await removeAllKeys(transaction, id);
      await signOut(transaction, id, 'password-changed');
    });
    return password;
  }

  /** Unranks a finished game, so that its player's next best takes its place. Gives their name. */
  async removeScore(game: string): Promise<string> {
    const scorer = await this.database.queries
      .selectFrom('seats')
      .innerJoin('games', 'games.id', 'game_id')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['players.id', 'players.name'])
      .where('game_id', '=', game)
      .where('unranked', 'is', null)
      .where('score', 'is not', null)
      .executeTakeFirst();
    if (!scorer) throw new Error(`There is no ranked score with the game id "${game}".`);
    await this.database.writeLocked([scorer.id], async (transaction) => {
      await transaction
        .updateTable('games')
        .set({ unranked: 'removed' })
        .where('id', '=', game)
        .execute();
      await rebuildBests(transaction, scorer.id);
    });
    return scorer.name;
  }

  /** An id comes first, since someone may have taken another's id for a name. */
  async #find(who: string): Promise<PlayerSummary> {
    const players = this.database.queries.selectFrom('players').select(summary);
    const player =
      (await players.where('id', '=', who).executeTakeFirst()) ??
      (await players.where('name_key', '=', nameKey(who.trim())).executeTakeFirst());
    if (player) return player;
    throw new Error(`There is no player "${who}". Look for them with: gridops admin players TEXT`);
  }
}

/** Opens a database that exists for the length of some work. */
export async function withAdmin<T>(
  location: string,
  work: (admin: Admin) => Promise<T>,
): Promise<T> {
  locateExisting(location);
  const database = await openDatabase(location);
  return work(new Admin(database)).finally(() => database.close());
}
