import { Beliefs } from './beliefs';
import { bombsExpected } from './count/bomb-total';
import { settlePairs } from './clue-pairs';
import type { Counter } from './counter';
import type { Field } from './field';
import { outside } from './count/frontier';
import type { Part } from './count/route';
import { tilt } from './count/weights';
import { Work } from './work';

/** A part is still counted if that takes no more than this many steps for each of its groups. */
const stepsPerGroup = 1500;

/** How near to 0 or 1 a risk may come unless it is proved. */
const margin = 1e-4;

/** Keeps e^slope, to the power of a group's slots, within a double. */
const steepest = 14;

function unproved(risk: number): number {
  return Math.min(Math.max(risk, margin), 1 - margin);
}

/** Fewer rounds on a huge frontier, where each takes a good part of a second. */
function roundsFor(groups: number): number {
  return Math.max(Math.min(Math.floor(1_500_000 / groups), 14), 5);
}

/** Whether the bombs left are within what the parts and the other cells could hold. */
function totalCanFit(field: Field, counter: Counter, counted: Part[], loose: number[]): boolean {
  const { size } = counter.frontier;
  let fewest = 0;
  let most = size[outside] * field.slots;
  for (const group of loose) most += size[group] * field.slots;
  for (const part of counted) {
    fewest += part.fewest;
    most += part.fewest + part.totals - 1;
  }
  return field.minesLeft >= fewest && field.minesLeft <= most;
}

/**
 * Estimates the risks in time that is linear in the board, and leaves them in the counter. Cheap
 * parts are still counted, and the rest left to belief propagation. In place of the exact bomb
 * total, each bomb multiplies a layout's weight by e^slope, with the slope set so that the total is
 * right on average. Only deduction and counting give 0 or 1. Returns false if no layout can fit.
 */
export function estimate(field: Field, counter: Counter): boolean {
  if (!settlePairs(field)) return false;
  counter.divide(field);
  const { frontier, route, sweep, risks } = counter;
  const counted: Part[] = [];
  const loose: number[] = [];
  for (const part of counter.parts) {
    if (counter.countPart(field, part, new Work(stepsPerGroup * (part.end - part.start)))) {
      if (part.totals === 0) return false;
      counted.push(part);
    } else {
      for (let step = part.start; step < part.end; step++) loose.push(route.groups[step]);
    }
  }
  if (!totalCanFit(field, counter, counted, loose)) return false;

  const beliefs = new Beliefs(field, frontier, loose);
  const outsideSlots = frontier.size[outside] * field.slots;
  const { minesLeft, undecidedCells, slots } = field;
  const level = (slope: number): number => Math.min(Math.max(slope, -steepest), steepest);
  let slope = level(Math.log((minesLeft + 0.5) / (undecidedCells * slots - minesLeft + 0.5)));
  for (let round = roundsFor(frontier.groupEnd); round > 0; round--) {
    beliefs.exchange(Math.exp(slope));
    let [mean, variance] = beliefs.conclude(Math.exp(slope), risks);
    const density = 1 / (1 + Math.exp(-slope));
    mean += outsideSlots * density;
    variance += outsideSlots * density * (1 - density);
    for (const part of counted) {
      const [partMean, partVariance] = bombsExpected(part, sweep.counts, slope);
      mean += partMean;
      variance += partVariance;
    }
    // Newton's method, with short steps.
    slope = level(slope + Math.min(Math.max((minesLeft - mean) / (variance + 0.01), -1), 1));
  }

  for (const group of loose) risks[group] = unproved(risks[group]);
  risks[outside] = unproved(1 - (1 + Math.exp(slope)) ** -slots);
  for (const part of counted) {
    const rest = new Float64Array(part.totals).fill(1);
    tilt(rest, 0, part.totals, slope);
    sweep.shareOut(part, slots, rest, 0, risks);
  }
  return true;
}
