import { cellName } from '../../core/cell-names';
import { fail, failed, succeed, type Result } from '../../core/result';
import { counted } from '../../core/text';
import { Counter } from './counter';
import { estimate } from './estimate';
import { Field } from './field';
import { readCells, type Frame } from './position';
import type { Work } from './work';

/** A position's settled cells, and the risks of the rest. It holds until the next analysis. */
export interface Analysis {
  readonly field: Field;
  readonly counter: Counter;
  readonly exact: boolean;
}

/** Arrays are kept for the next call only while they come to no more than a few megabytes. */
const mostKept = 200_000;

let kept: { readonly field: Field; readonly counter: Counter } | undefined;

function noLayout({ mines }: Frame): Result<never> {
  return fail('impossible-position', `No layout of ${counted(mines, 'bomb')} fits these clues.`);
}

/** Counts a position's layouts, or estimates its risks if that is too much work. */
export function analyse(position: Frame, work: Work): Result<Analysis> {
  const { field, counter } = kept ?? { field: new Field(), counter: new Counter() };
  kept = undefined;
  if (!field.load(position)) {
    const cells = readCells(position);
    if (failed(cells)) return cells;
    const clue = cellName(field.cellAt(field.brokenClue));
    return fail('impossible-position', `No layout fits the clue at ${clue} and those around it.`);
  }
  const verdict = counter.count(field, work);
  const possible = verdict === 'too-hard' ? estimate(field, counter) : verdict === 'counted';
  const held = 10 * field.area + counter.graph.target.length + counter.sweep.counts.length;
  if (held <= mostKept) kept = { field, counter };
  return possible ? succeed({ field, counter, exact: verdict === 'counted' }) : noLayout(position);
}
