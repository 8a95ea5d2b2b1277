import { checkConfig, sides as range, type Config } from '@gridops/engine/solitaire';
import { sides, type GameSettings } from './setting';

const sizeOf: GameSettings<Config>['sizeOf'] = ({ width = 10, height = width }) => ({
  width,
  height,
});

const largestHardOnServer = 12;

export const solitaire: GameSettings<Config> = {
  title: 'Solitaire',
  settings: [
    ...sides<Config>(range.least, range.most),
    {
      key: 'grade',
      kind: 'choice',
      label: 'Grade',
      help: 'The hardest reasoning that the puzzle needs',
      choices: [
        { value: 'easy', label: 'Easy', help: 'One line or one ship at a time' },
        { value: 'medium', label: 'Medium', help: 'Ask where the missing ships still fit' },
        { value: 'hard', label: 'Hard', help: 'See what a ship in one cell shuts out' },
      ],
    },
  ],
  sizeOf,
  custom: {
    name: 'custom-puzzle',
    summary: 'A puzzle of any size and grade',
    plain: {},
    example: { width: '12', height: '12', grade: 'easy' },
    check: checkConfig,
    whyTooSlow(config) {
      const { width, height } = sizeOf(config);
      if (config.grade !== 'hard' || width * height <= largestHardOnServer ** 2) return null;
      const message = `On a server, a hard puzzle may have the area of ${largestHardOnServer}×${largestHardOnServer} at most.`;
      return { message, field: 'grade' };
    },
  },
};
