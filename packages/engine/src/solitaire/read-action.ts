import { checkAction, readTime } from '../core/actions';
import { readCell } from '../core/cell-names';
import type { Cell, Size } from '../core/grid';
import { fail, failed, succeed, type Result } from '../core/result';
import { marks } from './puzzle';
import type { Action, State } from './state';

function readCells(list: unknown, size: Size): Result<Cell[]> {
  if (!Array.isArray(list) || list.length === 0)
    return fail('invalid-action', 'A mark needs its cells: a list of at least one.');
  const most = size.width * size.height;
  if (list.length > most) return fail('too-large', `A mark may name at most ${most} cells.`);
  const cells: Cell[] = [];
  for (const each of list) {
    const cell = readCell(each, size);
    if (failed(cell)) return cell;
    cells.push(cell.right);
  }
  return succeed(cells);
}

export function readAction({ config, ending, now }: State, action: Action): Result<Action> {
  const known = checkAction(action, ['mark', 'pause', 'resume', 'resign'], ending !== null);
  if (failed(known)) return known;
  const at = readTime(action.at, now);
  if (failed(at)) return at;
  if (action.type !== 'mark') return succeed({ type: action.type, at: at.right });

  const { type, mark } = action;
  if (!marks.includes(mark))
    return fail('invalid-action', `A mark must be one of: ${marks.join(', ')}.`);
  const cells = readCells(action.cells, config);
  return failed(cells) ? cells : succeed({ type, cells: cells.right, mark, at: at.right });
}
