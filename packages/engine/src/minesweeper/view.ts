import { soloWaitingFor, type GameView, type Player } from '../core/game';
import type { Cell, Grid } from '../core/grid';
import type { Stopwatch } from '../core/stopwatch';
import { rulesOf, type Rules } from './config';
import type { Ending } from './events';
import type { Figures } from './figures';
import { coveredBoard, type Square } from './square';
import type { Defusal, State, Status } from './state';

/** What a player, or anyone watching, may see of a game. */
export interface View extends GameView {
  readonly game: 'minesweeper';
  readonly config: Rules;
  readonly status: Status;
  /** Player 0, until the game is over. */
  readonly waitingFor: readonly Player[];
  /** All covered during a pause. A row that a move did not change is the same array as before. */
  readonly board: Grid<Square>;
  /** On a no-guess board, the cell that must be revealed first. */
  readonly start: Cell | null;
  /** Bombs, less flags, less defused bombs. It may go negative. */
  readonly minesLeft: number;
  readonly kits: number;
  /** Read it with `elapsed`. */
  readonly timer: Stopwatch;
  readonly defusal: Defusal | null;
  readonly deadline: number | null;
  readonly ending: Ending | null;
  /** Known at the end, if a board was dealt. */
  readonly figures: Figures | null;
  /** For a win, the time in milliseconds. */
  readonly score: number | null;
}

/** What may be seen of a game. It takes constant time, as it shares the state's rows. */
export function view(state: State): View {
  const { config, status, field, defusal, timer } = state;
  const over = state.ending !== null;
  return {
    game: 'minesweeper',
    config: rulesOf(config),
    status,
    over,
    waitingFor: soloWaitingFor(over),
    board: status === 'paused' ? coveredBoard(config) : field.board,
    start: state.start,
    minesLeft: config.mines - field.marked,
    kits: state.kits,
    timer,
    defusal,
    deadline: defusal?.deadline ?? null,
    ending: state.ending,
    figures: state.figures,
    seed: over ? state.seed : null,
    score: status === 'won' ? timer.counted : null,
  };
}
