import type { Cell } from '@gridops/engine';
import type { Solver } from './findings';
import { mineSolver } from './mine-report';
import { shipSolver } from './ship-report';
import type { Finding, Report, Study } from './study';

const solvers: { readonly [Each in Study as Each['game']]: Solver<Each> } = {
  minesweeper: mineSolver,
  battleship: shipSolver,
  solitaire: shipSolver,
};

const solverOf = ({ game }: Study): Solver => solvers[game];

/** The odds, and the best move with its reason. Like `examineCell`, it is work for a worker. */
export const examine = (study: Study): Report => solverOf(study).report(study);

/** The proof of a cell whose chance a report gave as certain, or else a word on its odds. */
export const examineCell = (study: Study, cell: Cell, chance: number): Finding | null =>
  solverOf(study).findingAt(study, cell, chance);
