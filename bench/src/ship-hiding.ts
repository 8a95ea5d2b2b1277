import { failed, randomStream, type Cell, type Random } from '@gridops/engine';
import { presets, suggest, type Position, type SuggestOptions } from '@gridops/engine/battleship';

/** A ship's place on the classic board: its cells' indices, in reading order. */
export type Place = readonly number[];
/** The places of the classic ships, largest first. */
export type Fleet = readonly Place[];

const { width: side, ships } = presets.classic;
const rowOf = (cell: number): number => Math.floor(cell / side);
const columnOf = (cell: number): number => cell % side;
export const cellOf = (cell: number): Cell => ({ row: rowOf(cell), column: columnOf(cell) });

/** Every place that each ship could have. */
export const places: readonly Place[][] = ships.map(({ cells: { length } }) =>
  Array.from({ length: side * (side - length + 1) }, (_, start) => {
    const upright = Array.from({ length }, (_, along) => start + along * side);
    return [upright, upright.map((cell) => columnOf(cell) * side + rowOf(cell))];
  }).flat(),
);

/** The fewest king's moves from one ship to another: 0 if they overlap, and 1 if they touch. */
export function gap(one: Place, other: Place): number {
  const between = (line: (cell: number) => number): number =>
    Math.max(
      line(one[0]) - line(other[other.length - 1]),
      line(other[0]) - line(one[one.length - 1]),
      0,
    );
  return Math.max(between(rowOf), between(columnOf));
}

const inset = (line: number): number => Math.min(line, side - 1 - line);
const insets = (place: Place): number[] =>
  place.map((cell) => Math.min(inset(rowOf(cell)), inset(columnOf(cell))));
const fromCorner = (place: Place): number =>
  Math.min(...place.map((cell) => inset(rowOf(cell)) + inset(columnOf(cell))));
const onEdge = (place: Place): boolean => Math.max(...insets(place)) === 0;
const central = (place: Place): boolean => Math.min(...insets(place)) >= 2;
const clearBy = (least: number, place: Place, others: Fleet): boolean =>
  others.every((other) => gap(place, other) > least);
const isSmall = (place: Place): boolean => place.length === 2;

/** Whether a person would put a ship here, having placed the larger ones. */
type Habit = (place: Place, placed: Fleet) => boolean;

export const habits: Readonly<Record<string, Habit>> = {
  anywhere: () => true,
  apart: (place, placed) => clearBy(1, place, placed),
  'far apart': (place, placed) => clearBy(2, place, placed),
  touching: (place, placed) => placed.length === 0 || !clearBy(1, place, placed),
  edges: onEdge,
  'edges, apart': (place, placed) => onEdge(place) && clearBy(1, place, placed),
  corners: (place) => fromCorner(place) <= 1,
  'one in from the edge': (place) => insets(place).every((depth) => depth === 1),
  centre: central,
  'top half': (place) => place.every((cell) => rowOf(cell) < side / 2),
  'all level': (place) => rowOf(place[0]) === rowOf(place[1]),
  'destroyer in a corner': (place) => !isSmall(place) || fromCorner(place) === 0,
  'destroyer on an edge': (place) => !isSmall(place) || onEdge(place),
  'destroyer alongside': (place, placed) => clearBy(1, place, placed) !== isSmall(place),
  'small ones on edges': (place) => (place.length <= 3 ? onEdge(place) : central(place)),
  'edges, destroyer central': (place) => (isSmall(place) ? central(place) : onEdge(place)),
};

function tryFleet(habit: Habit, random: Random): Fleet | undefined {
  const fleet: Place[] = [];
  for (const options of places) {
    const liked = options.filter((place) => clearBy(0, place, fleet) && habit(place, fleet));
    if (liked.length === 0) return undefined;
    fleet.push(liked[random.below(liked.length)]);
  }
  return fleet;
}

/** A fleet placed by habit, one ship at a time. */
export function fleetBy(habit: Habit, seed: string): Fleet {
  const random = randomStream(seed, 'habit');
  for (;;) {
    const fleet = tryFleet(habit, random);
    if (fleet) return fleet;
  }
}

/** The cells that the solver fires at, until no layout fits. It is told of each hit and sinking. */
export function* shotsAt(fleet: Fleet, options: SuggestOptions): Generator<number> {
  const turns: Position['turns'][number][] = [];
  const position = { width: side, height: side, touching: true, announceSunk: true, ships, turns };
  const afloat = fleet.map(({ length }) => length);
  for (;;) {
    const shot = suggest(position, options);
    if (failed(shot)) return;
    const [{ row, column }] = shot.right.cells;
    const struck = fleet.findIndex((place) => place.includes(row * side + column));
    const sunk = struck >= 0 && --afloat[struck] === 0 ? [ships[struck].name] : [];
    turns.push({ shots: [{ row, column, hit: struck >= 0 }], sunk });
    yield row * side + column;
  }
}

export function shotsToSink(fleet: Fleet, options: SuggestOptions): number {
  const afloat = new Set(fleet.flat());
  let count = 0;
  for (const cell of shotsAt(fleet, options)) {
    count++;
    if (afloat.delete(cell) && afloat.size === 0) return count;
  }
  throw new Error('The solver gave up on a legal fleet.');
}
