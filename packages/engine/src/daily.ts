/* eslint-disable no-restricted-globals -- Date serves as a calendar here, and is always told the time. */
import type { Setup } from './catalogue';
import { fail, failed, succeed, type Result } from './core/result';
import { describe } from './core/text';
import type { Grade } from './solitaire/config';

// People compare results for a date long after it, so the week and the seeds must stay as they are.

/** The games that have a board of the day. */
export const dailyGames = ['minesweeper', 'solitaire'] as const;

/** A game that has a board of the day. */
export type DailyGame = (typeof dailyGames)[number];

/** The board of one day. It is the same for everyone, wherever they click first. */
export interface Daily<Name extends DailyGame = DailyGame> {
  /** As YYYY-MM-DD. */
  readonly date: string;
  /** From 1 on a Monday to 7 on a Sunday. */
  readonly difficulty: number;
  readonly setup: Extract<Setup, { game: Name }>;
  readonly seed: string;
}

type Day = readonly [
  field: readonly [width: number, height: number, mines: number],
  puzzle: readonly [side: number, grade: Grade],
];

// prettier-ignore
const week: readonly Day[] = [
  [[9, 9, 10], [6, 'easy']],
  [[11, 11, 17], [8, 'easy']],
  [[13, 13, 31], [8, 'medium']],
  [[15, 15, 43], [10, 'medium']],
  [[16, 16, 54], [10, 'hard']],
  [[20, 16, 71], [12, 'hard']],
  [[24, 16, 88], [14, 'hard']],
];

function setupOn([[width, height, mines], [side, grade]]: Day, game: DailyGame): Daily['setup'] {
  return game === 'minesweeper'
    ? { game, config: { width, height, mines, noGuess: true } }
    : { game, config: { width: side, height: side, grade } };
}

/** The UTC date, as YYYY-MM-DD, of a time in milliseconds since 1970. */
export function dateAt(now: number): string {
  return new Date(now).toISOString().slice(0, 10);
}

function readDate(date: unknown): Result<Date> {
  const midnight = typeof date === 'string' && /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date);
  // Date reads 30 February as a day in March.
  if (midnight !== false && !Number.isNaN(midnight) && dateAt(midnight) === date)
    return succeed(new Date(midnight));
  const message = `A date must be a day of the calendar, written YYYY-MM-DD, not ${describe(date)}.`;
  return fail('invalid-config', message, 'date');
}

/**
 * The setup and seed of a date's board: a no-guess minefield or a solitaire puzzle, easy on Monday and
 * hardest on Sunday. A date gives the same board for ever.
 *
 * @example
 * ```ts
 * const { setup, seed } = orThrow(daily('minesweeper', dateAt(Date.now())));
 * const match = orThrow(startMatch(setup, seed));
 * ```
 */
export function daily<Name extends DailyGame>(game: Name, date: string): Result<Daily<Name>>;
export function daily(game: DailyGame, date: string): Result<Daily> {
  if (!dailyGames.includes(game)) {
    const message = `The daily games are ${dailyGames.join(' and ')}, not ${describe(game)}.`;
    return fail('invalid-config', message, 'game');
  }
  const day = readDate(date);
  if (failed(day)) return day;
  const difficulty = day.right.getUTCDay() || week.length;
  const setup = setupOn(week[difficulty - 1], game);
  return succeed({ date, difficulty, setup, seed: `daily-${date}` });
}
