import type { CompiledQuery, Kysely, RawBuilder } from 'kysely';
import type { Announce, Announcement } from './announcements';
import type { DatabaseKind } from '../database-kind';
import type { Tables } from '../schema';

/** The query builder, inside a transaction or out. */
export type Queries = Kysely<Tables>;

/** A transaction that needs to read nothing as it goes, and so can be sent whole. */
export interface Batch {
  /** The keys to lock first, as `writeLocked` does. */
  readonly locks?: readonly string[];
  readonly statements: readonly CompiledQuery[];
  readonly announcements: readonly Announcement[];
}

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly kind: DatabaseKind;
  readonly queries: Queries;
  /** The file, or the URL without its password. */
  readonly place: string;
  /** Whether it is on another machine, and reached without TLS. */
  readonly inTheClear: boolean;
  /** The time in milliseconds, by the one clock that all processes share. */
  time(): RawBuilder<number>;
  /** Waits until no other transaction holds any of these keys, and holds them to the end of this one. */
  lock(transaction: Queries, keys: readonly string[]): Promise<void>;
  /** Sends announcements to the other processes, if and when the transaction commits. */
  publish(transaction: Queries, announcements: readonly Announcement[]): Promise<void>;
  /** Runs a batch as one transaction, in one round trip. */
  commit(batch: Batch): Promise<void>;
  /** Starts to hear the other processes. Resolves to whether there are none. */
  subscribe(listener: Announce): Promise<{ alone: boolean }>;
  close(): Promise<void>;
}

/** Runs a batch as part of a larger transaction, which must hold its locks. */
export async function include(
  transaction: Queries,
  announce: Announce,
  batch: Batch,
): Promise<void> {
  for (const statement of batch.statements) await transaction.executeQuery(statement);
  for (const announcement of batch.announcements) announce(announcement);
}

/** An open, migrated database. */
export class Database {
  readonly queries: Queries;
  #listener: Announce | undefined;

  constructor(readonly backend: Backend) {
    this.queries = backend.queries;
  }

  /** Runs a transaction. What it announces is heard only once it has committed. */
  async write<T>(work: (transaction: Queries, announce: Announce) => Promise<T>): Promise<T> {
    const announcements: Announcement[] = [];
    const result = await this.queries.transaction().execute(async (transaction) => {
      const value = await work(transaction, (announcement) => announcements.push(announcement));
      if (announcements.length > 0) await this.backend.publish(transaction, announcements);
      return value;
    });
    for (const announcement of announcements) this.#listener?.(announcement);
    return result;
  }

  /**
   * The same, after any other transaction that has locked one of these keys, in any process. Whatever
   * changes an account, seats it or gives it a result locks its id, so those never overlap.
   */
  writeLocked<T>(
    keys: readonly string[],
    work: (transaction: Queries, announce: Announce) => Promise<T>,
  ): Promise<T> {
    return this.write(async (transaction, announce) => {
      await this.backend.lock(transaction, keys);
      return work(transaction, announce);
    });
  }

  /** Runs a transaction in one round trip, where `write` takes one for each statement. */
  async batch(batch: Batch): Promise<void> {
    await this.backend.commit(batch);
    for (const announcement of batch.announcements) this.#listener?.(announcement);
  }

  /** Hears every process's announcements, and tells whether this is the only one that serves. */
  listen(listener: Announce): Promise<{ alone: boolean }> {
    this.#listener = listener;
    return this.backend.subscribe(listener);
  }

  close(): Promise<void> {
    this.#listener = undefined;
    return this.backend.close();
  }
}
