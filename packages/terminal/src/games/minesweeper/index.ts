import type { DuelView, View } from '@gridops/engine/minesweeper';
import { onePane, type GameDefinition } from '../definition';
import { DuelPane } from './duel';
import { MinesweeperPane } from './solo';

const legend = [
  '⚑ flag   ✱ bomb   ◆ defused   ✗ wrong flag',
  'Click or Space opens, or chords on a number. Right click or f flags.',
  'Odds: ✓ safe   ! bomb   . under 10%   : under 25%   = under 50%   % more',
];

export const minesweeper: GameDefinition<View> = {
  legend,
  createPanes: (game) => onePane(new MinesweeperPane(game)),
};

export const duel: GameDefinition<DuelView> = {
  legend,
  createPanes: (game) => onePane(new DuelPane(game)),
};
