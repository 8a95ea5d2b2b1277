import { duel as rules, type DuelView } from '@gridops/engine/minesweeper';
import { contestWords } from '../wording/endings';
import { formatClock } from '../wording/formats';
import { mineRules } from '../wording/mines';
import type { GameDefinition } from './definition';
import { digging } from '../cell-to-move/digging';

export const duel: GameDefinition<DuelView> = {
  ...digging,
  rules,
  title: 'Duel',
  hasClock: true,

  howToPlay: ({ config }) => [
    'You each have a private copy of one board, which logic alone can clear. The first to clear it wins.',
    'Opening anything ends your turn and starts the other clock. Flags are free at any time.',
    'Striking a bomb or running out of time loses at once.',
    ...mineRules(config.board.maxPerCell).slice(1),
  ],

  coaching({ viewer, turn, sides }) {
    if (viewer === 'spectator') return 'You are watching. Both boards stay hidden until the end.';
    if (sides[viewer].percent === 100) return 'Cleared! They have one move to draw level.';
    if (turn !== viewer) return 'Their clock is running. You can plant flags meanwhile.';
    return sides.some(({ percent }) => percent === 100)
      ? 'They have cleared their board. Clear yours with this move, or lose.'
      : 'Open a safe cell to start their clock. A number with all its flags opens several.';
  },

  endWords: (view, subjectOf) =>
    contestWords(
      view,
      subjectOf,
      (player) =>
        `${view.sides[player].percent}% cleared, ${formatClock(view.clock.remaining[player])} left`,
    ),
};
