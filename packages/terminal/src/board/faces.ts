import type { Cell } from '@gridops/engine';

import type { Face, CellWidth } from './board';

/** Cells alternate between two shades, as on a chessboard. */
export const isLight = ({ row, column }: Cell): boolean => (row + column) % 2 === 1;

export const verdictFaces = {
  good: { text: '✓', style: { ink: 'white', paper: 'darkGreen', bold: true }, lit: 'green' },
  bad: { text: '!', style: { ink: 'white', paper: 'darkRed', bold: true }, lit: 'red' },
} as const satisfies Record<string, Face>;

/** A no-guess board's first cell, or where a ship is about to be put down. */
export const markedFace: Face = { ...verdictFaces.good, text: '◎' };

/** A cell that cannot hold a ship. */
export const ruledOutFace: Face = { text: ' ', style: { paper: 'panel' } };

type Hidden = keyof typeof heat;

const heatSymbols = '.:=%';

/** A bomb's risk matters in itself. A ship's chance matters only beside those of other cells. */
const heat = {
  bomb: { steps: [0.1, 0.25, 0.5], papers: ['teal', 'tile', 'brown', 'wine'] },
  ship: { steps: [0.5, 0.75, 0.95], papers: ['sea', 'deep', 'teal', 'brown'] },
} as const;

/**
 * A cell's chance of holding a bomb or a ship: in percent where there is room, else as a symbol.
 * `peak` is the greatest chance, short of certainty, on the whole board.
 */
export function oddsFace(value: number, peak: number, of: Hidden, cellWidth: CellWidth): Face {
  if (value === (of === 'bomb' ? 0 : 1)) return verdictFaces.good;
  if (value === 1) return verdictFaces.bad;
  if (value === 0) return ruledOutFace;
  const { steps, papers } = heat[of];
  const band = steps.filter((step) => step <= (of === 'bomb' ? value : value / peak)).length;
  // Always two digits, which sets it apart from a clue, and never a certain-looking 00.
  const percent = String(Math.min(Math.max(Math.round(100 * value), 1), 99)).padStart(2, '0');
  return { text: cellWidth === 3 ? percent : heatSymbols[band], style: { paper: papers[band] } };
}

export type Legend = readonly (readonly [symbol: string, meaning: string])[];

/** What the faces of {@link oddsFace} mean. */
export function oddsLegend(of: Hidden, cellWidth: CellWidth): Legend {
  const certain: Legend =
    of === 'bomb'
      ? [
          ['✓', 'safe'],
          ['!', 'bomb'],
        ]
      : [['✓', 'ship']];
  if (cellWidth === 3) return [...certain, ['01-99', of === 'bomb' ? '% risk' : '% chance']];
  if (of === 'ship')
    return [...certain, [Array.from(heatSymbols).join(' '), 'least to most likely']];
  const bands = heat.bomb.steps.map(
    (step, band) => [heatSymbols[band], `<${100 * step}%`] as const,
  );
  return [...certain, ...bands, [heatSymbols[bands.length], 'more']];
}
