import { computerIn, otherPlayerFirst } from '../core/contest';
import type { GameDefinition } from '../core/definition';
import { sameData } from '../core/same-data';
import { solo, type SoloTypes } from './solo';
import { versus, type VersusTypes } from './versus';

export const battleshipDefinition: GameDefinition<SoloTypes> = {
  game: solo,
  isDealt: ({ fleet }) => !fleet,
};

export const versusDefinition: GameDefinition<VersusTypes> = {
  game: versus,
  matchesPreset: (config, preset) => sameData({ ...config, first: null, computer: null }, preset),
  // Scores can be compared only against one opponent.
  isRanked: ({ computer }) => computer === 'hard',
  computerIn,
  rematch: otherPlayerFirst,
};
