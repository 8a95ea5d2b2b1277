import { squaresOf, type MineStudy } from '@gridops/table';
import { Icon } from '../../kit/controls/Icon';
import type { Brush, Kind } from './kind';

const brushes: readonly Brush[] = [
  {
    name: 'clear',
    label: 'Covered',
    face: (
      <>
        <i className="sand" />
        <span>Covered</span>
      </>
    ),
    keys: ['backspace', 'delete', 'x', '?'],
  },
  {
    name: 'flag',
    label: 'Flag',
    face: (
      <>
        <Icon name="flag" />
        <span>Flag</span>
      </>
    ),
    keys: ['f'],
  },
  {
    name: 'hole',
    label: 'Hole',
    face: (
      <>
        <i className="gap" />
        <span>Hole</span>
      </>
    ),
    keys: ['o'],
  },
  ...Array.from('012345678', (name) => ({
    name,
    label: name,
    face: name,
    group: 'Clue',
    keys: [name],
  })),
];

export const mines: Kind<MineStudy> = {
  family: 'minesweeper',
  hidden: 'bomb',
  help: 'To edit, pick a mark and click its cells, or type 0 to 8, F for a flag, O for a hole, and X or ? for covered.',
  example:
    'bombs=10&rows=0001xxxxx-0001xxxxx-0012xxxxx-001fxxxxx-1122xxxxx-xxxxxxxxx-xxxxxxxxx-xxxxxxxxx-xxxxxxxxx',
  secondary: 'flag',
  brushes: ({ position }) => (position.neighbourhood === 'hex' ? brushes.slice(0, -2) : brushes),
  diagram: (study) => ({
    label: 'Minefield',
    view: { game: 'minesweeper', board: squaresOf(study), shape: study.position },
  }),
};
