import { Cache } from '../../../core/cache';
import { addOver } from '../placements';
import { sum } from '../sum';
import { hasCounts, openHit, type Problem } from '../problem';
import { LaneSweep, type SweepLimits, type LaneCell } from './lane-sweep';
import { PolynomialTape } from './polynomial-tape';
import type { ShipChoice } from './ship-choices';
import { emptyTotals, type Totals } from './totals';
import { Terms } from './terms';

const mostShips = 5;
/** Bounds the size of a polynomial, which has up to 2ⁿ terms for n groups. */
const mostGroups = 8;
/** Bounds a tape's memory to a few hundred megabytes. */
const mostCoefficients = 12e6;

/** Allocating is slow, so a tape of up to a few tens of megabytes is kept for the next count. */
const mostKeptCoefficients = 2.2e6;
let keptTape: PolynomialTape | undefined;

const termTables = /* @__PURE__ */ new Cache<Terms>(64);

/** Whether {@link countByLanes} applies: a few straight ships that may touch, and no line counts. */
export function suitsLanes(problem: Problem): boolean {
  const { touching, deployed, groups } = problem;
  return (
    touching &&
    !hasCounts(problem) &&
    deployed <= mostShips &&
    groups.length <= mostGroups &&
    groups.every(({ shipClass }) => shipClass.span === shipClass.size)
  );
}

/**
 * The board as lanes, which are its rows or its columns. The tape's outputs are numbered here: one
 * for each spot being empty, and then one for each placement.
 */
function lanesOf({ board, marks, groups }: Problem, areRows: boolean): LaneCell[][] {
  const rows = board.rows<LaneCell>((spot) => ({
    vacancy: marks[spot] === openHit ? undefined : spot,
    along: [],
    across: [],
  }));
  let output = board.length;
  groups.forEach(({ placements }, group) => {
    for (const { orientation, row, column } of placements) {
      const { along, across } = rows[row][column];
      const isLevel = orientation.rows.cells.length === 1;
      const segment = { group, length: orientation.body.length, output: output++ };
      (isLevel === areRows ? along : across).push(segment);
    }
  });
  return areRows ? rows : rows[0].map((_, column) => rows.map((slots) => slots[column]));
}

interface SweepPlan extends SweepLimits {
  readonly areRows: boolean;
  /** About how many polynomials it keeps. */
  readonly sums: number;
}

function sweepsOf({ board, groups, deployed }: Problem): SweepPlan[] {
  const sizes = groups.flatMap(({ names, shipClass }) => names.map(() => shipClass.size));
  const sweep = (areRows: boolean, crossings: number): SweepPlan => {
    const [lanes, width] = areRows ? [board.height, board.width] : [board.width, board.height];
    const [reach, reachAbreast] = [...sizes, 1, 1].map((size) => Math.min(size, lanes));
    const sums = lanes * width * (reach + 2) * (crossings === 2 ? width / 2 + 4 : 2);
    return { areRows, ships: deployed, crossings, reach, reachAbreast, sums };
  };
  const upright = Math.floor(deployed / 2);
  const level = deployed - upright - 1;
  return level < 0 ? [sweep(true, upright)] : [sweep(true, upright), sweep(false, level)];
}

/**
 * Counts up to five straight ships that may touch. Of five, at most two stand upright or at most two
 * lie level, so a sweep of the rows and a sweep of the columns find every arrangement once.
 */
export function countByLanes(
  problem: Problem,
  choices: readonly ShipChoice[],
  budget: number,
): Totals | undefined {
  const { board, groups, deployed } = problem;
  const ships = groups.map(({ names }) => Math.min(names.length, deployed));
  const terms = termTables.recall(`${ships.join()} ${deployed}`, () => new Terms(ships, deployed));
  const sweeps = sweepsOf(problem);
  const work = 3 * terms.products.length * sum(sweeps.map(({ sums }) => sums));
  if (work > budget || sweeps.some(({ sums }) => sums * terms.count > mostCoefficients)) {
    return undefined;
  }

  const totals = emptyTotals(problem, choices);
  const choiceTerms = choices.map(({ taken }) => terms.numberOf(taken));
  const worth = new Float64Array(terms.count);
  choices.forEach(({ weight }, at) => (worth[choiceTerms[at]] = weight));
  const placements = groups.flatMap((group) => group.placements);
  const outputs = new Float64Array(board.length + placements.length);
  const tape = keptTape ?? new PolynomialTape(terms);
  for (const sweep of sweeps) {
    tape.clear(terms);
    const total = new LaneSweep(tape, lanesOf(problem, sweep.areRows), sweep).total();
    choiceTerms.forEach((term, at) => (totals.arrangements[at] += tape.coefficient(total, term)));
    if (worth.some((weight) => weight > 0)) tape.traceBack(total, worth, outputs);
  }
  keptTape = tape.capacity <= mostKeptCoefficients ? tape : undefined;
  if (!totals.arrangements.every(Number.isSafeInteger)) return undefined;

  totals.vacant.set(outputs.subarray(0, board.length));
  placements.forEach((each, at) => addOver(totals.occupied, each, outputs[board.length + at]));
  return totals;
}
