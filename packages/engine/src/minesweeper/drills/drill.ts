import type { Layout } from '../config';
import type { Position } from '../solver';

/** The kinds of proof that a drill may need, the easiest first. */
export const drillGrades = ['one-clue', 'two-clues', 'pattern', 'chain', 'count'] as const;

/**
 * The smallest proof that a drill needs: `one-clue`, `two-clues`, a `pattern` (1-2-1 or 1-2-2-1 along
 * a wall), a longer `chain` of clues, or the bomb `count` as well.
 */
export type DrillGrade = (typeof drillGrades)[number];

/** A position from a game, and a cell to find in it. */
export interface Drill {
  readonly grade: DrillGrade;
  /** Whether to find a cell that is certainly safe, or one that certainly holds a bomb. */
  readonly goal: 'safe' | 'mined';
  /** Its `known` cells are the flags already planted, all of which are right. */
  readonly position: Position;
  /** Where the bombs were in that game. No answer is judged by it. */
  readonly layout: Layout;
}

export type Goal = Drill['goal'];
