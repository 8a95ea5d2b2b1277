import type { Game, Transition, Unstamped } from '../core/game';
import { filledGrid, GridDraft, sameCell, type Cell } from '../core/grid';
import { guard } from '../core/guard';
import { readSeed } from '../core/random';
import { fail, failed, succeed, type Result } from '../core/result';
import { timeReducer } from '../core/stopwatch';
import { toText } from './board-text';
import { checkConfig, type Config } from './config';
import { deal } from './generate';
import { markOf, marks, type Mark } from './puzzle';
import { readAction } from './read-action';
import type { Action, Ending, Event, State } from './state';
import { view, type View } from './view';

type PuzzleTransition = Transition<State, Event>;

/**
 * Deals a puzzle, and starts its timer at the time 0.
 *
 * @example
 * ```ts
 * const state = orThrow(create(presets.solitaire, 'any text is a seed'));
 * ```
 */
export function create(config: Config, seed: string): Result<State> {
  const rules = checkConfig(config);
  if (failed(rules)) return rules;
  const normalSeed = readSeed(seed);
  if (failed(normalSeed)) return normalSeed;
  const dealt = deal(rules.right, normalSeed.right);
  if (failed(dealt)) return dealt;

  const { puzzle, solution } = dealt.right;
  const draft = new GridDraft<Mark>(filledGrid(rules.right, 'unknown'));
  for (const clue of puzzle.clues) draft.set(clue, markOf(clue.piece));
  return succeed({
    config: rules.right,
    seed: normalSeed.right,
    puzzle,
    solution,
    marks: draft.grid,
    now: 0,
    timer: { counted: 0, since: 0 },
    ending: null,
  });
}

function emit({ state, events }: PuzzleTransition, event: Event): PuzzleTransition {
  return {
    state: { ...state, timer: timeReducer(state.timer, event) },
    events: [...events, event],
  };
}

function end({ state, events }: PuzzleTransition, ending: Ending): PuzzleTransition {
  const solved = state.solution.map((row) => row.map((ship): Mark => (ship ? 'ship' : 'water')));
  return emit(
    { state: { ...state, ending, marks: solved }, events },
    { type: 'ended', ending, at: state.now },
  );
}

/** Water need not be marked. */
const isSolved = ({ solution, marks: made }: State): boolean =>
  solution.every((ships, row) =>
    ships.every((ship, column) => ship === (made[row][column] === 'ship')),
  );

function markCells(before: State, named: readonly Cell[], mark: Mark): PuzzleTransition {
  const draft = new GridDraft(before.marks);
  const cells: Cell[] = [];
  for (const cell of named) {
    if (draft.grid[cell.row][cell.column] === mark) continue;
    if (before.puzzle.clues.some((clue) => sameCell(clue, cell))) continue;
    draft.set(cell, mark);
    cells.push(cell);
  }
  if (cells.length === 0) return { state: before, events: [] };
  const state = { ...before, marks: draft.grid };
  const marked: PuzzleTransition = { state, events: [{ type: 'marked', cells, mark }] };
  return isSolved(state) ? end(marked, 'cleared') : marked;
}

function play(before: State, unchecked: Action): Result<PuzzleTransition> {
  const checked = readAction(before, unchecked);
  if (failed(checked)) return checked;
  const action = checked.right;
  const { at } = action;
  const start: PuzzleTransition = { state: { ...before, now: at }, events: [] };
  if (action.type === 'resign') return succeed(end(start, 'resigned'));

  const isPaused = before.timer.since === null;
  if (isPaused !== (action.type === 'resume'))
    return fail('not-now', isPaused ? 'The game is paused.' : 'The game is not paused.');
  if (action.type === 'mark') return succeed(markCells(start.state, action.cells, action.mark));
  return succeed(emit(start, { type: isPaused ? 'resumed' : 'paused', at }));
}

/**
 * Applies an action. A wrong mark is accepted like a right one. The game is won when the cells
 * marked as ship are exactly the fleet's.
 *
 * @example
 * ```ts
 * const next = step(state, { type: 'mark', cells: [{ row: 0, column: 3 }], mark: 'water', at: 900 });
 * ```
 */
export function step(state: State, action: Action): Result<Transition<State, Event>> {
  return guard('state', () => play(state, action));
}

/** The moves that would change the game, one cell at a time. Any of one mark may be made together. */
export function legalMoves({ status, squares }: View): Unstamped<Action>[] {
  if (status !== 'playing') return status === 'paused' ? [{ type: 'resume' }] : [];
  return squares.flatMap((line, row) =>
    line.flatMap((square, column) =>
      marks
        .filter((mark) => !square.given && mark !== square.mark)
        .map((mark) => ({ type: 'mark' as const, cells: [{ row, column }], mark })),
    ),
  );
}

/** The types of solitaire, for a `Game` or a `Match`. */
export interface SoloTypes {
  readonly config: Config;
  readonly state: State;
  readonly action: Action;
  readonly event: Event;
  readonly view: View;
}

/** Solitaire as a `Game`. */
export const solo: Game<SoloTypes> = {
  name: 'solitaire',
  players: 1,
  timed: true,
  create,
  readAction: (state, action) => guard('state', () => readAction(state, action)),
  step,
  view,
  legalMoves,
  toText,
  isFollowUp: ({ type }) => type === 'pause' || type === 'resume',
  isPause: ({ type }) => type === 'pause',
};
