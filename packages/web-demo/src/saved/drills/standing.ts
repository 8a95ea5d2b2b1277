import {
  drillGrades,
  drillMarks,
  drillReducer,
  type DrillProgress,
  type DrillResult,
} from '@gridops/engine/minesweeper';
import * as v from 'valibot';
import { mergeByKey, shortText } from '../portable';

// What a player has earned in drills. Everything here is pure.

export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));

const countsSchema = v.pipe(
  v.object({ tried: count, solved: count }),
  v.check(({ tried, solved }) => solved <= tried, 'More are solved than were tried'),
);

export const standingSchema = v.object({
  level: v.picklist(drillGrades),
  marks: v.pipe(v.number(), v.integer(), v.minValue(-drillMarks), v.maxValue(drillMarks)),
  streak: count,
  bestStreak: count,
  /** By the browser that played, so that no import counts a drill twice. */
  counts: v.record(shortText, countsSchema),
});

export type Standing = v.InferOutput<typeof standingSchema>;

export function progressOf({ counts, ...rest }: Standing): DrillProgress {
  const total = (key: 'tried' | 'solved'): number =>
    Object.values(counts).reduce((sum, each) => sum + each[key], 0);
  return { ...rest, tried: total('tried'), solved: total('solved') };
}

export function countDrill(standing: Standing, browser: string, result: DrillResult): Standing {
  const { counts, ...before } = standing;
  const own = browser in counts ? counts[browser] : { tried: 0, solved: 0 };
  const { tried, solved, ...after } = drillReducer({ ...before, ...own }, result);
  return { ...after, counts: { ...counts, [browser]: { tried, solved } } };
}

/** The counts of both, and the level of whichever has got further. Old news changes nothing. */
export function mergeStandings(own: Standing, imported: Standing): Standing {
  const counts = mergeByKey(own.counts, imported.counts, (a, b) => (b.tried > a.tried ? b : a));
  if (progressOf({ ...own, counts }).tried === progressOf(own).tried) return own;
  const lead =
    drillGrades.indexOf(own.level) - drillGrades.indexOf(imported.level) ||
    own.marks - imported.marks;
  const bestStreak = Math.max(own.bestStreak, imported.bestStreak);
  return { ...(lead > 0 ? own : imported), bestStreak, counts };
}
