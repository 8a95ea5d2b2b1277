import { dateAt, type AnyView } from '@gridops/engine';
import * as v from 'valibot';
import { daysAfter } from './dates';

const attemptSchema = v.object({
  /** When its timer started, in milliseconds since 1970. */
  begunAt: v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0))),
  /** Whether a hint or the odds were shown. */
  helped: v.boolean(),
  result: v.nullable(
    v.object({
      /** `null` for a loss. */
      time: v.nullable(v.number()),
      /** Whether some of the time that it took is left off the timer. */
      paused: v.boolean(),
      /** Whether it was begun on its day, and ended by the end of the next. */
      onTime: v.boolean(),
    }),
  ),
});

/** A player's first go at a day's board. Once it has a result it never changes. */
export type Attempt = v.InferOutput<typeof attemptSchema>;

/** By date. */
export type Attempts = Partial<Record<string, Attempt>>;

export const attemptsSchema: v.GenericSchema<unknown, Attempts> = v.record(
  v.pipe(
    v.string(),
    v.isoDate(),
    v.check((date) => !Number.isNaN(Date.parse(date))),
  ),
  attemptSchema,
);

const keptDays = 2000;

/** Milliseconds by which the timer and the calendar may differ with no pause. */
const slack = 5000;

/** Drops the earliest days past the bound. */
export function bounded(attempts: Attempts): Attempts {
  const days = Object.entries(attempts).sort(([a], [b]) => a.localeCompare(b));
  return Object.fromEntries(days.slice(-keptDays));
}

/** The attempt once its game has come to a view. It is the same object if nothing has changed. */
export function attemptAfter(
  before: Attempt | undefined,
  date: string,
  { status, over, score }: Pick<AnyView, 'status' | 'over' | 'score'>,
  now: number,
): Attempt | undefined {
  if (before?.result || status === 'ready') return before;
  const attempt = before ?? { begunAt: now, helped: false, result: null };
  if (!over) return attempt;
  const time = status === 'won' ? score : null;
  const paused = time !== null && now - attempt.begunAt > time + slack;
  const onTime = dateAt(attempt.begunAt) === date && dateAt(now) <= daysAfter(date, 1);
  return { ...attempt, result: { time, paused, onTime } };
}

/** Joins the days of two browsers. Of two results for a day, the one that was begun first stands, and help to either unfinished one counts. */
export function mergeAttempts(own: Attempts, other: Attempts): Attempts {
  const merged = { ...own };
  for (const [date, theirs] of Object.entries(other)) {
    const ours = own[date];
    if (!theirs) continue;
    if (!ours || (theirs.result && (!ours.result || theirs.begunAt < ours.begunAt)))
      merged[date] = theirs;
    else if (!ours.result) merged[date] = { ...ours, helped: ours.helped || theirs.helped };
  }
  return bounded(merged);
}

/** The runs of days that were each solved on time. Today's board breaks none until it is lost. */
export function streaksOf(attempts: Attempts, today: string): { current: number; best: number } {
  const runs = new Map<string, number>();
  for (const date of Object.keys(attempts).sort()) {
    const result = attempts[date]?.result;
    if (result?.onTime && result.time !== null)
      runs.set(date, 1 + (runs.get(daysAfter(date, -1)) ?? 0));
  }
  const isOpen = (date: string): boolean => {
    const attempt = attempts[date];
    if (!attempt) return date === today;
    return !attempt.result && dateAt(attempt.begunAt) === date && today <= daysAfter(date, 1);
  };
  let latest = today;
  while (isOpen(latest)) latest = daysAfter(latest, -1);
  return { current: runs.get(latest) ?? 0, best: Math.max(0, ...runs.values()) };
}
