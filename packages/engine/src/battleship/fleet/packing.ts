import { cellAt } from '../../core/grid';
import { shuffled, type Random } from '../../core/random';
import { shapeKey } from '../shapes';
import type { Berth, Harbour, Heading } from './harbour';

/**
 * Searches every way to pack the ships, for a fleet too tight to place at random. The first free cell
 * in reading order either begins a ship or stays water, and there is only so much water to spare.
 *
 * @param options - The headings of each ship.
 * @param spare - The cells that the fleet leaves free.
 */
export function pack(
  harbour: Harbour,
  options: readonly (readonly Heading[])[],
  spare: number,
  random: Random,
  workLimit: number,
): Berth[] | 'impossible' | 'gave-up' {
  const { taken, stride } = harbour;
  const berths: (Berth | undefined)[] = options.map(() => undefined);
  const kinds = options.map((headings) => headings.map(({ shape }) => shapeKey(shape)).sort()[0]);
  // Ships of one shape are interchangeable, so each waits for its twin before it.
  const twinBefore = kinds.map((kind, ship) => kinds.slice(0, ship).lastIndexOf(kind));
  const choices = options.flatMap((headings, ship) =>
    headings.map((heading) => ({ ship, heading })),
  );

  const search = (from: number, water: number, left: number): boolean => {
    if (left === 0) return true;
    const order = shuffled(choices, random);
    for (let cell = from; cell < taken.length && water >= 0 && harbour.work < workLimit; cell++) {
      if (taken[cell]) continue;
      harbour.work += order.length;
      for (const { ship, heading } of order) {
        if (berths[ship] || (twinBefore[ship] >= 0 && !berths[twinBefore[ship]])) continue;
        const berth = { heading, corner: cell - heading.footprint[0] };
        const { row, column } = cellAt(stride, berth.corner);
        if (
          berth.corner < 0 ||
          row >= heading.rows ||
          column >= heading.columns ||
          !harbour.moor(berth)
        )
          continue;
        berths[ship] = berth;
        if (search(cell + 1, water, left - 1)) return true;
        berths[ship] = undefined;
        harbour.castOff(berth);
      }
      water--;
    }
    return false;
  };

  if (search(0, spare, options.length)) return berths.filter((berth) => berth !== undefined);
  return harbour.work < workLimit ? 'impossible' : 'gave-up';
}
