import { sql } from 'kysely';
import type { Database } from './database/database';

/**
 * Served time is a clock that runs only while some process is serving, and every deadline is set by
 * it. So downtime is refunded to all games at once, by not being counted.
 */
export class Uptime {
  constructor(
    private readonly database: Database,
    private readonly process: string,
  ) {}

  /**
   * Says that this process is serving, and gives the served time. The time since anyone last said so
   * counts only if it is under `longestGap`.
   */
  heartbeat(longestGap: number): Promise<number> {
    return this.database.write(async (transaction) => {
      const now = this.database.backend.time();
      // Two heartbeats may be stamped in one order and stored in the other, so a gap can be negative.
      const gap = sql`excluded.beat_at - uptime.beat_at`;
      const counted = sql`case when abs(${gap}) < ${longestGap} then ${gap} else 0 end`;
      const { served } = await transaction
        .insertInto('uptime')
        .values({ id: 1, served: 0, beat_at: now })
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet({ served: sql`uptime.served + ${counted}`, beat_at: now }),
        )
        .returning('served')
        .executeTakeFirstOrThrow();
      await transaction
        .insertInto('processes')
        .values({ id: this.process, seen_at: served })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: served }))
        .execute();
      return served;
    });
  }

  /** Forgets the other processes that have sent no heartbeat since a served time. */
  async removeDeadProcesses(since: number): Promise<void> {
    await this.database.queries
      .deleteFrom('processes')
      .where('seen_at', '<', since)
      .where('id', '!=', this.process)
      .execute();
  }

  async leave(): Promise<void> {
    await this.database.queries.deleteFrom('processes').where('id', '=', this.process).execute();
  }
}
