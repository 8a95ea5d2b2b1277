import { cellName } from '../core/cell-names';
import type { Game, Transition } from '../core/game';
import { sameCell, type Cell } from '../core/grid';
import { guard } from '../core/guard';
import { readSeed } from '../core/random';
import { fail, failed, succeed, type Result } from '../core/result';
import { emptyStopwatch, timeReducer } from '../core/stopwatch';
import { viewText } from './board-text';
import { checkConfig, type Config, type Layout } from './config';
import { dealAround } from './dealing';
import { defusalPenalty, drawPuzzle, liveEnds } from './defusal';
import type { Ending, Event } from './events';
import {
  countSafeCells,
  coveredField,
  cycleFlag,
  dig,
  exposeAll,
  flagAll,
  markDefused,
  targetsOf,
} from './field';
import { figuresOf } from './figures';
import { soloMoves } from './legal-moves';
import { dealNoGuess } from './no-guess/dealing';
import { readAction } from './read-action';
import { markedMines } from './square';
import type { Action, Defusal, State, Status } from './state';
import { view, type View } from './view';

/**
 * Starts a game. The bombs are dealt at the first reveal, or at once for a no-guess board.
 *
 * @example
 * ```ts
 * const state = orThrow(create(presets.expert, 'any text is a seed'));
 * ```
 */
export function create(config: Config, seed: string): Result<State> {
  const full = checkConfig(config);
  if (failed(full)) return full;
  const normalSeed = readSeed(seed);
  if (failed(normalSeed)) return normalSeed;
  const board = full.right.noGuess ? dealNoGuess(full.right, normalSeed.right) : succeed(null);
  if (failed(board)) return board;

  const layout = board.right?.layout ?? full.right.layout ?? null;
  return succeed({
    config: full.right,
    seed: normalSeed.right,
    status: 'ready',
    layout,
    safeCells: layout ? countSafeCells(layout, full.right) : 0,
    start: board.right?.start ?? null,
    field: coveredField(full.right),
    kits: full.right.kits,
    defusal: null,
    clicks: 0,
    now: 0,
    timer: emptyStopwatch,
    ending: null,
    figures: null,
  });
}

/** The next state while a step builds it: a shallow copy, and the events so far. */
interface Draft {
  readonly state: { -readonly [Key in keyof State]: State[Key] };
  readonly events: Event[];
}

function emit({ state, events }: Draft, event: Event): void {
  events.push(event);
  state.timer = timeReducer(state.timer, event);
}

function end(
  draft: Draft,
  ending: Ending,
  exploded: readonly Cell[] = [],
  at = draft.state.now,
): void {
  const { state } = draft;
  for (const cell of exploded) emit(draft, { type: 'exploded', cell });
  emit(draft, { type: 'ended', ending, at });
  state.status = ending === 'cleared' ? 'won' : 'lost';
  state.ending = ending;
  state.defusal = null;

  const { layout, field } = state;
  if (!layout) return;
  state.figures = figuresOf(state.config, layout, field.board, state.timer.counted, state.clicks);
  state.field =
    ending === 'cleared'
      ? flagAll(field, layout, state.config.mines)
      : exposeAll(field, layout, exploded);
}

function winIfCleared(draft: Draft): void {
  if (draft.state.field.opened === draft.state.safeCells) end(draft, 'cleared');
}

function begin(draft: Draft, first: Cell): Layout {
  const { state } = draft;
  state.layout ??= dealAround(state.config, state.seed, first);
  state.safeCells = countSafeCells(state.layout, state.config);
  state.status = 'playing';
  emit(draft, { type: 'started', at: state.now });
  return state.layout;
}

function open(draft: Draft, cell: Cell, targets: readonly Cell[]): void {
  const { state } = draft;
  const layout = state.status === 'playing' && state.layout ? state.layout : begin(draft, cell);
  const { field, struck } = dig(state.config, state.field, layout, targets);
  const opened = field.opened - state.field.opened;
  state.field = field;
  if (opened > 0) emit(draft, { type: 'revealed', cell, opened });

  if (struck.length === 0) winIfCleared(draft);
  else if (struck.length > 1 || state.kits === 0) end(draft, 'exploded', struck);
  else {
    const puzzle = drawPuzzle(state.seed, state.config.kits - state.kits);
    state.defusal = { cell: struck[0], puzzle, cut: [], deadline: state.now + puzzle.allowed };
    state.status = 'defusing';
    emit(draft, { type: 'struck', cell: struck[0] });
  }
}

function click(draft: Draft, type: 'reveal' | 'chord' | 'flag', cell: Cell): Result<Draft> {
  const { state } = draft;
  state.clicks++;
  if (type === 'flag') {
    const field = cycleFlag(state.field, cell, state.config.maxPerCell);
    const flags = markedMines(field.board[cell.row][cell.column]);
    if (field !== state.field) emit(draft, { type: 'flagged', cell, flags });
    state.field = field;
    return succeed(draft);
  }
  const targets = targetsOf(state.config, state.field.board, type, cell);
  if (targets.length === 0) return succeed(draft);
  if (state.status === 'ready' && state.start && !sameCell(cell, state.start)) {
    return fail('not-now', `Start on the marked cell, ${cellName(state.start)}.`);
  }
  open(draft, cell, targets);
  return succeed(draft);
}

function cutWire(draft: Draft, defusal: Defusal, layout: Layout, wire: number): Result<Draft> {
  const { state } = draft;
  const { cell, puzzle } = defusal;
  if (wire < 0 || wire >= puzzle.wires) {
    return fail('invalid-action', `There is no such wire: this bomb has ${puzzle.wires}.`);
  }
  if (defusal.cut.includes(wire)) return fail('invalid-action', 'That wire is already cut.');

  const cut = [...defusal.cut, wire];
  emit(draft, { type: 'cut', wire });
  if (!liveEnds(puzzle).includes(wire)) end(draft, 'wrong-wire', [cell]);
  else if (cut.length < puzzle.live.length) state.defusal = { ...defusal, cut };
  else {
    state.field = markDefused(state.field, layout, cell);
    state.kits--;
    state.defusal = null;
    state.status = 'playing';
    emit(draft, { type: 'defused', cell, penalty: defusalPenalty });
    winIfCleared(draft);
  }
  return succeed(draft);
}

function notNow(status: Status, otherwise: string): Result<never> {
  if (status === 'paused') return fail('not-now', 'The game is paused.');
  return fail('not-now', status === 'defusing' ? 'Defuse the bomb first.' : otherwise);
}

function apply(draft: Draft, action: Action): Result<Draft> {
  const { state } = draft;
  const { status, defusal, layout } = state;
  switch (action.type) {
    case 'reveal':
    case 'chord':
    case 'flag':
      if (status !== 'ready' && status !== 'playing') return notNow(status, 'The game is over.');
      return click(draft, action.type, action.cell);
    case 'cut':
      if (!defusal || !layout) return notNow(status, 'There is no bomb to defuse.');
      return cutWire(draft, defusal, layout, action.wire);
    case 'pause':
      if (status !== 'playing') return notNow(status, 'The timer has not started.');
      state.status = 'paused';
      emit(draft, { type: 'paused', at: state.now });
      break;
    case 'resume':
      if (status !== 'paused') return fail('not-now', 'The game is not paused.');
      state.status = 'playing';
      emit(draft, { type: 'resumed', at: state.now });
      break;
    case 'resign':
      end(draft, 'resigned');
      break;
    case 'tick':
  }
  return succeed(draft);
}

function play(state: State, action: Action): Result<Transition<State, Event>> {
  const checked = readAction(state, action);
  if (failed(checked)) return checked;

  const draft: Draft = { state: { ...state }, events: [] };
  draft.state.now = checked.right.at;
  if (state.defusal && draft.state.now >= state.defusal.deadline) {
    end(draft, 'too-slow', [state.defusal.cell], state.defusal.deadline);
    return succeed(draft);
  }
  return apply(draft, checked.right);
}

/**
 * Applies an action. A click with nothing to do, such as a reveal on a flag, succeeds with no events.
 *
 * @example
 * ```ts
 * const next = step(state, { type: 'reveal', cell: { row: 4, column: 4 }, at: 0 });
 * ```
 */
export function step(state: State, action: Action): Result<Transition<State, Event>> {
  return guard('state', () => play(state, action));
}

/** The types of solo Minesweeper, for a `Game` or a `Match`. */
export interface SoloTypes {
  readonly config: Config;
  readonly state: State;
  readonly action: Action;
  readonly event: Event;
  readonly view: View;
}

/** Solo Minesweeper as a `Game`. */
export const solo: Game<SoloTypes> = {
  name: 'minesweeper',
  players: 1,
  timed: true,
  create,
  readAction,
  step,
  view,
  legalMoves: soloMoves,
  toText: viewText,
  isFollowUp: ({ type }) => type === 'cut' || type === 'pause' || type === 'resume',
  isPause: ({ type }) => type === 'pause',
};
