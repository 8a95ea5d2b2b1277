import { log } from '../../../core/exact-math';
import type { Random } from '../../../core/random';
import { sum } from '../sum';
import { Hunt } from './hunt';
import type { Candidates, Gain } from './candidates';
import { best } from './spot-order';

/** A wounded ship is followed up once some spot has this chance of hitting it. */
const followUp = 0.12;
/** The chance that a later shot of a salvo needs, while there are hidden ships to spend it on. */
const followUpInSalvo = 0.3;
/** The share of its weight that a candidate keeps once a shot of this salvo is aimed at it. */
const weightAfterTest = 0.4;
/** What a miss is worth to the hunt, in log odds: for all hidden ships, and for the smallest. */
const huntBonus = 1.7;
const smallestHuntBonus = 1.1;
/** What a shot right beside a hit is worth, in log odds, since even a miss closes that direction. */
const besideHitBonus = 0.4;
/** The share of its hunting shots that a wary player takes out of turn. */
const outOfTurn = 0.1;
/** What finding the smallest ship afloat is worth, against one more hit on a wounded ship. */
const worthOfFinding = 0.25;

/**
 * Each hit on a wounded ship is a shot not wasted. A hidden ship is found only once, and the smaller
 * it is the better it hides, so the more that shortens the game.
 */
export function gainForSpeed({ problem: { groups }, group, hits }: Candidates): Gain {
  const smallest = groups.findLast(({ sunk }) => !sunk)?.shipClass.size ?? 1;
  return (candidate, added) =>
    hits[candidate] > 0
      ? added
      : (worthOfFinding * smallest) / groups[group[candidate]].shipClass.size;
}

/** For each spot, how much a shot there would do for the hunt, whether or not it hits. */
function huntValues(candidates: Candidates, hiddenShips: readonly number[]): Float64Array {
  const { chance, hits, group, open } = candidates;
  const values = new Float64Array(candidates.problem.marks.length);
  const add = (weight: number, heat: Float64Array): void => {
    const top = heat[best(open, (spot) => heat[spot])];
    if (top > 0) for (const spot of open) values[spot] += (weight * heat[spot]) / top;
  };
  const smallest = hiddenShips.findLastIndex((ships) => ships > 0);
  if (smallest < 0) return values;
  add(
    huntBonus * Math.min(sum(hiddenShips), 1),
    candidates.heat((at) => (hits[at] === 0 ? chance[at] : 0)),
  );
  add(
    smallestHuntBonus * Math.min(hiddenShips[smallest], 1),
    candidates.heat((at) => (hits[at] === 0 && group[at] === smallest ? chance[at] : 0)),
  );
  return values;
}

/** The shots at wounded ships: the likeliest, but leaning to those whose misses help the hunt. */
function finishingShots(candidates: Candidates, salvo: number, tieBreak: Float64Array): number[] {
  const { chance, hits } = candidates;
  const weights = chance.map((each, at) => (hits[at] > 0 ? each : 0));
  const heat = candidates.heat((candidate) => weights[candidate]);
  const hiddenShips = candidates.hiddenShips();
  const huntLeft = Math.min(sum(hiddenShips), 1);
  const bonus = huntValues(candidates, hiddenShips);
  const { board, openHits } = candidates.problem;
  for (const spot of new Set(openHits.flatMap((hit) => board.beside(hit))))
    bonus[spot] += besideHitBonus;

  const aimed: number[] = [];
  for (;;) {
    const least = huntLeft * (aimed.length === 0 ? followUp : followUpInSalvo);
    const worthwhile = candidates.open.filter((spot) => heat[spot] > least + 1e-9);
    if (worthwhile.length === 0) break;
    const choice = best(worthwhile, (spot) => {
      const odds = heat[spot] / Math.max(1 - heat[spot], 1e-9);
      return log(odds * tieBreak[spot]) + bonus[spot];
    });
    if (aimed.push(choice) === salvo) break;
    const { first, through } = candidates.bySpot;
    // A shot that is sure to hit rules no candidate out, so it leaves their weights as they were.
    const lost = (1 - weightAfterTest) * Math.max(1 - heat[choice], 0);
    for (let at = first[choice]; at < first[choice + 1]; at++) {
      candidates.spread(heat, through[at], -lost * weights[through[at]]);
      weights[through[at]] *= 1 - lost;
    }
    heat[choice] = 0;
  }
  return aimed;
}

/**
 * Brings a few of a plan's shots forward at random. A plan that is followed in order leaves the same
 * kind of place until last in every game, and a person can learn to hide there.
 */
function takeOutOfTurn(plan: number[], wanted: number, random: Random): void {
  for (let at = 0; at < Math.min(wanted, plan.length); at++) {
    if (random.fraction() >= outOfTurn) continue;
    plan.splice(at, 0, ...plan.splice(at + random.below(plan.length - at), 1));
  }
}

/** Up to `salvo` shots that aim to sink the whole fleet soonest. With `wary`, they are harder to foresee. */
export function shotsForSpeed(
  candidates: Candidates,
  salvo: number,
  tieBreak: Float64Array,
  budget: number,
  wary?: Random,
): number[] {
  const isWounded = candidates.problem.openHits.length > 0;
  const aimed = isWounded ? finishingShots(candidates, salvo, tieBreak) : [];
  if (aimed.length === salvo) return aimed;
  const hunting = new Hunt(candidates, tieBreak).shots(aimed, salvo - aimed.length, budget);
  if (wary) takeOutOfTurn(hunting, salvo - aimed.length, wary);
  return [...aimed, ...hunting].slice(0, salvo);
}
