import type { View } from '@gridops/engine/solitaire';
import { battleship } from '../battleship';
import { onePane, type GameDefinition } from '../definition';
import { customForm } from './custom-form';
import { legend } from './faces';
import { SolitairePane } from './pane';

export const solitaire: GameDefinition<View> = {
  family: battleship.family,
  legend,
  custom: {
    label: 'Custom solitaire',
    summary: 'A puzzle of any size and grade',
    form: customForm,
  },
  createPanes: (game) => onePane(new SolitairePane(game)),
};
