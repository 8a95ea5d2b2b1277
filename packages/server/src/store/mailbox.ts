import { newId } from '../tokens';
import type { Announcement } from './database/announcements';
import type { Queries } from './database/database';

const keptFor = 3_600_000;

/** Leaves announcements for the serving processes, which hear them if the transaction commits. */
export async function post(
  transaction: Queries,
  announcements: readonly Announcement[],
  now: number,
): Promise<void> {
  await transaction
    .deleteFrom('mailbox')
    .where('posted_at', '<', now - keptFor)
    .execute();
  await transaction
    .insertInto('mailbox')
    .values({ id: newId(), posted_at: now, announcements: JSON.stringify(announcements) })
    .execute();
}

/**
 * How a serving process hears from `gridops admin`. SQLite carries no announcements between
 * processes, and PostgreSQL loses those sent while a connection is down, so these are read from a table.
 */
export class Mailbox {
  #collected = new Set<string>();

  constructor(private readonly queries: Queries) {}

  /** What has been posted since the last call. */
  async collect(): Promise<Announcement[]> {
    const rows = await this.queries
      .selectFrom('mailbox')
      .selectAll()
      .orderBy('posted_at')
      .execute();
    const fresh = rows.filter(({ id }) => !this.#collected.has(id));
    this.#collected = new Set(rows.map(({ id }) => id));
    return fresh.flatMap(({ announcements }) => JSON.parse(announcements) as Announcement[]);
  }
}
