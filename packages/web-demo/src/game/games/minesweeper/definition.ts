import { leastFlood } from '@gridops/board/drawing';
import { cellName } from '@gridops/engine';
import { plural } from '@gridops/table';
import { lazyUntilPlay } from '../../../kit/lazy';
import type { GameDefinition } from '../definition';
import { MinesweeperBoards } from './MinesweeperBoards';

export const minesweeper: GameDefinition<'minesweeper'> = {
  Boards: MinesweeperBoards,
  extent: ({ config }) => config,
  cellsKey: 'board',
  controls: [
    ['Dig', 'Click or tap', 'Enter'],
    ['Flag', 'Right-click or hold', 'F'],
    ['Chord', 'Click a number', 'Enter'],
    ['Zoom', 'Pinch, or Ctrl and wheel', ''],
  ],
  feedback(event) {
    switch (event.type) {
      case 'revealed':
        return {
          cue: event.opened >= leastFlood ? 'flood' : 'dig',
          words: `${cellName(event.cell)}: ${plural(event.opened, 'cell')} opened.`,
        };
      case 'flagged':
        return {
          cue: event.flags > 0 ? 'flag' : 'unflag',
          words: `${cellName(event.cell)}: ${plural(event.flags, 'flag')}.`,
        };
      case 'struck':
        return { cue: 'alarm' };
      case 'cut':
        return { cue: 'snip' };
      case 'defused':
        return { cue: 'relief', words: `Defused, for ${event.penalty / 1000} seconds.` };
      case 'exploded':
        return { cue: 'explosion' };
      default:
        return null;
    }
  },
  resignWarning: null,
  pausable: true,
  assisted: true,
  HelpExtra: lazyUntilPlay(async () => (await import('./HelpExtra')).HelpExtra),
  ResultExtra: lazyUntilPlay(async () => (await import('./AfterLoss')).AfterLoss),
};
