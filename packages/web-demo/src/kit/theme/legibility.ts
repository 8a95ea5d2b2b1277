import { contrast } from './contrast';
import { colourInUse } from './theme';

type Colour = Parameters<typeof colourInUse>[0];

/** What is drawn on what, the least contrast at which it can be made out, and the warning. */
const pairs: readonly (readonly [Colour, Colour, number, string])[] = [
  ['ink', 'panel', 4.5, 'This ink is hard to read on this paper.'],
  ['ink', 'page', 4.5, 'This ink is hard to read on this table.'],
  ['on-water', 'water', 4.5, 'The odds and clues are hard to read on this water.'],
  ['hull', 'water', 2, 'Ships are hard to see on this water.'],
  ['hull', 'panel', 2, 'The shapes in the list of ships are hard to see on this paper.'],
  ['flag', 'land', 1.3, 'These flags are hard to see on this land.'],
  ['accent', 'panel', 2, 'This accent is hard to see on this paper.'],
];

/** What the colours now in use make hard to see. */
export function colourWarnings(): string[] {
  return pairs
    .filter(([figure, ground, least]) => contrast(colourInUse(figure), colourInUse(ground)) < least)
    .map(([, , , warning]) => warning);
}
