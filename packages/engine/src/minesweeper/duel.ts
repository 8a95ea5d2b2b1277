import { checkAction, readPlayer, readTime } from '../core/actions';
import { timeoutAt, pressClock } from '../core/chess-clock';
import { firstPlayer, leader } from '../core/contest';
import { opponentOf, withPlayer, type Game, type Player, type Transition } from '../core/game';
import type { Cell } from '../core/grid';
import { guard } from '../core/guard';
import { readSeed } from '../core/random';
import { readBoardCell } from '../core/read-shape';
import { fail, failed, succeed, type Result } from '../core/result';
import { viewText } from './board-text';
import { cycleFlag, dig, exposeAll, flagAll, targetsOf, type Field } from './field';
import { duelMoves } from './legal-moves';
import { checkDuelConfig, type DuelConfig } from './duel/config';
import { dealOpened } from './duel/dealing';
import type { DuelAction, DuelEvent, DuelOutcome, DuelState } from './duel/state';
import { view, type DuelView } from './duel/view';

type DuelTransition = Transition<DuelState, DuelEvent>;

function create(config: DuelConfig, seed: string): Result<DuelState> {
  const rules = checkDuelConfig(config);
  if (failed(rules)) return rules;
  const normalSeed = readSeed(seed);
  if (failed(normalSeed)) return normalSeed;
  const board = dealOpened(rules.right.board, normalSeed.right);
  if (failed(board)) return board;

  const { layout, safeCells, field } = board.right;
  const first = firstPlayer(rules.right, normalSeed.right);
  const { initial } = rules.right.clock;
  return succeed({
    config: rules.right,
    seed: normalSeed.right,
    layout,
    safeCells,
    fields: [field, field],
    first,
    clock: { remaining: [initial, initial], running: first, since: 0 },
    now: 0,
    outcome: null,
  });
}

function hasCleared(state: DuelState, player: Player): boolean {
  return state.fields[player].opened === state.safeCells;
}

function decide({ state, events }: DuelTransition, outcome: DuelOutcome): DuelTransition {
  const expose = (field: Field): Field => exposeAll(field, state.layout, []);
  const clock = pressClock(state.clock, state.now, 0, null);
  return {
    state: { ...state, fields: [expose(state.fields[0]), expose(state.fields[1])], clock, outcome },
    events: [...events, { type: 'decided', outcome }],
  };
}

function lose(step: DuelTransition, player: Player, reason: DuelOutcome['reason']): DuelTransition {
  return decide(step, { winner: opponentOf(player), reason });
}

/** A clear counts only once the second player has had as many turns. */
function endTurn(before: DuelState, player: Player): DuelTransition {
  const clock = pressClock(
    before.clock,
    before.now,
    before.config.clock.increment,
    opponentOf(player),
  );
  const step: DuelTransition = { state: { ...before, clock }, events: [{ type: 'moved', player }] };
  const clearers = ([0, 1] as const).filter((side) => hasCleared(before, side));
  if (player === before.first || clearers.length === 0) return step;
  return clearers.length === 1
    ? decide(step, { winner: clearers[0], reason: 'cleared' })
    : decide(step, { winner: leader(...clock.remaining), reason: 'time-left' });
}

function click(
  state: DuelState,
  type: 'reveal' | 'chord' | 'flag',
  player: Player,
  cell: Cell,
): Result<DuelTransition> {
  const { layout, config } = state;
  const withField = (field: Field): DuelState => ({
    ...state,
    fields: withPlayer(state.fields, player, field),
  });
  const own = state.fields[player];
  if (type === 'flag') {
    const field = hasCleared(state, player) ? own : cycleFlag(own, cell, config.board.maxPerCell);
    return succeed({ state: withField(field), events: [] });
  }
  if (state.clock.running !== player) return fail('not-your-turn', 'It is not your turn.');
  const targets = targetsOf(config.board, own.board, type, cell);
  if (targets.length === 0) return succeed({ state, events: [] });

  const { field, struck } = dig(config.board, own, layout, targets);
  if (struck.length > 0) {
    const wrecked = withField(exposeAll(field, layout, struck));
    return succeed(
      lose({ state: wrecked, events: [{ type: 'detonated', player }] }, player, 'exploded'),
    );
  }
  const cleared = field.opened === state.safeCells;
  return succeed(
    endTurn(withField(cleared ? flagAll(field, layout, config.board.mines) : field), player),
  );
}

const actionTypes = ['reveal', 'chord', 'flag', 'resign', 'forfeit', 'tick'];

function readAction(state: DuelState, action: DuelAction): Result<DuelAction> {
  const known = checkAction(action, actionTypes, state.outcome !== null);
  if (failed(known)) return known;
  const at = readTime(action.at, state.now);
  if (failed(at)) return at;
  if (action.type === 'tick') return succeed({ type: 'tick', at: at.right });
  const player = readPlayer(action.player);
  if (failed(player)) return player;

  const stamps = { player: player.right, at: at.right };
  switch (action.type) {
    case 'resign':
    case 'forfeit':
      return succeed({ type: action.type, ...stamps });
    default: {
      const cell = readBoardCell(action.cell, state.config.board);
      return failed(cell) ? cell : succeed({ type: action.type, cell: cell.right, ...stamps });
    }
  }
}

/**
 * A duel begins at 0. No clock runs this long, so a first action this late was stamped by `Date.now()`,
 * and the duel begins with it.
 */
const earliestDate = 1e12;

function step(before: DuelState, unchecked: DuelAction): Result<DuelTransition> {
  const checked = readAction(before, unchecked);
  if (failed(checked)) return checked;
  const action = checked.right;

  const isFirstByDate = before.now === 0 && action.at >= earliestDate;
  const clock = isFirstByDate ? { ...before.clock, since: action.at } : before.clock;
  const state = { ...before, clock, now: action.at };
  const idle: DuelTransition = { state, events: [] };
  const { running } = state.clock;
  if (running !== null && state.now >= (timeoutAt(state.clock) ?? Infinity)) {
    return succeed(lose(idle, running, 'timeout'));
  }
  switch (action.type) {
    case 'tick':
      return succeed(idle);
    case 'resign':
      return succeed(lose(idle, action.player, 'resigned'));
    case 'forfeit':
      return succeed(lose(idle, action.player, 'forfeited'));
    default:
      return click(state, action.type, action.player, action.cell);
  }
}

/** The types of the duel, for a `Game` or a `Match`. */
export interface DuelTypes {
  readonly config: DuelConfig;
  readonly state: DuelState;
  readonly action: DuelAction;
  readonly event: DuelEvent;
  readonly view: DuelView;
}

/**
 * Two players take turns on private copies of one no-guess board, against a chess clock. The clock
 * starts at 0 or, if actions are stamped by `Date.now()`, at the first: send a `tick` to start it.
 *
 * @example
 * ```ts
 * const state = orThrow(duel.create({ board: presets.beginner, clock: timeControls['1+1'] }, 'final'));
 * const { turn, sides } = duel.view(state, 0);
 * ```
 */
export const duel: Game<DuelTypes> = {
  name: 'duel',
  players: 2,
  timed: true,
  create,
  readAction: (state, action) => guard('state', () => readAction(state, action)),
  step: (state, action) => guard('state', () => step(state, action)),
  view,
  legalMoves: duelMoves,
  toText: viewText,
};
