import type { Cell } from './grid';

/** What a solver knows of each cell. */
export interface Odds {
  /** False for an estimate, which a solver gives when counting would pass its work budget. */
  readonly exact: boolean;
  /**
   * `cells[row][column]` is the chance of at least one bomb, or of a ship. It is `null` on a
   * revealed Minesweeper cell, and exactly 0 or 1 only where that is certain, even in an estimate.
   */
  readonly cells: (number | null)[][];
  /**
   * How many layouts fit the position. Exact Battleship answers have it. `JSON.stringify` writes it
   * as text; for a copy of the odds, such as one from a worker, use {@link oddsToJson}.
   */
  readonly layouts?: bigint;
  /** How many of those layouts differ when ships of one shape are not told apart. */
  readonly solutions?: bigint;
}

/** {@link Odds} as JSON holds them. */
export interface JsonOdds extends Omit<Odds, 'layouts' | 'solutions'> {
  /** In decimal digits, because a count can pass 2^53, which a JSON number would round. */
  readonly layouts?: string;
  readonly solutions?: string;
}

/** Odds without their bigints, which JSON cannot hold. */
export function oddsToJson({ layouts, solutions, ...odds }: Odds): JsonOdds {
  return {
    ...odds,
    ...(layouts !== undefined && { layouts: String(layouts) }),
    ...(solutions !== undefined && { solutions: String(solutions) }),
  };
}

/**
 * Lets `JSON.stringify` write these odds. The method is not enumerable, so they still compare as
 * plain data and cross to a worker.
 */
export function withToJson(odds: Odds): Odds {
  return Object.defineProperty(odds, 'toJSON', { value: () => oddsToJson(odds) });
}

/** Where a solver would play next. */
export interface Suggestion {
  readonly cells: Cell[];
}

/** What every solver can be told. */
export interface SolverOptions {
  /** The most work to do, in counted steps, so that an answer is the same on every machine. */
  readonly budget?: number;
}

/** The computer's strengths, weakest first. */
export const strengths = ['easy', 'medium', 'hard'] as const;

/** How well the computer plays. */
export type Strength = (typeof strengths)[number];

/** A chance as a whole percentage, which reads 0% or 100% only where it is certain. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(100 * chance)}%`;
}
