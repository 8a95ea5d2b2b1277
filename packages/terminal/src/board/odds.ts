import type { CellWidth, Tile } from './board';
import { tiles, verdictTiles } from './tiles';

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
export function oddsTile(value: number, peak: number, of: Hidden, cellWidth: CellWidth): Tile {
  if (value === (of === 'bomb' ? 0 : 1)) return verdictTiles.good;
  if (value === 1) return verdictTiles.bad;
  if (value === 0) return tiles['ruled-out'];
  const { steps, papers } = heat[of];
  const band = steps.filter((step) => step <= (of === 'bomb' ? value : value / peak)).length;
  // Always two digits, which sets it apart from a clue, and never a certain-looking 00.
  const percent = String(Math.min(Math.max(Math.round(100 * value), 1), 99)).padStart(2, '0');
  return { text: cellWidth > 2 ? percent : heatSymbols[band], style: { paper: papers[band] } };
}

export type Legend = readonly (readonly [symbol: string, meaning: string])[];

/** What the tiles of {@link oddsTile} mean. */
export function oddsLegend(of: Hidden, cellWidth: CellWidth): Legend {
  const certain: Legend =
    of === 'bomb'
      ? [
          ['✓', 'safe'],
          ['!', 'bomb'],
        ]
      : [['✓', 'ship']];
  if (cellWidth > 2) return [...certain, ['01-99', of === 'bomb' ? '% risk' : '% chance']];
  if (of === 'ship')
    return [...certain, [Array.from(heatSymbols).join(' '), 'least to most likely']];
  const bands = heat.bomb.steps.map(
    (step, band) => [heatSymbols[band], `<${100 * step}%`] as const,
  );
  return [...certain, ...bands, [heatSymbols[bands.length], 'more']];
}
