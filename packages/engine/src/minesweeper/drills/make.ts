import { randomStream, readSeed } from '../../core/random';
import { fail, failed, succeed, type Result } from '../../core/result';
import { describe } from '../../core/text';
import type { Rules } from '../config';
import type { Clue } from '../proof/clues';
import { Prover } from '../proof/prover';
import { drillGrades, type Drill, type DrillGrade, type Goal } from './drill';
import { playOut, type Moment } from './play-out';
import { shortGrades, type PatternName, type ShortProof } from './short-proofs';

// Seeds are forever, so every test here is an exact fact about a position. None has a budget, and
// none asks the solver.

/** What a seed asks of its drill, before any game is played. */
interface Wanted {
  readonly goal: Goal;
  readonly pattern: PatternName;
  /** Whether the numbers must read as the pattern with no flags to take off. */
  readonly plain: boolean;
}

interface Recipe {
  readonly mines: number;
  readonly suits: (moment: Moment, wanted: Wanted) => boolean;
}

const side = 9;
const mostGames = 20_000;
/** With more answers than this, the player would not have to look for one. */
const mostAnswers = 4;
/** With fewer covered cells than this, a guess would do too well. */
const leastUnknown = 12;
/** A player can count through this many cells. */
const mostCounted = 12;

/** Looks through the first so many grades, or through all that are short. */
const hasShortProof = ({ proofs }: Moment, goal: Goal, grades?: number): boolean =>
  shortGrades.slice(0, grades).some((grade) => proofs.of(grade, goal).length > 0);

const isStuck = (moment: Moment, grades?: number): boolean =>
  !hasShortProof(moment, 'safe', grades) && !hasShortProof(moment, 'mined', grades);

function isFew(cells: readonly number[], { unknown }: Moment): boolean {
  const { size } = new Set(cells);
  return size > 0 && size <= Math.min(mostAnswers, unknown.length / 2);
}

const isUnderWay = ({ unknown }: Moment): boolean =>
  unknown.length >= leastUnknown && unknown.length <= (side * side * 3) / 4;

const prover = (): Prover => new Prover(1, Infinity);

/** The cells that clues settle without the bomb count. */
const settledByClues = ({ unknown, proofs: { clues } }: Moment, goal: Goal): number[] =>
  unknown.filter((cell) => prover().proves(clues.linkedTo(cell, Infinity), cell, goal));

/** The cells that clues and the count settle together. The count is one more clue, on every cell. */
function settledByCount({ position, unknown, proofs }: Moment, goal: Goal): number[] {
  const need = position.mines - (position.known?.length ?? 0);
  if (need < 2) return [];
  const count: Clue = { row: -1, column: -1, shows: position.mines, need, covered: unknown };
  return unknown.filter((cell) => prover().proves([...proofs.clues.all, count], cell, goal));
}

function hasFew(moment: Moment, grade: 'one-clue' | 'two-clues', goal: Goal): boolean {
  const cells = moment.proofs.of(grade, goal).map(({ cell }) => cell);
  return isFew(cells, moment);
}

const isWanted = ({ pattern, clues }: ShortProof, wanted: Wanted): boolean =>
  pattern === wanted.pattern && (!wanted.plain || clues.every(({ need, shows }) => need === shows));

/** A plain 1-2-2-1 that nothing easier undoes is too rare to wait for. */
const patternMix = [
  { pattern: '1-2-1', plain: true },
  { pattern: '1-2-1', plain: false },
  { pattern: '1-2-2-1', plain: false },
] as const;

const recipes: Record<DrillGrade, Recipe> = {
  'one-clue': {
    mines: 12,
    suits: (moment, { goal }) => isUnderWay(moment) && hasFew(moment, 'one-clue', goal),
  },
  'two-clues': {
    mines: 15,
    suits: (moment, { goal }) =>
      isUnderWay(moment) && isStuck(moment, 1) && hasFew(moment, 'two-clues', goal),
  },
  pattern: {
    mines: 17,
    suits: (moment, wanted) =>
      isStuck(moment, 1) &&
      moment.proofs.of('pattern', 'safe').some((proof) => isWanted(proof, wanted)) &&
      !hasShortProof(moment, 'safe', 2),
  },
  chain: {
    mines: 18,
    suits: (moment, { goal }) =>
      isUnderWay(moment) && isStuck(moment) && isFew(settledByClues(moment, goal), moment),
  },
  count: {
    mines: 18,
    suits: (moment, { goal }) =>
      moment.unknown.length <= mostCounted &&
      isStuck(moment) &&
      settledByClues(moment, goal).length === 0 &&
      isFew(settledByCount(moment, goal), moment),
  },
};

/**
 * The drill that a seed gives at a grade, which is the same on every machine and in every version. It
 * plays seeded games on 9 × 9 cells until a position needs just that kind of proof.
 *
 * @example
 * ```ts
 * const { position, goal } = orThrow(makeDrill('two-clues', 'lunch'));
 * ```
 */
export function makeDrill(grade: DrillGrade, seed: string): Result<Drill> {
  if (!drillGrades.includes(grade)) {
    const names = drillGrades.join(', ');
    return fail('invalid-config', `A drill's grade is one of ${names}, not ${describe(grade)}.`);
  }
  const normalSeed = readSeed(seed);
  if (failed(normalSeed)) return normalSeed;

  const random = randomStream(normalSeed.right, `drill/${grade}`);
  const { mines, suits } = recipes[grade];
  const rules: Rules = {
    width: side,
    height: side,
    mines,
    maxPerCell: 1,
    kits: 0,
    firstClick: 'opening',
    noGuess: false,
  };
  // Two of a pattern's clues are enough to find its bombs, so only its safe cells need it whole.
  const goal = grade === 'pattern' || random.below(2) === 0 ? 'safe' : 'mined';
  const wanted: Wanted = { goal, ...patternMix[random.below(patternMix.length)] };

  for (let game = 0; game < mostGames; game++) {
    const suitable = [...playOut(rules, random)].filter((moment) => suits(moment, wanted));
    if (suitable.length === 0) continue;
    const { position, layout } = suitable[random.below(suitable.length)];
    return succeed({ grade, goal, position, layout });
  }
  return fail('no-board-found', 'No drill was found for this seed. Try another.');
}
