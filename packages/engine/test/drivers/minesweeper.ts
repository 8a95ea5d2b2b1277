import { setups } from '../../src';
import { liveEnds } from '../../src/minesweeper/defusal';
import type { Ending } from '../../src/minesweeper/events';
import type { SoloTypes } from '../../src/minesweeper/game';
import type { Action, Defusal } from '../../src/minesweeper/state';
import { cellOffBoard } from './cells';
import type { Driver, Mover } from './driver';
import {
  aimlessClick,
  anySquare,
  clickToOpen,
  closedCells,
  cubeCorners,
  holes,
  otherLayout,
} from './mines';

type Play = Mover<SoloTypes>;

function uncutWires({ puzzle, cut }: Defusal, kind: 'live' | 'dead'): number[] {
  const live = liveEnds(puzzle);
  return [...Array(puzzle.wires).keys()].filter(
    (wire) => !cut.includes(wire) && live.includes(wire) === (kind === 'live'),
  );
}

const good: Play = ({ status, defusal, start, layout, field: { board } }, pick, at) => {
  if (status === 'paused') return { type: 'resume', at };
  if (defusal) return { type: 'cut', wire: pick(uncutWires(defusal, 'live')), at };
  const safe = layout ? pick(closedCells(board, layout, 'nothing')) : anySquare(board, pick);
  return { ...clickToOpen(board, status === 'ready' ? (start ?? safe) : safe), at };
};

const strikeBomb: Play = (state, pick, at) => {
  const { status, layout, field } = state;
  const bomb = status === 'playing' && layout && pick(closedCells(field.board, layout, 'bomb'));
  return bomb ? { ...clickToOpen(field.board, bomb), at } : good(state, pick, at);
};

export const minesweeper: Driver<SoloTypes, Ending> = {
  configs: [
    setups.beginner.config,
    setups.extreme.config,
    { width: 4, height: 4, mines: 3, kits: 2, firstClick: 'unprotected' },
    { width: 5, height: 4, mines: 9, maxPerCell: 3, kits: 1, firstClick: 'safe' },
    { width: 6, height: 6, mines: 7, noGuess: true },
    { width: 7, height: 6, mines: 7, kits: 1, neighbourhood: 'hex', wrap: true, noGuess: true },
    { width: 6, height: 5, mines: 8, maxPerCell: 2, kits: 1, neighbourhood: 'knight', holes },
    { width: 4, height: 2, mines: 2, kits: 1, firstClick: 'safe', links: cubeCorners },
    {
      width: 4,
      height: 3,
      mines: 3,
      kits: 3,
      layout: [
        [0, 1, 0, 0],
        [0, 0, 0, 1],
        [1, 0, 0, 0],
      ],
    },
  ],
  events: {
    started: ['at'],
    paused: ['at'],
    resumed: ['at'],
    revealed: ['cell', 'opened'],
    flagged: ['cell', 'flags'],
    struck: ['cell'],
    cut: ['wire'],
    defused: ['cell', 'penalty'],
    exploded: ['cell'],
    ended: ['ending', 'at'],
  },
  endings: {
    cleared: good,
    exploded: strikeBomb,
    'wrong-wire': (state, pick, at) =>
      state.defusal
        ? { type: 'cut', wire: pick(uncutWires(state.defusal, 'dead')), at }
        : strikeBomb(state, pick, at),
    'too-slow': (state, pick, at) =>
      state.defusal
        ? { type: pick(['tick', 'resign'] as const), at: state.defusal.deadline + pick([-1, 0, 1]) }
        : strikeBomb(state, pick, at),
    resigned: (_state, _pick, at) => ({ type: 'resign', at }),
  },
  endingOf: ({ ending }) => ending,

  good,
  aimless: (state, pick, at) => {
    const { layout, field, kits } = state;
    const other = pick<Action>([
      { type: pick(['pause', 'pause', 'resume', 'tick'] as const), at },
      kits > 0 ? strikeBomb(state, pick, at) : { type: 'cut', wire: 0, at },
    ]);
    if (!layout) return pick([other, { type: 'flag', cell: anySquare(field.board, pick), at }]);
    return pick([other, { ...aimlessClick(field.board, layout, pick), at }]);
  },
  illegal: ({ config, now, status, field, defusal }, pick) =>
    pick<Action>([
      {
        type: 'reveal',
        cell: pick([cellOffBoard(config, pick), ...(config.holes ?? [])]),
        at: now,
      },
      { type: 'tick', at: now - 1 },
      {
        type: 'cut',
        wire: defusal ? pick([-1, defusal.puzzle.wires, ...defusal.cut]) : 0,
        at: now,
      },
      status === 'paused' || status === 'defusing'
        ? { type: 'reveal', cell: anySquare(field.board, pick), at: now }
        : { type: 'resume', at: now },
    ]),

  // Cuts belong to the click that struck the bomb, and so does whatever came too late to defuse it.
  isMove: ({ action, events, after }) =>
    after.ending !== 'too-slow' &&
    (action.type === 'resign' || ('cell' in action && events.length > 0)),
  withoutSecrets: (state) => ({
    ...state,
    config: { ...state.config, layout: [[9]] },
    layout: [[9]],
    safeCells: -1,
    field: state.status === 'paused' ? { ...state.field, board: [] } : state.field,
  }),
  withOtherSecrets: ({ before, after: { layout, field, defusal } }) => ({
    ...before,
    layout: layout && otherLayout(before.config, layout, [field.board], defusal?.cell),
  }),
};
