import type { Clue } from '../clues';
import type { Position } from '../position';
import { countsOf, keepClear, pieceAt, placesOf, type Layout } from './positions';

function* choices(ships: number, deployed: number): Generator<boolean[]> {
  for (let bits = 0; bits < 2 ** ships; bits++) {
    const chosen = Array.from({ length: ships }, (_, ship) => ((bits >> ship) & 1) === 1);
    if (chosen.filter(Boolean).length === deployed) yield chosen;
  }
}

function eachLayout(position: Position, chosen: boolean[], visit: (layout: Layout) => void): void {
  const extend = (layout: Layout, [places, ...later]: number[][][]): void => {
    if (!places) return visit(layout);
    for (const place of places) {
      const clear = later.map((list) => list.filter((other) => keepClear(position, place, other)));
      extend([...layout, place], clear);
    }
  };
  extend(
    [],
    position.ships.map((ship, at) => (chosen[at] ? placesOf(position, ship) : [[]])),
  );
}

/** Whether playing the position's shots at a layout gives just what the position reports. */
function fits(position: Position, layout: Layout): boolean {
  const { width, ships, turns, announceSunk, rowCounts, columnCounts } = position;
  const cellsLeft = layout.map((cells) => cells.length);
  for (const { shots, sunk = [] } of turns) {
    const sank = [];
    for (const { row, column, hit } of shots) {
      const struck = layout.findIndex((cells) => cells.includes(row * width + column));
      if (hit !== struck >= 0) return false;
      if (hit && --cellsLeft[struck] === 0) sank.push(ships[struck].name);
    }
    if (announceSunk && sank.sort().join() !== sunk.toSorted().join()) return false;
  }
  const shows = ({ piece, ...cell }: Clue) =>
    piece === 'ship'
      ? pieceAt(position, layout, cell) !== 'water'
      : pieceAt(position, layout, cell) === piece;
  if (position.clues?.every(shows) === false) return false;
  if (!rowCounts && !columnCounts) return true;
  const counts = countsOf(position, layout);
  const agree = (told: readonly number[] = [], real: number[]) =>
    told.every((count, line) => count === -1 || count === real[line]);
  return agree(rowCounts, counts.rowCounts) && agree(columnCounts, counts.columnCounts);
}

/** The answer to a small position, by trying every layout. Chances are in reading order. */
export function bruteForce(position: Position): {
  layouts: number;
  solutions: number;
  chances: number[];
} {
  const { width, height, ships, deployed = ships.length, weighting } = position;
  const weights = new Array<number>(width * height).fill(0);
  let totalWeight = 0;
  let layouts = 0;
  const solutions = new Set<string>();
  for (const chosen of choices(ships.length, deployed)) {
    const covering = weights.map(() => 0);
    let [legal, fitting] = [0, 0];
    eachLayout(position, chosen, (layout) => {
      legal++;
      if (!fits(position, layout)) return;
      fitting++;
      solutions.add(layout.map(String).sort().join(' '));
      for (const cells of layout) for (const index of cells) covering[index]++;
    });
    if (fitting === 0) continue;
    const weight = weighting === 'choices' ? 1 / legal : 1;
    covering.forEach((count, index) => (weights[index] += weight * count));
    totalWeight += weight * fitting;
    layouts += fitting;
  }
  return {
    layouts,
    solutions: solutions.size,
    chances: weights.map((weight) => weight / totalWeight),
  };
}
