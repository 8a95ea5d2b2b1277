import type { AnyView, Cell, Grid, Move, Setup } from '@gridops/engine';
import * as ships from '@gridops/engine/battleship';
import * as mines from '@gridops/engine/minesweeper';
import * as puzzles from '@gridops/engine/solitaire';

/** What the bots' protocol needs to know of one game. */
interface BotGame<View extends AnyView> {
  /** The evidence, in the form that the solvers take. */
  positionOf(view: View): object;
  /** How many cells complete the turn. */
  shots(view: View): number;
  /** Whether an answer may name more, to be played for as long as the turn lasts. */
  readonly takesMore: boolean;
  /** What naming a cell does. */
  moveAt(cell: Cell): Move;
  /** The only move that the rules allow, which a bot is not asked for. */
  forcedMove?(view: View): Move | null;
  /** The move that must come before any other, made for a bot that leaves it out. */
  preparation?(view: View): Move | null;
  /** How many bombs or ships each cell holds, from the view of a finished game. */
  layoutOf(view: View): Grid<number>;
}

function bombsUnder(square: mines.Square): number {
  if ('mines' in square) return square.mines;
  // At the end, a flag that is not shown to be wrong is right.
  return square.kind === 'flag' ? square.flags : 0;
}

const digging: BotGame<mines.View | mines.DuelView> = {
  positionOf: mines.toPosition,
  shots: () => 1,
  takesMore: true,
  moveAt: (cell) => ({ type: 'reveal', cell }),
  forcedMove: (view) =>
    view.status === 'ready' && view.start ? { type: 'reveal', cell: view.start } : null,
  layoutOf: (view) => mines.ownBoard(view).board.map((squares) => squares.map(bombsUnder)),
};

const firing: BotGame<ships.View> = {
  positionOf: ships.toPosition,
  shots(view) {
    const { salvo, aimed } = ships.targetOf(view);
    return salvo - aimed.length;
  },
  takesMore: false,
  moveAt: (cell) => ({ type: 'fire', cell }),
  preparation: ({ status }) => (status === 'placing' ? { type: 'place' } : null),
  layoutOf(view) {
    const { marks, fleet } = ships.targetOf(view);
    const layout = marks.map((line) => line.map(() => 0));
    for (const { row, column } of fleet?.flatMap(({ cells }) => cells) ?? [])
      layout[row][column] = 1;
    return layout;
  },
};

const marking: BotGame<puzzles.View> = {
  positionOf: puzzles.toPosition,
  shots: () => 1,
  takesMore: true,
  moveAt: (cell) => ({ type: 'mark', cells: [cell], mark: 'ship' }),
  layoutOf: ({ squares }) => squares.map((line) => line.map(({ mark }) => Number(mark === 'ship'))),
};

// Apart from the screens' table of games, so that no screen bundles it.
const games: { readonly [View in AnyView as View['game']]: BotGame<View> } = {
  minesweeper: digging,
  duel: digging,
  battleship: firing,
  versus: firing,
  solitaire: marking,
};

export const botGameOf = ({ game }: Pick<Setup, 'game'>): BotGame<AnyView> => games[game];
