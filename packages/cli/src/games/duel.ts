import { setups, timeLeft, type minesweeper as mines } from '@gridops/engine';
import { formatClock } from '@gridops/table';
import { gauges } from '../print/gauges';
import { sideBySide } from '../print/grid';
import { drawMinefield } from '../print/minefield';
import type { CliGame } from './definition';
import { digging } from './digging';
import { minesweeper } from './minesweeper';

/** The board that both players of a duel get. */
function boardOf({ board = setups.duel.config.board }: mines.DuelConfig): mines.Config {
  return { ...board, noGuess: true };
}

export const duel: CliGame<mines.DuelView> = {
  ...digging,
  dealer: (config, options) => minesweeper.dealer(boardOf(config), options),
  botTask: (config) => minesweeper.botTask(boardOf(config)),

  draw(view, names, now) {
    const [own, other] = ([0, 1] as const).map((player) => {
      const { visible, board, percent } = view.sides[player];
      const clock = view.over ? view.clock.remaining[player] : timeLeft(view.clock, player, now);
      const heading = `${names[player]}: ${formatClock(clock)}, ${percent}% cleared`;
      return [heading, ...(visible ? drawMinefield(board, view.config.board) : [])];
    });
    if (view.over) return sideBySide(own, other);
    return [...other, ...own, ...gauges(['Bombs left', view.sides[0].minesLeft])];
  },
};
