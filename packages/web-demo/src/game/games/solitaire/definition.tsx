import { cellName, failed, presetOf, succeed } from '@gridops/engine';
import { checkConfig, type Config } from '@gridops/engine/solitaire';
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
  levels: {
    read: (setup) => succeed({ setup }),
    customTitle: 'Custom Solitaire',
    readCustom(query) {
      const side = (name: string): number | undefined =>
        query.has(name) ? Number(query.get(name)) : undefined;
      const grade = (query.get('grade') ?? undefined) as Config['grade'];
      const config = checkConfig({ width: side('width'), height: side('height'), grade });
      return failed(config) ? config : succeed({ game: 'solitaire', config: config.right });
    },
    customParameters: ({ config }) => [
      'game=solitaire',
      ...Object.entries(config).map(([setting, value]) => `${setting}=${value}`),
    ],
    CustomDialog: lazy(() => import('./CustomDialog')),
    nameOf: (setup) => presetOf(setup) ?? 'custom',
  },
  HelpExtra: lazy(() => import('./Sample')),
  PlayExtra: ({ onAgain }) =>
    onAgain && (
      <Button icon="again" onClick={onAgain}>
        New puzzle
      </Button>
    ),
};
