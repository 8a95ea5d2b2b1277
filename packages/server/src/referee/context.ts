import type { Advisor } from '@gridops/table';
import type { Logger } from 'pino';
import type { Limits } from '../limits';
import type { Attendance } from '../store/attendance';
import type { Games } from '../store/games';
import type { Journal } from '../store/journal';

/** What the referee of one process works with. */
export interface Context {
  /** This process's id in the database. */
  readonly process: string;
  readonly games: Games;
  readonly journal: Journal;
  readonly attendance: Attendance;
  readonly advisor: Advisor;
  readonly limits: Limits;
  readonly log: Logger;
  /** The time for deadlines, which leaves out downtime. */
  readonly served: () => number;
  /** The time for the calendar. */
  readonly now: () => number;
}
