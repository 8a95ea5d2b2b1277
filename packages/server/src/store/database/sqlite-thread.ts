import { Worker } from 'node:worker_threads';
import type { CompiledQuery, QueryResult } from 'kysely';
import { noteFault } from '../../database-faults';

/** How long to wait for another program that is writing, such as a second local game. */
const busyMilliseconds = 5000;

export type Statement = Pick<CompiledQuery, 'sql' | 'parameters'>;
export type Outcome = QueryResult<unknown>;

/** Statements to run in order, perhaps with the start of a transaction before them and its end after. */
export interface Work {
  readonly begin?: boolean;
  readonly statements: readonly Statement[];
  readonly end?: 'commit' | 'rollback';
}

export interface Job extends Work {
  readonly id: number;
  /** Jobs of one transaction share this number. */
  readonly session: number;
  /** When to stop waiting for another program's lock. */
  readonly deadline: number;
}

export type Reply =
  | { readonly id: number; readonly outcome: Outcome }
  | { readonly id: number; readonly error: { readonly message: string; readonly code?: string } };

/** A connection that runs off the event loop. It holds the process open only while it has work. */
export class SqliteThread {
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  readonly #unanswered = new Map<number, (reply: Reply) => void>();
  #lastId = 0;
  /** Why it takes no more work. */
  #ended: NodeJS.ErrnoException | undefined;

  constructor(file: string) {
    // A build puts every chunk in one folder, so this is right wherever this code ends up.
    this.#worker = new Worker(new URL('sqlite-worker.js', import.meta.url), { workerData: file });
    this.#worker.on('message', (reply: Reply) => this.#hear(reply));
    this.#worker.on('error', (error: Error) => (this.#ended = error));
    this.#exited = new Promise((resolve) => this.#worker.on('exit', resolve)).then(() => {
      const error = (this.#ended ??= new Error('The connection has stopped.'));
      for (const id of this.#unanswered.keys()) this.#hear({ id, error });
    });
    this.#worker.unref();
  }

  /** Gives the outcome of the last statement. */
  run({ begin, statements, end }: Work, session = 0): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      const settle = (reply: Reply): void => {
        if ('outcome' in reply) resolve(reply.outcome);
        else {
          const { message, code } = reply.error;
          reject(noteFault(Object.assign(new Error(message), { code })));
        }
      };
      const id = ++this.#lastId;
      if (this.#ended) {
        settle({ id, error: this.#ended });
        return;
      }
      const job: Job = {
        id,
        session,
        deadline: Date.now() + busyMilliseconds,
        begin,
        statements: statements.map(({ sql, parameters }) => ({ sql, parameters })),
        end,
      };
      this.#worker.postMessage(job);
      if (this.#unanswered.size === 0) this.#worker.ref();
      this.#unanswered.set(id, settle);
    });
  }

  async close(): Promise<void> {
    this.#ended ??= new Error('The database is closed.');
    this.#worker.ref();
    this.#worker.postMessage('close');
    await this.#exited;
  }

  #hear(reply: Reply): void {
    this.#unanswered.get(reply.id)?.(reply);
    this.#unanswered.delete(reply.id);
    if (this.#unanswered.size === 0 && !this.#ended) this.#worker.unref();
  }
}
