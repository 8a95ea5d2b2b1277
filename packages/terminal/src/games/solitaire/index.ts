import type { View } from '@gridops/engine/solitaire';
import { onePane, type GameDefinition } from '../definition';
import { legend } from './faces';
import { SolitairePane } from './pane';

export const solitaire: GameDefinition<View> = {
  legend,
  createPanes: (game) => onePane(new SolitairePane(game)),
};
