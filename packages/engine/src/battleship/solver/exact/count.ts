import { Cache } from '../../../core/cache';
import type { ShipClass } from '../placements';
import { hasCounts, unfired, type Squadron, type Survey } from '../survey';
import { countByLanes, suitsLanes } from './by-lanes';
import { LineSearch } from './by-lines';
import { ShipSearch } from './by-ships';
import { mustersOf, namings, type Muster } from './musters';
import { PlacementSets } from './placement-sets';
import type { Search } from './search';
import type { Tally } from './tally';

/** An exact answer. */
export interface Count {
  readonly layouts: bigint;
  /** The chance of a ship at each unfired spot, if there is any layout. */
  readonly chances: Float64Array;
}

/** The search that suits a survey, unless its tables alone would pass the budget. */
export function searchOf(survey: Survey, budget: number): Search | undefined {
  const sets = PlacementSets.within(survey, budget);
  const Method = hasCounts(survey) ? LineSearch : ShipSearch;
  return sets && new Method(survey, sets, budget);
}

function tallyOf(survey: Survey, musters: readonly Muster[], budget: number): Tally | undefined {
  const byLanes = suitsLanes(survey) ? countByLanes(survey, musters, budget) : undefined;
  return byLanes ?? searchOf(survey, budget)?.tally(musters);
}

/** The same fleet before the first shot, and with no line counts. */
function blankSurvey(survey: Survey): Survey {
  const squadrons = new Map<string, Squadron>();
  const enlist = (shipClass: ShipClass): void => {
    const names = [...(squadrons.get(shipClass.key)?.names ?? []), ''];
    const { placements } = shipClass;
    squadrons.set(shipClass.key, { names, shipClass, sunk: false, placements });
  };
  survey.wrecks.forEach(enlist);
  for (const { names, shipClass } of survey.squadrons) names.forEach(() => enlist(shipClass));
  return {
    ...survey,
    marks: new Uint8Array(survey.board.length).fill(unfired),
    openHits: [],
    squadrons: [...squadrons.values()].sort(
      ({ shipClass: a }, { shipClass: b }) => b.size - a.size || (a.key < b.key ? -1 : 1),
    ),
    wrecks: [],
    deployed: survey.deployed + survey.wrecks.length,
    rowCounts: undefined,
    columnCounts: undefined,
  };
}

const blankCounts = /* @__PURE__ */ new Cache<Map<string, number> | undefined>(8);

/** How many layouts one choice of ships has on the empty board, by its muster's `taken`. */
function layoutsByMuster(blank: Survey, budget: number): Map<string, number> | undefined {
  const musters = mustersOf(blank)?.map(({ taken }) => ({ taken, weight: 0 }));
  const tally = musters && tallyOf(blank, musters, budget);
  if (!tally) return undefined;
  const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
  return new Map(
    musters.map(({ taken }, at) => [
      taken.join(),
      taken.reduce((layouts, ships) => layouts * factorial(ships), tally.arrangements[at]),
    ]),
  );
}

/** Reweighs musters so that each choice of ships, not each layout, was equally likely at first. */
function weighByChoices(survey: Survey, musters: Muster[], budget: number): Muster[] | undefined {
  const blank = blankSurvey(survey);
  const { board, touching, deployed, squadrons } = blank;
  const fleet = squadrons.map(({ names, shipClass }) => `${names.length} of ${shipClass.key}`);
  const key = [board.width, board.height, touching, deployed, budget, ...fleet].join(' ');
  const layouts = blankCounts.recall(key, () => layoutsByMuster(blank, budget));
  if (!layouts) return undefined;

  const placeOf = (shipClass: ShipClass): number =>
    squadrons.findIndex((squadron) => squadron.shipClass.key === shipClass.key);
  return musters.map(({ taken, weight }) => {
    const whole = squadrons.map(() => 0);
    for (const shipClass of survey.wrecks) whole[placeOf(shipClass)]++;
    survey.squadrons.forEach(({ shipClass }, at) => (whole[placeOf(shipClass)] += taken[at]));
    return { taken, weight: weight / Math.max(layouts.get(whole.join()) ?? 0, 1) };
  });
}

/** Counts every layout by the method that suits the survey, unless that would pass the budget. */
export function countLayouts(survey: Survey, budget: number): Count | undefined {
  let musters = mustersOf(survey);
  if (musters && musters.length > 1 && survey.byChoices) {
    musters = weighByChoices(survey, musters, budget);
  }
  const tally = musters && tallyOf(survey, musters, budget);
  if (!musters || !tally) return undefined;

  const { arrangements, occupied, vacant } = tally;
  const almostOne = 1 - Number.EPSILON / 2;
  return {
    layouts: musters.reduce(
      (sum, { taken }, at) => sum + namings(survey, taken) * BigInt(arrangements[at]),
      0n,
    ),
    chances: occupied.map((weight, spot) =>
      vacant[spot] === 0 ? 1 : Math.min(weight / (weight + vacant[spot]), almostOne),
    ),
  };
}

/** Whether a search for just one layout shows, within the budget, that there is none. */
export function hasNoLayout(survey: Survey, budget: number): boolean {
  const musters = mustersOf(survey);
  return musters !== undefined && (searchOf(survey, budget)?.refutes(musters) ?? false);
}
