import { opponentOf, setups, type Cell, type Player } from '../../src';
import type { DuelTypes } from '../../src/minesweeper/duel';
import type { DuelAction, DuelOutcome, DuelState } from '../../src/minesweeper/duel/state';
import { anyCell, cellOffBoard } from './cells';
import type { Driver, Mover, Pick } from './driver';
import { aimlessClick, clickToOpen, closedCells, holes, isClosed, otherLayout } from './mines';

const players = [0, 1] as const;

const onTurn = ({ clock }: DuelState): Player => clock.running ?? 0;

/** The player on turn opens the cell chosen for them. */
function opening(choose: (state: DuelState, player: Player, pick: Pick) => Cell): Mover<DuelTypes> {
  return (state, pick, at) => {
    const player = onTurn(state);
    return { ...clickToOpen(state.fields[player].board, choose(state, player, pick)), player, at };
  };
}

const safeCells = ({ fields, layout }: DuelState, player: Player): Cell[] =>
  closedCells(fields[player].board, layout, 'nothing');

const good = opening((state, player, pick) => pick(safeCells(state, player)));

export const duel: Driver<DuelTypes, DuelOutcome['reason']> = {
  configs: [
    setups.duel.config,
    { board: setups.extreme.config, clock: { initial: 9000, increment: 100 } },
    { board: { width: 5, height: 5, mines: 5 }, first: 1 },
    { board: { width: 6, height: 6, mines: 7 }, computer: 'easy' },
    { board: { width: 5, height: 4, mines: 5, maxPerCell: 2 } },
    { board: { width: 6, height: 6, mines: 6, neighbourhood: 'hex', holes } },
    { board: { width: 6, height: 5, mines: 5, wrap: true } },
  ],
  events: { moved: ['player'], detonated: ['player'], decided: ['outcome'] },
  endings: {
    cleared: good,
    // Players who open their cells in the same order tend to finish in the same round.
    'time-left': opening((state, player) => safeCells(state, player)[0]),
    exploded: opening(({ fields, layout }, player, pick) =>
      pick(closedCells(fields[player].board, layout, 'bomb')),
    ),
    timeout: (state, pick) => {
      const at = state.clock.since + state.clock.remaining[onTurn(state)] + pick([-1, 0, 1]);
      return pick<DuelAction>([{ type: 'tick', at }, good(state, pick, at)]);
    },
    resigned: (_, pick, at) => ({ type: 'resign', player: pick(players), at }),
    forfeited: (_, pick, at) => ({ type: 'forfeit', player: pick(players), at }),
  },
  endingOf: ({ outcome }) => outcome?.reason ?? null,

  good,
  aimless: ({ fields, layout }, pick, at) => {
    const player = pick(players);
    const click = { ...aimlessClick(fields[player].board, layout, pick), player, at };
    return pick<DuelAction>([click, click, click, { type: 'tick', at }]);
  },
  illegal: (state, pick) => {
    const { config, layout, now } = state;
    const player = onTurn(state);
    return pick<DuelAction>([
      { type: 'flag', cell: cellOffBoard(config.board, pick), player, at: now },
      { type: 'reveal', cell: anyCell(layout, pick), player: opponentOf(player), at: now },
      { type: 'tick', at: now - 1 },
    ]);
  },

  isMove: ({ before, action, events, after }) => {
    if (after.outcome?.reason === 'timeout') return false;
    if (action.type !== 'flag' || events.length > 0)
      return action.type !== 'tick' && events.length > 0;
    // A flag makes no event, since the opponent would hear it.
    const { board, opened } = before.fields[action.player];
    return opened < before.safeCells && isClosed(board[action.cell.row][action.cell.column]);
  },
  withoutSecrets: (state, viewer) => {
    const fieldOf = (player: Player) =>
      player === viewer ? state.fields[player] : { ...state.fields[player], board: [], marked: 99 };
    // That a player has cleared the board is public. How many cells that takes is not.
    const cleared = state.fields.some(({ opened }) => opened === state.safeCells);
    const safeCells = cleared ? state.safeCells : 9999;
    return { ...state, layout: [[9]], safeCells, fields: [fieldOf(0), fieldOf(1)] };
  },
  withOtherSecrets: ({ before, after: { layout, fields } }) =>
    // A cleared board has every bomb flagged, which leaves no other layout.
    fields.some(({ opened }) => opened === before.safeCells)
      ? before
      : {
          ...before,
          layout: otherLayout(before.config.board, layout, [fields[0].board, fields[1].board]),
        },
};
