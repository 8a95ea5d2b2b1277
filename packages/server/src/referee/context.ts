import type { EventEmitter } from 'node:events';
import type { Advisor, Request } from '@gridops/table';
import type { Logger } from 'pino';
import type { Gate } from '../gate';
import type { Limits } from '../limits';
import type { Presence } from '../store/presence';
import type { Games } from '../store/games';
import type { Journal } from '../store/journal';
import type { Offers } from '../store/offers';

/** What became of requests, for the metrics. */
export type RequestEvents = EventEmitter<{
  answered: [type: Request['type'], milliseconds: number];
  refused: [code: string];
}>;

/** What the referee of one process works with. */
export interface Context {
  /** This process's id in the database. */
  readonly process: string;
  readonly games: Games;
  readonly offers: Offers;
  readonly journal: Journal;
  readonly presence: Presence;
  readonly advisor: Advisor;
  readonly limits: Limits;
  readonly gate: Gate;
  readonly log: Logger;
  readonly events: RequestEvents;
  /** The time for deadlines, which leaves out downtime. */
  readonly served: () => number;
  /** The time for the calendar. */
  readonly now: () => number;
}
