import {
  drillGrades,
  emptyDrillProgress,
  nextDrillGrade,
  type DrillGrade,
} from '@gridops/engine/minesweeper';
import { freshSeed } from '@gridops/table';
import * as v from 'valibot';
import { accountStore } from '../account';
import { savedStore } from '../../kit/storage';
import { drillAddress, type SeededDrill } from '../../kit/drill-addresses';
import { count, countDrill, progressOf, standingSchema } from './standing';

const attemptSchema = v.object({
  hinted: v.boolean(),
  /** The cell that was chosen, or `null` if the player asked to be shown. */
  answer: v.nullish(v.object({ row: count, column: count })),
});

/** A try at a drill. */
export type Attempt = v.InferOutput<typeof attemptSchema>;

const practiceSchema = v.object({
  standing: standingSchema,
  /** Under which this browser's drills are counted, from the first one on. */
  browser: v.optional(v.string()),
  /** The drill that is waiting, which every tab agrees on. */
  next: v.optional(
    v.object({ grade: v.picklist(drillGrades), seed: v.pipe(v.string(), v.nonEmpty()) }),
  ),
  /** First tries, the latest last, so that none is counted twice. */
  attempts: v.array(v.object({ address: v.string(), ...attemptSchema.entries })),
});

type Practice = v.InferOutput<typeof practiceSchema>;

const mostAttempts = 200;
const { level, marks, streak, bestStreak } = emptyDrillProgress;

export const practice = accountStore('drills', practiceSchema, {
  standing: { level, marks, streak, bestStreak, counts: {} },
  attempts: [],
});

/** How many of the guided steps have been taken. */
export const stepsTaken = savedStore('drill-steps', count, 0);

export const firstAttempt = ({ attempts }: Practice, drill: SeededDrill): Attempt | undefined =>
  attempts.find(({ address }) => address === drillAddress(drill));

export const isNewcomer = ({ next, standing }: Practice): boolean =>
  !next && progressOf(standing).tried === 0;

function moveOn(now: Practice): SeededDrill {
  const next = { grade: nextDrillGrade(progressOf(now.standing)), seed: freshSeed() };
  practice.set({ ...now, next });
  return next;
}

export function waitingDrill(): SeededDrill {
  const now = practice.get();
  // An import may have changed the level.
  return now.next?.grade === nextDrillGrade(progressOf(now.standing)) ? now.next : moveOn(now);
}

/** Starts the player on a level of their choice, from which it follows their results again. */
export function chooseLevel(level: DrillGrade): SeededDrill {
  const now = practice.get();
  if (level === now.standing.level) return waitingDrill();
  return moveOn({ ...now, standing: { ...now.standing, level, marks: 0 } });
}

/** Keeps a hint or an answer, and counts the answer, unless the drill has been answered before. */
export function keepAttempt(drill: SeededDrill, attempt: Attempt, right = false): void {
  const before = practice.get();
  if (firstAttempt(before, drill)?.answer !== undefined) return;
  const address = drillAddress(drill);
  const others = before.attempts.filter((other) => other.address !== address);
  const attempts = [...others, { ...attempt, address }].slice(-mostAttempts);
  if (attempt.answer === undefined) {
    practice.set({ ...before, attempts });
    return;
  }

  const browser = before.browser ?? freshSeed();
  const outcome = !right ? 'missed' : attempt.hinted ? 'hinted' : 'solved';
  const standing = countDrill(before.standing, browser, { grade: drill.grade, outcome });
  moveOn({ standing, browser, attempts });
}
