import { drillGrades, type DrillGrade } from './drill';

/** How a player is getting on with drills. */
export interface DrillProgress {
  readonly level: DrillGrade;
  /** Towards the next level, or below zero, towards the one before. */
  readonly marks: number;
  readonly tried: number;
  readonly solved: number;
  /** Drills solved since the last miss. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** A first try at a drill. It is `hinted` if it was solved with help. */
export interface DrillResult {
  readonly grade: DrillGrade;
  readonly outcome: 'solved' | 'hinted' | 'missed';
}

/** The marks that complete a level of drills. */
export const drillMarks = 3;
const marksToDrop = -2;

/** Where a new player begins. */
export const emptyDrillProgress: DrillProgress = {
  level: 'one-clue',
  marks: 0,
  tried: 0,
  solved: 0,
  streak: 0,
  bestStreak: 0,
};

function levelAfter(
  { level, marks }: DrillProgress,
  { grade, outcome }: DrillResult,
): Pick<DrillProgress, 'level' | 'marks'> {
  const place = drillGrades.indexOf(level);
  const harderBy = drillGrades.indexOf(grade) - place;
  if (outcome === 'solved' && harderBy >= 0) {
    const earned = Math.min(Math.max(marks, 0) + 1, drillMarks);
    const rises = earned === drillMarks && place < drillGrades.length - 1;
    return rises ? { level: drillGrades[place + 1], marks: 0 } : { level, marks: earned };
  }
  if (outcome !== 'missed' || harderBy > 0) return { level, marks };
  if (marks - 1 > marksToDrop) return { level, marks: marks - 1 };
  return { level: drillGrades[Math.max(place - 1, 0)], marks: 0 };
}

/**
 * Follows a player's results. A solved drill earns a mark and a miss costs one. Three marks go up a
 * level, and two misses with none left go down. A hint earns and costs nothing, and nor does solving
 * a drill below the level, or missing one above it.
 *
 * @example
 * ```ts
 * const progress = results.reduce(drillReducer, emptyDrillProgress);
 * ```
 */
export function drillReducer(progress: DrillProgress, result: DrillResult): DrillProgress {
  const solved = result.outcome === 'solved' ? 1 : 0;
  const streak = result.outcome === 'missed' ? 0 : progress.streak + solved;
  return {
    ...levelAfter(progress, result),
    tried: progress.tried + 1,
    solved: progress.solved + solved,
    streak,
    bestStreak: Math.max(progress.bestStreak, streak),
  };
}

/** The grade to set next: the player's level, or once the last is complete, each but the first in turn. */
export function nextDrillGrade({ level, marks, tried }: DrillProgress): DrillGrade {
  return marks < drillMarks ? level : drillGrades[1 + (tried % (drillGrades.length - 1))];
}
