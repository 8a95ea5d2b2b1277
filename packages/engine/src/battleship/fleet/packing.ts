import { cellAt } from '../../core/grid';
import { shuffled, type Random } from '../../core/random';
import { shapeKey } from '../shapes';
import type { GridPlacement, PlacementGrid, TurnedShip } from './placement-grid';

/**
 * Searches every way to pack the ships, for a fleet too tight to place at random. The first free cell
 * in reading order either begins a ship or stays water, and there is only so much water to spare.
 *
 * @param options - The turnings of each ship.
 * @param spare - The cells that the fleet leaves free.
 */
export function pack(
  grid: PlacementGrid,
  options: readonly (readonly TurnedShip[])[],
  spare: number,
  random: Random,
  workLimit: number,
): GridPlacement[] | 'impossible' | 'gave-up' {
  const { taken, stride } = grid;
  const placements: (GridPlacement | undefined)[] = options.map(() => undefined);
  const kinds = options.map((turnings) => turnings.map(({ shape }) => shapeKey(shape)).sort()[0]);
  // Ships of one shape are interchangeable, so they are placed in one fixed order.
  const twinBefore = kinds.map((kind, ship) => kinds.slice(0, ship).lastIndexOf(kind));
  const choices = options.flatMap((turnings, ship) => turnings.map((turned) => ({ ship, turned })));

  const search = (from: number, water: number, left: number): boolean => {
    if (left === 0) return true;
    const order = shuffled(choices, random);
    for (let cell = from; cell < taken.length && water >= 0 && grid.work < workLimit; cell++) {
      if (taken[cell]) continue;
      grid.work += order.length;
      for (const { ship, turned } of order) {
        if (placements[ship] || (twinBefore[ship] >= 0 && !placements[twinBefore[ship]])) continue;
        const placement = { turned, corner: cell - turned.footprint[0] };
        const { row, column } = cellAt(stride, placement.corner);
        if (
          placement.corner < 0 ||
          row >= turned.rows ||
          column >= turned.columns ||
          !grid.tryPlace(placement)
        )
          continue;
        placements[ship] = placement;
        if (search(cell + 1, water, left - 1)) return true;
        placements[ship] = undefined;
        grid.remove(placement);
      }
      water--;
    }
    return false;
  };

  if (search(0, spare, options.length))
    return placements.filter((placement) => placement !== undefined);
  return grid.work < workLimit ? 'impossible' : 'gave-up';
}
