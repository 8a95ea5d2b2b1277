import { power } from '../../../core/exact-math';
import type { PaddedBoard } from '../padded-board';
import { addOver, type Placement, type ShipClass } from '../placements';
import { sum } from '../sum';

/** A placement as its owner sees it. */
interface Place {
  /** The lines between it and each edge. */
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  /** The lines that it spans. */
  readonly height: number;
  readonly width: number;
  /** Whether it is for the fleet's smallest ship, which people take most care to hide. */
  readonly isSmallest: boolean;
  /** Its weight among placements that together cover every cell equally often. */
  readonly evenWeight: number;
}

/** A way of placing a fleet. */
interface Habit {
  /** How common it is, relative to the others. */
  readonly prior: number;
  /** How well a placement suits it, relative to the ship's others. */
  readonly suits: (place: Place) => number | boolean;
}

const edges = ['top', 'bottom', 'left', 'right'] as const;
const opposite = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' } as const;
type Edge = (typeof edges)[number];

const depth = ({ top, bottom, left, right }: Place): number => Math.min(top, bottom, left, right);

/** The steps to the nearest corner. */
const fromCorner = ({ top, bottom, left, right }: Place): number =>
  Math.min(top, bottom) + Math.min(left, right);

const liesAlongEdge = ({ top, bottom, left, right, height, width }: Place): boolean =>
  (width >= height && top * bottom === 0) || (height >= width && left * right === 0);

/** Whether a fifth of the board lies between it and every edge. */
const isCentral = ({ top, bottom, left, right, height, width }: Place): boolean =>
  5 * Math.min(top, bottom) >= top + height + bottom &&
  5 * Math.min(left, right) >= left + width + right;

/** Whether it is wholly within the half of the board on one side. */
const keepsTo = (edge: Edge, place: Place): boolean =>
  place[opposite[edge]] >=
  place[edge] + (edge === 'top' || edge === 'bottom' ? place.height : place.width);

/** The share of its appeal that a corner keeps with each step away from it. */
const keptPerStep = 0.3;

/** The priors are no survey of players. They were fitted so that no habit gains much over another. */
export const habits: readonly Habit[] = [
  { prior: 50, suits: () => true },
  { prior: 20, suits: ({ evenWeight }) => evenWeight },
  { prior: 4, suits: liesAlongEdge },
  { prior: 4, suits: (place) => depth(place) === 0 },
  { prior: 2, suits: (place) => power(keptPerStep, fromCorner(place)) },
  { prior: 4, suits: (place) => depth(place) > 0 },
  { prior: 4, suits: isCentral },
  { prior: 3, suits: ({ width, height }) => width >= height },
  { prior: 3, suits: ({ width, height }) => height >= width },
  { prior: 6, suits: (place) => !place.isSmallest || liesAlongEdge(place) },
  { prior: 3, suits: (place) => !place.isSmallest || fromCorner(place) === 0 },
  ...edges.map((edge) => ({ prior: 1, suits: (place: Place) => keepsTo(edge, place) })),
  ...edges.slice(0, 2).flatMap((end) =>
    edges.slice(2).map((edge) => ({
      prior: 0.5,
      suits: (place: Place) => keepsTo(end, place) && keepsTo(edge, place),
    })),
  ),
];

/** The chance that a ship breaks its owner's habit. A small one is often hidden apart from the rest. */
const lapse = { usual: 0.2, smallest: 0.75 };
/** Where it goes then: 0 is anywhere by chance, and 1 evenly over the cells. */
const lapseEvenness = 0.6;
const evenPasses = 20;

/** The weights scaled to a mean of 1, or all 1 if there are none. */
function relative(weights: readonly number[]): number[] {
  const mean = sum(weights) / weights.length;
  return weights.map((weight) => (mean > 0 ? weight / mean : 1));
}

/**
 * Weights under which every cell is covered about equally often, so that no part of the board is
 * worth searching first. Each pass lightens the placements over the cells that are covered most.
 */
function evenWeights({ placements, size }: ShipClass, board: PaddedBoard): number[] {
  let weights = placements.map(() => 1);
  for (let pass = 0; pass < evenPasses; pass++) {
    const cover = new Float64Array(board.length);
    placements.forEach((placement, at) => addOver(cover, placement, weights[at]));
    weights = placements.map(
      ({ corner, orientation }, at) =>
        (weights[at] * size) / sum(orientation.body.map((offset) => cover[corner + offset])),
    );
  }
  return relative(weights);
}

/** For a placement of a ship, how many times likelier each habit makes it than chance does. */
export type Leanings = (placement: Placement) => Float64Array;

function buildLeanings(shipClass: ShipClass, board: PaddedBoard, isSmallest: boolean): Leanings {
  const even = evenWeights(shipClass, board);
  const places = shipClass.placements.map(({ row, column, orientation }, at): Place => {
    const height = orientation.rows.cells.length;
    const width = orientation.columns.cells.length;
    const [bottom, right] = [board.height - row - height, board.width - column - width];
    const evenWeight = even[at];
    return { top: row, bottom, left: column, right, height, width, isSmallest, evenWeight };
  });
  const byHabit = habits.map(({ suits }) => relative(places.map((place) => Number(suits(place)))));
  const astray = relative(even.map((weight) => power(weight, lapseEvenness)));
  const broken = isSmallest ? lapse.smallest : lapse.usual;
  const table = new Map(
    shipClass.placements.map((placement, at) => [
      placement,
      Float64Array.from(byHabit, (weights) => (1 - broken) * weights[at] + broken * astray[at]),
    ]),
  );
  const byChance = new Float64Array(habits.length).fill(1);
  return (placement) => table.get(placement) ?? byChance;
}

const remembered = /* @__PURE__ */ new WeakMap<ShipClass, Leanings[]>();

/** A ship's leanings, which a game asks for again at every move. */
export function leaningsOf(
  shipClass: ShipClass,
  board: PaddedBoard,
  isSmallest: boolean,
): Leanings {
  const known = remembered.get(shipClass) ?? [];
  remembered.set(shipClass, known);
  return (known[Number(isSmallest)] ??= buildLeanings(shipClass, board, isSmallest));
}
