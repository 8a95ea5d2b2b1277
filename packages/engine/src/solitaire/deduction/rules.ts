// The ways in which a person reasons. Seeds depend on these rules and on their order, so a change
// to either would deal other puzzles. Each stays true as more cells are marked rightly, so a player
// who works in an order of their own is never left without a next step.

import type { Grade } from '../config';
import type { Piece } from '../puzzle';
import { takeStock, type Place, type ShipClass } from './survey';
import type { Lane, Worksheet } from './worksheet';

/** What a rule finds, in a worksheet's cell numbers. */
export interface Finding {
  readonly mark: 'ship' | 'water';
  readonly cells: readonly number[];
  readonly clues?: readonly number[];
  readonly lanes?: readonly Lane[];
  readonly ships?: Pick<ShipClass, 'length' | 'missing'>;
}

/** A rule may take it that those before it have nothing left to find. */
type Rule = (sheet: Worksheet, classes: () => readonly ShipClass[]) => Finding | undefined;

/** The first finding that settles any cell. */
function firstOf<Item>(
  items: Iterable<Item>,
  find: (item: Item) => Finding | undefined,
): Finding | undefined {
  for (const item of items) {
    const finding = find(item);
    if (finding && finding.cells.length > 0) return finding;
  }
  return undefined;
}

function restOfLane(mark: Finding['mark'], applies: (lane: Lane) => boolean): Rule {
  return ({ lanes, isOpen, isShip }) => {
    const lane = lanes.find((each) => each.open > 0 && applies(each));
    if (!lane) return undefined;
    const clues = lane.cells.filter(isShip);
    return { mark, cells: lane.cells.filter(isOpen), clues, lanes: [lane] };
  };
}

/** The steps from a given piece to where its ship goes on, or `null` if that is not yet known. */
function onwardFrom(sheet: Worksheet, cell: number, piece: Piece): number[] | null {
  const { stride, isShip, isWater } = sheet;
  if (piece === 'water' || piece === 'ship') return null;
  if (piece !== 'middle')
    return { single: [], top: [stride], bottom: [-stride], left: [1], right: [-1] }[piece];
  const lies = (along: number, across: number): boolean =>
    [1, -1].some((sign) => isShip(cell + sign * along) || isWater(cell + sign * across));
  if (lies(1, stride)) return [-1, 1];
  return lies(stride, 1) ? [-stride, stride] : null;
}

const piece: Rule = (sheet) =>
  firstOf(sheet.given, ([cell, shape]) => {
    const onward = onwardFrom(sheet, cell, shape);
    if (!onward) return undefined;
    const clues = [cell];
    const cells = sheet.openAround(clues, onward);
    if (cells.length > 0) return { mark: 'ship', cells, clues };
    return {
      mark: 'water',
      cells: sheet.openAround(clues, sheet.beside.concat(sheet.corners)),
      clues,
    };
  });

const noTouching: Rule = (sheet) =>
  firstOf(sheet.runs(), (run) => ({
    mark: 'water',
    cells: sheet.openAround(run, sheet.corners),
    clues: run,
  }));

const longestShip: Rule = (sheet) => {
  const { partial, missing } = takeStock(sheet);
  const [length] = missing;
  return firstOf(
    partial.filter((run) => run.length === length),
    (run) => ({
      mark: 'water',
      cells: sheet.openAround(run, sheet.beside),
      clues: run,
      ships: { length, missing: missing.lastIndexOf(length) + 1 },
    }),
  );
};

/** The open cells that lie in the reach of so many places that the others are too few for the missing ships. */
function inMostPlaces(
  sheet: Worksheet,
  ships: ShipClass,
  mark: Finding['mark'],
  reachOf: (place: Place) => readonly number[],
): Finding {
  const { places, missing } = ships;
  const reached = new Uint16Array(sheet.marks.length);
  for (const place of places) for (const cell of reachOf(place)) reached[cell]++;
  const cells = sheet.cells.filter(
    (cell) => sheet.isOpen(cell) && places.length - reached[cell] < missing,
  );
  return { mark, cells, ships, lanes: [...new Set(places.map(({ lane }) => lane))] };
}

const onlyPlace: Rule = (sheet, classes) =>
  firstOf(classes(), (ships) => inMostPlaces(sheet, ships, 'ship', ({ cells }) => cells));

const mustExtend: Rule = (sheet, classes) =>
  firstOf(takeStock(sheet).partial, (run) => {
    const covering = classes().flatMap(({ places }) =>
      places.filter(({ cells }) => cells.includes(run[0])),
    );
    const isInAll = (cell: number): boolean => covering.every(({ cells }) => cells.includes(cell));
    const cells = covering.at(0)?.cells.filter((cell) => sheet.isOpen(cell) && isInAll(cell));
    return cells && { mark: 'ship', cells, clues: run };
  });

const nothingFits: Rule = (sheet, classes) => {
  const covered = new Uint8Array(sheet.marks.length);
  for (const { places } of classes())
    for (const { cells } of places) for (const cell of cells) covered[cell] = 1;
  const cells = sheet.cells.filter((cell) => sheet.isOpen(cell) && !covered[cell]);
  return cells.length > 0 ? { mark: 'water', cells } : undefined;
};

const starvesLine: Rule = ({ lanes, isOpen }) =>
  firstOf(lanes, (lane) => {
    const { along, across, open, needed } = lane;
    // A ship beside the lane makes water of the two cells of it that are at its corners.
    const starved = lane.cells.filter(
      (cell) => open - Number(isOpen(cell - along)) - Number(isOpen(cell + along)) < needed,
    );
    const cells = starved.flatMap((cell) => [cell - across, cell + across]).filter(isOpen);
    return { mark: 'water', cells, clues: lane.cells.filter(isOpen), lanes: [lane] };
  });

const crowdsOut: Rule = (sheet, classes) => {
  const steps = sheet.beside.concat(sheet.corners);
  return firstOf(classes(), (ships) =>
    inMostPlaces(sheet, ships, 'water', ({ cells }) => sheet.openAround(cells, steps)),
  );
};

/**
 * A way of reasoning.
 *
 * - `line-full`: a line has all its ship cells, so the rest is water.
 * - `piece`: the shape of a given piece shows where its ship goes on, and where not.
 * - `no-touching`: the cells at a ship's corners are water.
 * - `line-needs-all`: a line needs every cell that it has left.
 * - `longest-ship`: a run as long as the longest missing ship ends there.
 * - `only-place`: the missing ships of one length have so few places that some cells are covered.
 * - `must-extend`: every missing ship that fits through a ship cell covers some others too.
 * - `nothing-fits`: no missing ship fits over some cells.
 * - `starves-line`: a ship in some cell would leave the next line too few cells.
 * - `crowds-out`: a ship in some cell would leave the missing ships of one length too few places.
 */
export type DeductionKind =
  | 'line-full'
  | 'piece'
  | 'no-touching'
  | 'line-needs-all'
  | 'longest-ship'
  | 'only-place'
  | 'must-extend'
  | 'nothing-fits'
  | 'starves-line'
  | 'crowds-out';

/** Every rule, simplest first. */
export const rules: readonly { kind: DeductionKind; grade: Grade; find: Rule }[] = [
  { kind: 'line-full', grade: 'easy', find: restOfLane('water', ({ needed }) => needed === 0) },
  { kind: 'piece', grade: 'easy', find: piece },
  { kind: 'no-touching', grade: 'easy', find: noTouching },
  {
    kind: 'line-needs-all',
    grade: 'easy',
    find: restOfLane('ship', ({ needed, open }) => needed === open),
  },
  { kind: 'longest-ship', grade: 'easy', find: longestShip },
  { kind: 'only-place', grade: 'medium', find: onlyPlace },
  { kind: 'must-extend', grade: 'medium', find: mustExtend },
  { kind: 'nothing-fits', grade: 'medium', find: nothingFits },
  { kind: 'starves-line', grade: 'hard', find: starvesLine },
  { kind: 'crowds-out', grade: 'hard', find: crowdsOut },
];
