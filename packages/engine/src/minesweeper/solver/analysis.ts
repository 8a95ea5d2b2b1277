import { cellName } from '../../core/cell-names';
import { fail, failed, succeed, type Result } from '../../core/result';
import { counted } from '../../core/text';
import { Counter } from './counter';
import { estimate } from './estimate';
import { SolverBoard } from './solver-board';
import { readCells, type UncheckedPosition } from './position';
import type { Work } from './work';

/** A position's settled cells, and the risks of the rest. It holds until the next analysis. */
export interface Analysis {
  readonly board: SolverBoard;
  readonly counter: Counter;
  readonly exact: boolean;
}

/** Arrays are kept for the next call only while they come to no more than a few megabytes. */
const mostKept = 200_000;

let kept: { readonly board: SolverBoard; readonly counter: Counter } | undefined;

function noLayout({ mines }: UncheckedPosition): Result<never> {
  return fail('impossible-position', `No layout of ${counted(mines, 'bomb')} fits these clues.`);
}

/** Counts a position's layouts, or estimates its risks if that is too much work. */
export function analyse(position: UncheckedPosition, work: Work): Result<Analysis> {
  const { board, counter } = kept ?? { board: new SolverBoard(), counter: new Counter() };
  kept = undefined;
  if (!board.load(position)) {
    const cells = readCells(position);
    if (failed(cells)) return cells;
    const clue = cellName(board.cellAt(board.brokenClue));
    return fail('impossible-position', `No layout fits the clue at ${clue} and those around it.`);
  }
  const result = counter.count(board, work);
  const possible = result === 'too-hard' ? estimate(board, counter) : result === 'counted';
  const held = 10 * board.area + counter.graph.target.length + counter.sweep.counts.length;
  if (held <= mostKept) kept = { board, counter };
  return possible ? succeed({ board, counter, exact: result === 'counted' }) : noLayout(position);
}
