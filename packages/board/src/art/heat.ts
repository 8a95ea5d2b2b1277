/** The colour of each shade: from 0, certainly good to play, to 6, certainly a bomb. */
export const heatColours = [
  '#7fe0a8',
  '#f3f6d5',
  '#ffeca0',
  '#ffcc70',
  '#ffa45c',
  '#fb7d5b',
  '#a3162a',
];

/** A chance as it is drawn. */
export interface Figure {
  readonly percent: number;
  /** `null` leaves the figure on bare water. */
  readonly shade: number | null;
}

/** Chances at which a cell turns a shade hotter. */
const bands = [0.1, 0.2, 0.35, 0.55, Infinity];

const isCertain = (chance: number): boolean => chance === 0 || chance === 1;

/** Only a certain cell reads 0 or 100. */
const percentOf = (chance: number): number =>
  isCertain(chance) ? chance * 100 : Math.max(1, Math.min(Math.round(chance * 100), 99));

const figures = new Array<Figure | undefined>((heatColours.length + 1) * 101);

/** Equal figures are one object, so they are quick to compare and to look up. */
function figureOf(chance: number, shade: number | null): Figure {
  const percent = percentOf(chance);
  return (figures[(shade ?? heatColours.length) * 101 + percent] ??= { percent, shade });
}

/** The chance of a bomb, on a fixed scale. */
export function bombFigure(chance: number): Figure {
  return figureOf(
    chance,
    isCertain(chance) ? chance * 6 : 1 + bands.findIndex((top) => chance < top),
  );
}

/**
 * The chance of a ship. These are mostly small, so they are shaded against the best on the board. A
 * sure hit is green, like a safe dig: dark red would pass for one of Sonar's misses.
 */
export function shipFigure(chance: number, best: number): Figure {
  const warmth = 1 + Math.floor(4.99 * (chance / best) ** 2);
  return figureOf(chance, chance === 1 ? 0 : warmth > 1 ? warmth : null);
}
