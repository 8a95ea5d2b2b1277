import * as v from 'valibot';
import { cellName, readCell } from '../../core/cell-names';
import { sameCell, sizeOf, type Cell } from '../../core/grid';
import type { Odds } from '../../core/odds';
import { fail, failed, succeed, type Result } from '../../core/result';
import { check } from '../../core/schema';
import type { Layout } from '../config';
import { probabilities, type Position } from '../solver';
import { readPosition } from '../solver/position';
import { counterexample } from './counterexample';
import type { Drill, Goal } from './drill';
import { answersIn, easiestProof, type DrillProof } from './proof';

/** What became of an answer to a drill. */
export type DrillAnswer =
  | {
      readonly right: true;
      /** The proof for the cell that was chosen. */
      readonly proof: DrillProof;
    }
  | {
      readonly right: false;
      /** The chosen cell's chance of a bomb. */
      readonly chance: number;
      /** Bombs that fit every clue and the count, with which the answer fails. */
      readonly counterexample: Layout;
      /** Where the chosen cell is certainly the opposite of the goal, the proof of that. */
      readonly refutation?: DrillProof;
      /** The easiest proof for a cell that would have been right. */
      readonly proof: DrillProof;
    };

/** All of a drill that is needed to judge it. */
type Task = Pick<Drill, 'position' | 'goal'>;

interface Solved {
  readonly position: Position;
  readonly goal: Goal;
  readonly odds: Odds;
  readonly answers: readonly Cell[];
}

function solve(drill: Task): Result<Solved> {
  const schema = v.object({ goal: v.picklist(['safe', 'mined']), position: v.unknown() });
  const task = check(schema, drill, 'invalid-position', 'drill');
  if (failed(task)) return task;
  const position = readPosition(task.right.position);
  if (failed(position)) return position;
  const odds = probabilities(position.right);
  if (failed(odds)) return odds;
  const { goal } = task.right;
  const answers = answersIn(position.right, odds.right, goal);
  if (answers.length === 0)
    return fail('not-certain', `No cell in this position is certainly ${goal}.`);
  return succeed({ position: position.right, goal, odds: odds.right, answers });
}

/** The easiest way to solve a drill. Its `clues` make a hint. */
export function explainDrill(drill: Pick<Drill, 'position' | 'goal'>): Result<DrillProof> {
  const solved = solve(drill);
  if (failed(solved)) return solved;
  const { position, answers, goal } = solved.right;
  return succeed(easiestProof(position, answers, goal));
}

/**
 * Judges an answer. Any cell that can be proved to meet the goal is right, by a proof of any grade. A
 * lucky guess is wrong.
 *
 * @example
 * ```ts
 * const answer = orThrow(answerDrill(drill, { row: 2, column: 3 }));
 * console.log(answer.right ? 'Right.' : 'Wrong.', answer.proof.sentence);
 * ```
 */
export function answerDrill(
  drill: Pick<Drill, 'position' | 'goal'>,
  cell: Cell,
): Result<DrillAnswer> {
  const solved = solve(drill);
  if (failed(solved)) return solved;
  const { position, goal, odds, answers } = solved.right;
  const read = readCell(cell, sizeOf(position.rows));
  if (failed(read)) return read;
  const chosen = read.right;
  const chance = odds.cells[chosen.row][chosen.column];
  if (chance === null || position.known?.some((known) => sameCell(known, chosen)))
    return fail('invalid-cell', `${cellName(chosen)} is already known. Choose a covered cell.`);

  if (answers.some((answer) => sameCell(answer, chosen)))
    return succeed({ right: true, proof: easiestProof(position, [chosen], goal) });
  const layout = counterexample(position, chosen, goal);
  if (failed(layout)) return layout;
  const proof = easiestProof(position, answers, goal);
  const wrong = { right: false, chance, counterexample: layout.right, proof } as const;
  if (chance > 0 && chance < 1) return succeed(wrong);
  const refutation = easiestProof(position, [chosen], chance === 0 ? 'safe' : 'mined');
  return succeed({ ...wrong, refutation });
}
