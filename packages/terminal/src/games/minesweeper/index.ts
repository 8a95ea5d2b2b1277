import type { DuelView, View } from '@gridops/engine/minesweeper';
import { onePane, type Family, type GameDefinition } from '../definition';
import { customForm } from './custom-form';
import { DuelPane } from './duel';
import { MinesweeperPane } from './solo';

const family: Family = {
  title: 'Minesweeper',
  legend: [
    '⚑ flag   ✱ bomb   ◆ defused   ✗ wrong flag',
    'Click or Space opens, or chords on a number. Right click or f flags.',
    'Odds: ✓ safe   ! bomb   . under 10%   : under 25%   = under 50%   % more',
  ],
  customForm,
};

export const minesweeper: GameDefinition<View> = {
  family,
  createPanes: (game) => onePane(new MinesweeperPane(game)),
};

export const duel: GameDefinition<DuelView> = {
  family,
  createPanes: (game) => onePane(new DuelPane(game)),
};
