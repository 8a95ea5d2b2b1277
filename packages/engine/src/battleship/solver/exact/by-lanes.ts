import { Cache } from '../../../core/cache';
import { addOver } from '../placements';
import { sum } from '../sum';
import { hasCounts, openHit, type Survey } from '../survey';
import { LaneSweep, type Scope, type Slot } from './lane-sweep';
import { Ledger } from './ledger';
import type { Muster } from './musters';
import { emptyTally, type Tally } from './tally';
import { Terms } from './terms';

const mostShips = 5;
/** Bounds the size of a polynomial, which has up to 2ⁿ terms for n squadrons. */
const mostSquadrons = 8;
/** Bounds a ledger's memory to a few hundred megabytes. */
const mostCoefficients = 12e6;

/** Fresh memory is slow to touch, so a ledger of up to a few tens of megabytes serves the next count too. */
const mostKeptCoefficients = 2.2e6;
let keptLedger: Ledger | undefined;

const termTables = /* @__PURE__ */ new Cache<Terms>(64);

/** Whether {@link countByLanes} applies: a few straight ships that may touch, and no line counts. */
export function suitsLanes(survey: Survey): boolean {
  const { touching, deployed, squadrons } = survey;
  return (
    touching &&
    !hasCounts(survey) &&
    deployed <= mostShips &&
    squadrons.length <= mostSquadrons &&
    squadrons.every(({ shipClass }) => shipClass.span === shipClass.size)
  );
}

/**
 * The board as lanes, which are its rows or its columns. A spot's vacancy has the account of the
 * same number, and the placements have the following ones, in order.
 */
function lanesOf({ board, marks, squadrons }: Survey, areRows: boolean): Slot[][] {
  const rows = board.rows<Slot>((spot) => ({
    vacancy: marks[spot] === openHit ? undefined : spot,
    along: [],
    across: [],
  }));
  let account = board.length;
  squadrons.forEach(({ placements }, squadron) => {
    for (const { pose, row, column } of placements) {
      const { along, across } = rows[row][column];
      const isLevel = pose.rows.cells.length === 1;
      const segment = { squadron, length: pose.hull.length, account: account++ };
      (isLevel === areRows ? along : across).push(segment);
    }
  });
  return areRows ? rows : rows[0].map((_, column) => rows.map((slots) => slots[column]));
}

interface Sweep extends Scope {
  readonly areRows: boolean;
  /** About how many polynomials it keeps. */
  readonly sums: number;
}

function sweepsOf({ board, squadrons, deployed }: Survey): Sweep[] {
  const sizes = squadrons.flatMap(({ names, shipClass }) => names.map(() => shipClass.size));
  const sweep = (areRows: boolean, crossings: number): Sweep => {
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
  survey: Survey,
  musters: readonly Muster[],
  budget: number,
): Tally | undefined {
  const { board, squadrons, deployed } = survey;
  const ships = squadrons.map(({ names }) => Math.min(names.length, deployed));
  const terms = termTables.recall(`${ships.join()} ${deployed}`, () => new Terms(ships, deployed));
  const sweeps = sweepsOf(survey);
  const work = 3 * terms.products.length * sum(sweeps.map(({ sums }) => sums));
  if (work > budget || sweeps.some(({ sums }) => sums * terms.count > mostCoefficients)) {
    return undefined;
  }

  const tally = emptyTally(survey, musters);
  const musterTerms = musters.map(({ taken }) => terms.numberOf(taken));
  const worth = new Float64Array(terms.count);
  musters.forEach(({ weight }, at) => (worth[musterTerms[at]] = weight));
  const placements = squadrons.flatMap((squadron) => squadron.placements);
  const accounts = new Float64Array(board.length + placements.length);
  const ledger = keptLedger ?? new Ledger(terms);
  for (const sweep of sweeps) {
    ledger.clear(terms);
    const total = new LaneSweep(ledger, lanesOf(survey, sweep.areRows), sweep).total();
    musterTerms.forEach((term, at) => (tally.arrangements[at] += ledger.coefficient(total, term)));
    if (worth.some((weight) => weight > 0)) ledger.audit(total, worth, accounts);
  }
  keptLedger = ledger.capacity <= mostKeptCoefficients ? ledger : undefined;
  if (!tally.arrangements.every(Number.isSafeInteger)) return undefined;

  tally.vacant.set(accounts.subarray(0, board.length));
  placements.forEach((each, at) => addOver(tally.occupied, each, accounts[board.length + at]));
  return tally;
}
