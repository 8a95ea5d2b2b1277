import type { Lane, Worksheet } from './worksheet';

/** Where a missing ship could lie. */
export interface Place {
  readonly cells: readonly number[];
  readonly lane: Lane;
}

/** The missing ships of one length. */
export interface ShipClass {
  readonly length: number;
  readonly missing: number;
  readonly places: readonly Place[];
}

/** The runs that are not yet whole ships, and the lengths still to find, longest first. */
export function takeStock(sheet: Worksheet): { partial: number[][]; missing: number[] } {
  const missing = sheet.puzzle.lengths.slice();
  const partial: number[][] = [];
  for (const run of sheet.runs()) {
    if (!sheet.isWhole(run)) partial.push(run);
    else if (missing.includes(run.length)) missing.splice(missing.indexOf(run.length), 1);
  }
  return { partial, missing };
}

/** Whether a ship on these cells of a lane would cover no water, touch no other ship and keep to the lane's count. */
function fits(sheet: Worksheet, lane: Lane, first: number, last: number): boolean {
  const { isShip, isWater, given } = sheet;
  const { along, across, needed } = lane;
  if (isShip(first - along) || isShip(last + along)) return false;
  let added = 0;
  for (let cell = first; cell <= last; cell += along) {
    if (isWater(cell) || isShip(cell - across) || isShip(cell + across)) return false;
    if (!isShip(cell)) added++;
  }
  return added <= needed && given.get(first) !== 'middle' && given.get(last) !== 'middle';
}

function placesFor(sheet: Worksheet, length: number): Place[] {
  const places: Place[] = [];
  for (const lane of sheet.lanes) {
    // A ship of one cell would be found again in its column.
    if (length === 1 && lane.line.axis === 'column') break;
    for (let start = 0; start + length <= lane.cells.length; start++) {
      if (!fits(sheet, lane, lane.cells[start], lane.cells[start + length - 1])) continue;
      const cells = lane.cells.slice(start, start + length);
      if (!(cells.every(sheet.isShip) && sheet.isWhole(cells))) places.push({ cells, lane });
    }
  }
  return places;
}

/** Every place left for each length of missing ship, longest first. */
export function survey(sheet: Worksheet): ShipClass[] {
  const { missing } = takeStock(sheet);
  return Array.from(new Set(missing), (length) => ({
    length,
    missing: missing.filter((other) => other === length).length,
    places: placesFor(sheet, length),
  }));
}
