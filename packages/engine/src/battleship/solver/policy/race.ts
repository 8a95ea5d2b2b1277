import { sum } from '../sum';
import { Hunt } from './hunt';
import type { Prospects } from './prospects';
import { best } from './ranking';

/** A wounded ship is followed up once some spot has this chance of hitting it. */
const followUp = 0.12;
/** The chance that a later shot of a salvo needs, while there are hidden ships to spend it on. */
const followUpInSalvo = 0.3;
/** What is left of a prospect's claim on a salvo once one of its shots tests that prospect. */
const tested = 0.4;
/** What a miss is worth to the hunt, in log odds: for all hidden ships, and for the smallest. */
const sweepOfAll = 1.7;
const sweepOfSmallest = 1.1;
/** What a shot right beside a hit is worth, in log odds, since even a miss closes that direction. */
const closing = 0.4;

/** For each spot, how much a shot there would do for the hunt, whether or not it hits. */
function sweepValues(prospects: Prospects, hiddenShips: readonly number[]): Float64Array {
  const { chance, hits, squadron, open } = prospects;
  const values = new Float64Array(prospects.survey.marks.length);
  const add = (weight: number, heat: Float64Array): void => {
    const top = heat[best(open, (spot) => heat[spot])];
    if (top > 0) for (const spot of open) values[spot] += (weight * heat[spot]) / top;
  };
  const smallest = hiddenShips.findLastIndex((ships) => ships > 0);
  if (smallest < 0) return values;
  add(
    sweepOfAll * Math.min(sum(hiddenShips), 1),
    prospects.heat((at) => (hits[at] === 0 ? chance[at] : 0)),
  );
  add(
    sweepOfSmallest * Math.min(hiddenShips[smallest], 1),
    prospects.heat((at) => (hits[at] === 0 && squadron[at] === smallest ? chance[at] : 0)),
  );
  return values;
}

/** The shots at wounded ships: the likeliest, but leaning to those whose misses help the hunt. */
function finishingShots(prospects: Prospects, salvo: number, leaning: Float64Array): number[] {
  const { chance, hits, through, firstThrough } = prospects;
  const claims = chance.map((each, at) => (hits[at] > 0 ? each : 0));
  const heat = prospects.heat((prospect) => claims[prospect]);
  const hiddenShips = prospects.hiddenShips();
  const huntLeft = Math.min(sum(hiddenShips), 1);
  const bonus = sweepValues(prospects, hiddenShips);
  const { board, openHits } = prospects.survey;
  for (const spot of new Set(openHits.flatMap((hit) => board.beside(hit)))) bonus[spot] += closing;

  const aimed: number[] = [];
  while (aimed.length < salvo) {
    const least = huntLeft * (aimed.length === 0 ? followUp : followUpInSalvo);
    const worthwhile = prospects.open.filter((spot) => heat[spot] > least + 1e-9);
    if (worthwhile.length === 0) break;
    const choice = best(worthwhile, (spot) => {
      const odds = heat[spot] / Math.max(1 - heat[spot], 1e-9);
      return Math.log(odds * leaning[spot]) + bonus[spot];
    });
    aimed.push(choice);
    // A sure hit tests nothing, so it leaves the other spots' claims as they were.
    const lost = (1 - tested) * Math.max(1 - heat[choice], 0);
    for (let at = firstThrough[choice]; at < firstThrough[choice + 1]; at++) {
      prospects.spread(heat, through[at], -lost * claims[through[at]]);
      claims[through[at]] *= 1 - lost;
    }
    heat[choice] = 0;
  }
  return aimed;
}

/** Up to `salvo` shots that aim to sink the whole fleet soonest. */
export function raceShots(
  prospects: Prospects,
  salvo: number,
  leaning: Float64Array,
  budget: number,
): number[] {
  const isWounded = prospects.survey.openHits.length > 0;
  const aimed = isWounded ? finishingShots(prospects, salvo, leaning) : [];
  if (aimed.length === salvo) return aimed;
  const hunting = new Hunt(prospects, leaning).shots(aimed, salvo - aimed.length, budget);
  return [...aimed, ...hunting].slice(0, salvo);
}
