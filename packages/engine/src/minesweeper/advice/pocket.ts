import { bitCount } from '../../core/bits';
import { indexOf, type Cell } from '../../core/grid';
import type { Odds } from '../../core/odds';
import type { Position } from '../solver';
import { tableOfPosition } from '../solver/position';

/** The largest pocket that is searched, in cells and in layouts. */
const mostCells = 16;
const mostLayouts = 40;

/** A cell that can be opened. Both fields are sets of the pocket's cells, a bit for each. */
interface Probe {
  /** Itself, or nothing for a safe cell beside the pocket. */
  readonly own: number;
  readonly sees: number;
}

/** Doubtful cells that share no number, seen or yet to be seen, with any other doubtful cell. */
interface Pocket {
  /** The cell that it was grown from comes first. */
  readonly probes: readonly Probe[];
  readonly layouts: readonly number[];
}

const isDoubtful = (chance: number | null): boolean => chance !== null && chance > 0 && chance < 1;

/** The pocket around a cell, if it is small and the bomb total ties it to no other cell. */
function pocketAt(position: Position, odds: Odds, first: Cell): Pocket | undefined {
  const { rows, mines } = position;
  const table = tableOfPosition(position);
  const chanceAt = ({ row, column }: Cell): number | null => odds.cells[row][column];
  const keyed = (cell: Cell): [number, Cell] => [indexOf(table.width, cell), cell];
  const members = new Map([keyed(first)]);
  const watchers = new Map<number, Cell>();
  for (const member of members.values()) {
    if (members.size > mostCells) return undefined;
    for (const near of table.neighbours(member).filter((cell) => chanceAt(cell) !== 1)) {
      if (!isDoubtful(chanceAt(near))) watchers.set(...keyed(near));
      for (const cell of [near, ...table.neighbours(near)])
        if (isDoubtful(chanceAt(cell))) members.set(...keyed(cell));
    }
  }

  const order = [...members.keys()];
  const setOf = (cells: readonly Cell[]): number =>
    cells
      .map((cell) => order.indexOf(indexOf(table.width, cell)))
      .reduce((set, place) => (place < 0 ? set : set | (1 << place)), 0);
  const clues = [...watchers.values()].flatMap((cell) => {
    const shows = rows[cell.row][cell.column];
    const around = table.neighbours(cell);
    const sure = around.filter((near) => chanceAt(near) === 1).length;
    return shows === null ? [] : [{ sees: setOf(around), need: shows - sure }];
  });
  const chances = odds.cells.flat();
  const isLast = chances.filter(isDoubtful).length === members.size;
  const left = mines - chances.filter((chance) => chance === 1).length;
  const layouts: number[] = [];
  for (let layout = 0; layout < 1 << members.size; layout++) {
    if (isLast && bitCount(layout) !== left) continue;
    if (clues.every(({ sees, need }) => bitCount(layout & sees) === need)) layouts.push(layout);
  }
  const isSealed = new Set(layouts.map(bitCount)).size === 1;
  if (!isSealed || layouts.length > mostLayouts) return undefined;

  const probes = [...members.values(), ...watchers.values()]
    .filter((cell) => chanceAt(cell) !== null)
    .map((cell) => ({ own: setOf([cell]), sees: setOf(table.neighbours(cell)) }));
  return { probes, layouts };
}

/** The layouts that survive opening a cell, by the number that it shows. */
function outcomesOf({ own, sees }: Probe, layouts: readonly number[]): number[][] {
  const outcomes: number[][] = [];
  for (const layout of layouts)
    if ((layout & own) === 0) (outcomes[bitCount(layout & sees)] ??= []).push(layout);
  return Object.values(outcomes);
}

/**
 * Whether a cell is as good a first move as any in its pocket, by a full search of the pocket's own
 * small game. Nothing played elsewhere bears on that game, so it may as well be played now.
 */
export function isBestInPocket(position: Position, odds: Odds, cell: Cell): boolean {
  const pocket = (position.maxPerCell ?? 1) === 1 && pocketAt(position, odds, cell);
  if (!pocket) return false;
  const searched = new Map<string, number>();
  const winsAmong = (outcomes: readonly number[][]): number =>
    outcomes.reduce((total, layouts) => total + wins(layouts), 0);

  /** How many of these layouts the best play wins. */
  const wins = (layouts: readonly number[]): number => {
    const key = layouts.join();
    let most = searched.get(key);
    if (most !== undefined) return most;
    most = 1;
    for (const probe of pocket.probes) {
      const outcomes = outcomesOf(probe, layouts);
      // A cell that can show only one number tells nothing, and can wait.
      if (outcomes.length > 1 && outcomes.flat().length > most)
        most = Math.max(most, winsAmong(outcomes));
    }
    searched.set(key, most);
    return most;
  };
  return winsAmong(outcomesOf(pocket.probes[0], pocket.layouts)) === wins(pocket.layouts);
}
