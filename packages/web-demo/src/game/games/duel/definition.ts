import { formatTimeControl } from '@gridops/table';
import { lazyBoards } from '../../../kit/lazy';
import type { GameDefinition } from '../definition';
import { minesweeper } from '../minesweeper/definition';

/** Minesweeper for two, on a chess clock. */
export const duel: GameDefinition<'duel'> = {
  Boards: lazyBoards(async () => (await import('./DuelBoards')).DuelBoards),
  ReviewBoards: lazyBoards(async () => (await import('./ReviewBoards')).ReviewBoards),
  extent: ({ config }) => config.board,
  controls: minesweeper.controls,
  feedback(event, snapshot) {
    if (event.type === 'detonated') return { cue: 'explosion' };
    if (event.type === 'moved') return event.player === snapshot.viewer ? { cue: 'dig' } : null;
    return minesweeper.feedback(event, snapshot);
  },
  resignWarning: 'The duel ends as a loss. The clock runs on while you decide.',
  pausable: false,
  assisted: false,
  summary: ({ config: { board, clock } }) =>
    `${board.width}×${board.height}, ${board.mines} bombs, clock ${formatTimeControl(clock)}`,
};
