import { computerIn, otherPlayerFirst } from '../core/contest';
import type { CatalogueEntry } from '../core/entry';
import { sameData } from '../core/same-data';
import { solo, type SoloTypes } from './solo';
import { versus, type VersusTypes } from './versus';

export const battleshipEntry: CatalogueEntry<SoloTypes> = {
  game: solo,
  isDealt: ({ fleet }) => !fleet,
};

export const versusEntry: CatalogueEntry<VersusTypes> = {
  game: versus,
  matchesPreset: (config, preset) => sameData({ ...config, first: null, computer: null }, preset),
  // Scores can be compared only against one opponent.
  isRanked: ({ computer }) => computer === 'hard',
  computerIn,
  rematch: otherPlayerFirst,
};
