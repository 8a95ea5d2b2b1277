import { timeoutAt, type ChessClock } from '../../core/chess-clock';
import { asViewer, verdictFor, type Verdict } from '../../core/contest';
import type { GameView, Pair, Player, Viewer } from '../../core/game';
import type { Grid } from '../../core/grid';
import type { Rules } from '../config';
import { coveredBoard, type Square } from '../square';
import type { DuelRules } from './config';
import type { DuelOutcome, DuelState } from './state';

/** One player's side of a duel. */
export interface DuelSide {
  /** Whether the viewer may see this board. Until the end, only its own player may. */
  readonly visible: boolean;
  /** All covered where it is not visible. */
  readonly board: Grid<Square>;
  /** Bombs less flags; just the bombs where the board is not visible. */
  readonly minesLeft: number;
  /** How much is cleared, from 0 to 100. */
  readonly percent: number;
}

/** What one viewer may see of a duel. */
export interface DuelView extends GameView {
  readonly game: 'duel';
  readonly config: DuelRules;
  readonly viewer: Viewer;
  readonly status: 'playing' | Verdict;
  readonly first: Player;
  /** Whose move it is, or `null` at the end. */
  readonly turn: Player | null;
  /** The players whom the game is waiting for. */
  readonly waitingFor: readonly Player[];
  readonly sides: Pair<DuelSide>;
  /** Read it with `timeLeft`. */
  readonly clock: ChessClock;
  readonly deadline: number | null;
  readonly outcome: DuelOutcome | null;
  readonly score: null;
}

/**
 * With several bombs a cell the number of safe cells is a secret, which a true percentage would give
 * away. So progress is measured against the number that the rules lead one to expect.
 */
function expectedSafeCells({ width, height, mines, maxPerCell, holes = [] }: Rules): number {
  let expected = width * height - holes.length;
  const slots = expected * maxPerCell;
  for (let slot = 0; slot < maxPerCell; slot++) expected *= 1 - mines / (slots - slot);
  return Math.max(Math.round(expected), 1);
}

const hiddenBoards = /* @__PURE__ */ new WeakMap<Rules, Grid<Square>>();

/** The same grid throughout a duel, so that screens and sockets can tell that it has not changed. */
function hiddenBoard(rules: Rules): Grid<Square> {
  const board = hiddenBoards.get(rules) ?? coveredBoard(rules);
  hiddenBoards.set(rules, board);
  return board;
}

export function view(state: DuelState, asked?: Viewer): DuelView {
  const { config, clock, outcome } = state;
  const viewer = asViewer(asked);

  const sideOf = (player: Player): DuelSide => {
    const { board, opened, marked } = state.fields[player];
    const share = Math.floor((100 * opened) / expectedSafeCells(config.board));
    const percent = opened === state.safeCells ? 100 : Math.min(share, 99);
    return player === viewer || outcome
      ? { visible: true, board, minesLeft: config.board.mines - marked, percent }
      : {
          visible: false,
          board: hiddenBoard(config.board),
          minesLeft: config.board.mines,
          percent,
        };
  };

  return {
    game: 'duel',
    config,
    viewer,
    status: outcome ? verdictFor(viewer, outcome) : 'playing',
    over: outcome !== null,
    first: state.first,
    turn: clock.running,
    waitingFor: clock.running === null ? [] : [clock.running],
    sides: [sideOf(0), sideOf(1)],
    clock,
    deadline: timeoutAt(clock),
    outcome,
    seed: outcome ? state.seed : null,
    score: null,
  };
}
