import { setups } from '../../src';
import type { SoloTypes } from '../../src/solitaire/game';
import { marks } from '../../src/solitaire/puzzle';
import type { Action, Ending } from '../../src/solitaire/state';
import { anyCell, cellOffBoard, cellsWhere, rotated } from './cells';
import type { Driver, Mover } from './driver';

/** Marks a few of the ship cells that are missing, or else takes away the ships that are wrong. */
const good: Mover<SoloTypes> = ({ timer, solution, marks: made }, pick, at) => {
  if (timer.since === null) return { type: 'resume', at };
  const wrong = cellsWhere(
    solution,
    (ship, cell) => ship !== (made[cell.row][cell.column] === 'ship'),
  );
  const missing = wrong.filter(({ row, column }) => solution[row][column]);
  return missing.length > 0
    ? { type: 'mark', cells: [pick(missing), pick(missing)], mark: 'ship', at }
    : { type: 'mark', cells: wrong, mark: pick(['water', 'unknown'] as const), at };
};

export const solitaire: Driver<SoloTypes, Ending> = {
  // Each replay and undo deals the puzzle again, so most are small.
  configs: [setups['solitaire-easy'].config, { width: 6 }, { width: 6, height: 9, grade: 'easy' }],
  events: { marked: ['cells', 'mark'], paused: ['at'], resumed: ['at'], ended: ['ending', 'at'] },
  endings: { cleared: good, resigned: (_state, _pick, at) => ({ type: 'resign', at }) },
  endingOf: ({ ending }) => ending,

  good,
  aimless: ({ solution, puzzle }, pick, at) =>
    pick<Action>([
      { type: pick(['pause', 'resume'] as const), at },
      {
        type: 'mark',
        cells: [anyCell(solution, pick), anyCell(solution, pick)],
        mark: pick(marks),
        at,
      },
      { type: 'mark', cells: [puzzle.clues.at(0) ?? anyCell(solution, pick)], mark: 'unknown', at },
    ]),
  illegal: ({ config, now, timer, solution }, pick) =>
    pick<Action>([
      {
        type: 'mark',
        cells: [anyCell(solution, pick), cellOffBoard(config, pick)],
        mark: 'ship',
        at: now,
      },
      { type: 'mark', cells: [], mark: 'water', at: now },
      { type: 'resign', at: now - 1 },
      timer.since === null
        ? { type: 'mark', cells: [anyCell(solution, pick)], mark: 'water', at: now }
        : { type: 'resume', at: now },
    ]),

  isMove: ({ events }) => events.some(({ type }) => type === 'marked' || type === 'ended'),
  withoutSecrets: (state) => ({ ...state, solution: [] }),
  withOtherSecrets: ({ before }) => ({ ...before, solution: rotated(before.solution) }),
};
