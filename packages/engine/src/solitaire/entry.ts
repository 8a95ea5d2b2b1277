import type { CatalogueEntry } from '../core/entry';
import { solo, type SoloTypes } from './game';

export const solitaireEntry: CatalogueEntry<SoloTypes> = {
  game: solo,
  // A drag settles several cells, so half of those to be settled stand for the clicks that it takes.
  race: ({ score, puzzle: { width, height, clues } }) =>
    score === null ? null : { solved: (width * height - clues.length) / 2, time: score },
};
