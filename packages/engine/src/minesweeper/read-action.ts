import { checkAction, readTime } from '../core/actions';
import { guard } from '../core/guard';
import { readBoardCell } from '../core/read-shape';
import { fail, failed, succeed, type Result } from '../core/result';
import { checkConfig } from './config';
import type { Action, State } from './state';

const types = ['reveal', 'chord', 'flag', 'cut', 'pause', 'resume', 'resign', 'tick'];

export function readAction(state: State, action: Action): Result<Action> {
  return guard('state', () => read(state, action));
}

function read(state: State, action: Action): Result<Action> {
  const known = checkAction(action, types, state.ending !== null);
  if (failed(known)) return known;
  const at = readTime(action.at, state.now);
  if (failed(at)) return at;
  if (!state.layout) {
    // The bombs are yet to be dealt, which from a damaged config might never end.
    const config = checkConfig(state.config);
    if (failed(config)) return config;
  }

  switch (action.type) {
    case 'reveal':
    case 'chord':
    case 'flag': {
      const cell = readBoardCell(action.cell, state.config);
      return failed(cell) ? cell : succeed({ type: action.type, cell: cell.right, at: at.right });
    }
    case 'cut':
      return Number.isInteger(action.wire)
        ? succeed({ type: 'cut', wire: action.wire + 0, at: at.right })
        : fail('invalid-action', 'A cut needs the number of its wire.');
    default:
      return succeed({ type: action.type, at: at.right });
  }
}
