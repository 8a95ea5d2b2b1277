import { cellName } from '@gridops/engine';
import { lazy } from 'react';
import { Button } from '../../../kit/controls/Button';
import { lazyBoards } from '../../../kit/lazy';
import type { GameDefinition } from '../definition';

const cues = { water: 'dig', ship: 'flag', unknown: 'unflag' } as const;

export const solitaire: GameDefinition<'solitaire'> = {
  Boards: lazyBoards(async () => (await import('./SolitaireBoards')).SolitaireBoards),
  extent: ({ config }) => config,
  controls: [
    ['Water, ship, clear', 'Click or tap, in turn', 'Enter'],
    ['Ship', 'Right-click, or choose Ship', 'F'],
    ['Mark a stretch', 'Drag. By touch, hold first', ''],
    ['Fill a line', 'Click its number, once it is blue', ''],
  ],
  feedback(event) {
    if (event.type !== 'marked') return null;
    const { cells, mark } = event;
    const words = `${cells.map(cellName).join(', ')}: ${mark === 'unknown' ? 'cleared' : mark}.`;
    return { cue: cues[mark], words };
  },
  resignWarning: 'The puzzle ends unsolved, and its solution is shown.',
  pausable: true,
  assisted: true,
  hasOwnUndo: true,
  summary: ({ config: { width, height, grade } }) => `${width}×${height}, ${grade}`,
  HelpExtra: lazy(() => import('./Sample')),
  PlayExtra: ({ onAgain }) =>
    onAgain && (
      <Button icon="again" onClick={onAgain}>
        New puzzle
      </Button>
    ),
};
