import type { Kysely, RawBuilder } from 'kysely';
import type { Tables } from '../tables';

/** The query builder, inside a transaction or out. */
export type Queries = Kysely<Tables>;

/** What a write tells every process that serves the database, the writer included. */
export type Notice =
  /** A game has this many entries in its journal. */
  | { readonly type: 'moved'; readonly game: string; readonly count: number }
  /** Something else about a game changed: a seat, who is present, a rematch. */
  | { readonly type: 'game'; readonly game: string }
  /** A game's listing changed: for everyone if it is listed, and otherwise for its players. */
  | { readonly type: 'lobby'; readonly listed: boolean; readonly owners: readonly string[] }
  /** One of a player's browser sessions has ended, or with `null` all of them. */
  | { readonly type: 'signed-out'; readonly player: string; readonly session: string | null }
  | { readonly type: 'deleted'; readonly player: string }
  /** Notices may have been lost, so everything held in memory must be read again. */
  | { readonly type: 'resync' };

export type Listener = (notice: Notice) => void;

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly kind: 'sqlite' | 'postgres';
  readonly queries: Queries;
  /** The file, or the URL without its password. */
  readonly place: string;
  /** The time in milliseconds, by the one clock that all processes share. */
  time(): RawBuilder<number>;
  /** Sends notices to the other processes, if and when the transaction commits. */
  publish(transaction: Queries, notices: readonly Notice[]): Promise<void>;
  /** Starts to hear the other processes. Resolves to whether there are none. */
  subscribe(listener: Listener): Promise<{ alone: boolean }>;
  close(): Promise<void>;
}

/** An open, migrated database. */
export class Database {
  readonly queries: Queries;
  #listener: Listener | undefined;

  constructor(readonly backend: Backend) {
    this.queries = backend.queries;
  }

  /** Runs a transaction. What it announces is heard only once it has committed. */
  async write<T>(work: (transaction: Queries, announce: Listener) => Promise<T>): Promise<T> {
    const notices: Notice[] = [];
    const result = await this.queries.transaction().execute(async (transaction) => {
      const value = await work(transaction, (notice) => notices.push(notice));
      if (notices.length > 0) await this.backend.publish(transaction, notices);
      return value;
    });
    for (const notice of notices) this.#listener?.(notice);
    return result;
  }

  /** Hears every process's notices, and tells whether this is the only one that serves. */
  listen(listener: Listener): Promise<{ alone: boolean }> {
    this.#listener = listener;
    return this.backend.subscribe(listener);
  }

  close(): Promise<void> {
    this.#listener = undefined;
    return this.backend.close();
  }
}
