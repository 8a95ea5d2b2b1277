import * as v from 'valibot';
import { edgeSteps } from '../core/adjacency';
import { limits } from '../core/limits';
import { listOf, wholeNumber } from '../core/schema';
import { isPrintable } from '../core/text';
import type { Shape } from './shapes';

/** Whether the cells are distinct, and all joined edge to edge. */
function isOnePiece(shape: Shape): boolean {
  const unreached = new Set(shape.slice(1).map((cell) => cell.join()));
  if (unreached.size !== shape.length - 1 || unreached.has(shape[0].join())) return false;
  const reached = [shape[0]];
  for (const [row, column] of reached) {
    const beside: Shape = edgeSteps.map((step) => [row + step.row, column + step.column]);
    reached.push(...beside.filter((cell) => unreached.delete(cell.join())));
  }
  return unreached.size === 0;
}

const side = limits.battleshipSide;
const offset = /* @__PURE__ */ wholeNumber(-side, side);

/** The schema entries of a {@link Ship}, for configs and positions. @internal */
export const shipEntries = {
  name: v.custom<string>(
    (name) => typeof name === 'string' && /^.{1,64}$/u.test(name) && isPrintable(name),
    'must be 1 to 64 printable characters',
  ),
  cells: v.pipe(
    listOf(v.tuple([offset, offset], 'must be a [row, column] pair'), side * side, 'cells'),
    v.check((cells) => isOnePiece(cells), 'must be distinct cells, joined edge to edge'),
  ),
};
