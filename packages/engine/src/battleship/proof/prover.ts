import type { Cell } from '../../core/grid';
import { prune } from '../../core/prune';
import { failed, type Result } from '../../core/result';
import { hasNoLayout } from '../solver/exact/count';
import type { Position } from '../solver/position';
import { problemOf, type Problem } from '../solver/problem';
import { tellingOnly, type Fact } from './facts';
import { stepsFor, type SimpleArgument } from './steps';

/** The steps allowed for one search. A longer search is tried only if the shorter proves nothing. */
const efforts = [2e4, 3e5, 3e6];
/** The steps for all of one proof, and those that setting up a problem takes, per cell and ship. */
const mostSteps = 3e8;
const setupSteps = 100;

/** Finds out which facts of a position an argument can do without, within a bound on its work. */
export class Prover {
  readonly #position: Position;
  #stepsLeft = mostSteps;

  constructor(position: Position) {
    this.#position = position;
  }

  /** For each cell, the step that proves it from these facts, if one does. */
  steps(
    facts: readonly Fact[],
    cells: readonly Cell[],
    isShip: boolean,
  ): (SimpleArgument | undefined)[] {
    const problem = this.#problemFrom(facts, 0);
    return problem && !failed(problem) ? stepsFor(problem.right, cells, isShip) : [];
  }

  /** What is needed of some facts that are known not to hold along with those `supposed`. */
  refutation(facts: readonly Fact[], supposed: readonly Fact[] = []): readonly Fact[] {
    const refutes = (some: readonly Fact[], effort: number): boolean => {
      const problem = this.#problemFrom([...some, ...supposed], effort);
      return problem !== undefined && (failed(problem) || hasNoLayout(problem.right, effort));
    };
    const effort = efforts.find((steps) => refutes(facts, steps));
    return effort === undefined ? facts : prune(facts, (fewer) => refutes(fewer, effort));
  }

  /** Undefined once the work is spent. */
  #problemFrom(facts: readonly Fact[], effort: number): Result<Problem> | undefined {
    const { width, height, ships } = this.#position;
    this.#stepsLeft -= effort + setupSteps * width * height * ships.length;
    return this.#stepsLeft < 0 ? undefined : problemOf(tellingOnly(this.#position, facts));
  }
}
