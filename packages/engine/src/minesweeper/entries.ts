import { computerIn, otherPlayerFirst } from '../core/contest';
import type { CatalogueEntry } from '../core/entry';
import { duel, type DuelTypes } from './duel';
import { solo, type SoloTypes } from './game';

export const minesweeperEntry: CatalogueEntry<SoloTypes> = {
  game: solo,
  isDealt: ({ layout }) => !layout,
  race: ({ status, figures }) => (status === 'won' ? figures : null),
};

export const duelEntry: CatalogueEntry<DuelTypes> = {
  game: duel,
  undoable: false,
  // The board and the clock are choices within the one preset.
  matchesPreset: () => true,
  // With so little left, the opening has all but played the game.
  isPoorDeal: ({ fields, safeCells }) => 5 * fields[0].opened >= 4 * safeCells,
  computerIn,
  rematch: otherPlayerFirst,
};
