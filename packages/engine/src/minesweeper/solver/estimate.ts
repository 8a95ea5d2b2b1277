import { exp, log, power } from '../../core/exact-math';
import { BeliefPropagation } from './belief-propagation';
import { bombsExpected } from './count/bomb-total';
import { settlePairs } from './clue-pairs';
import type { Counter } from './counter';
import type { SolverBoard } from './solver-board';
import { outside } from './count/frontier';
import type { Part } from './count/route';
import { weighByBombs } from './count/weights';
import { Work } from './work';

/** A part is still counted if that takes no more than this many steps for each of its groups. */
const stepsPerGroup = 1500;

/** How near to 0 or 1 a risk may come unless it is proved. */
const margin = 1e-4;

const steepest = 14;

/** Keeps e^slope, to the power of a group's slots, within a double. */
const largestLog = 672;

function keptUncertain(risk: number): number {
  return Math.min(Math.max(risk, margin), 1 - margin);
}

/** Fewer rounds on a huge frontier, where each takes a good part of a second. */
function roundsFor(groups: number): number {
  return Math.max(Math.min(Math.floor(1_500_000 / groups), 14), 5);
}

/** Whether the bombs left are within what the parts and the other cells could hold. */
function totalCanFit(
  board: SolverBoard,
  counter: Counter,
  counted: Part[],
  uncounted: number[],
): boolean {
  const { size } = counter.frontier;
  let fewest = 0;
  let most = size[outside] * board.slots;
  for (const group of uncounted) most += size[group] * board.slots;
  for (const part of counted) {
    fewest += part.fewest;
    most += part.fewest + part.totals - 1;
  }
  return board.minesLeft >= fewest && board.minesLeft <= most;
}

/**
 * Estimates the risks in time that is linear in the board, and leaves them in the counter. Cheap
 * parts are still counted, and the rest left to belief propagation. In place of the exact bomb
 * total, each bomb multiplies a layout's weight by e^slope, with the slope set so that the total is
 * right on average. Only deduction and counting give 0 or 1. Returns false if no layout can fit.
 */
export function estimate(board: SolverBoard, counter: Counter): boolean {
  if (!settlePairs(board)) return false;
  counter.divide(board);
  const { frontier, route, sweep, risks } = counter;
  const counted: Part[] = [];
  const uncounted: number[] = [];
  for (const part of counter.parts) {
    if (counter.countPart(board, part, new Work(stepsPerGroup * (part.end - part.start)))) {
      if (part.totals === 0) return false;
      counted.push(part);
    } else {
      for (let step = part.start; step < part.end; step++) uncounted.push(route.groups[step]);
    }
  }
  if (!totalCanFit(board, counter, counted, uncounted)) return false;

  const beliefs = new BeliefPropagation(board, frontier, uncounted);
  const outsideSlots = frontier.size[outside] * board.slots;
  const { minesLeft, undecidedCells, slots } = board;
  const highest = Math.min(steepest, largestLog / (board.table.mostNeighbours * slots));
  const clamp = (slope: number): number => Math.min(Math.max(slope, -steepest), highest);
  let slope = clamp(log((minesLeft + 0.5) / (undecidedCells * slots - minesLeft + 0.5)));
  for (let round = roundsFor(frontier.groupEnd); round > 0; round--) {
    beliefs.passMessages(exp(slope));
    let [mean, variance] = beliefs.writeRisks(exp(slope), risks);
    const density = 1 / (1 + exp(-slope));
    mean += outsideSlots * density;
    variance += outsideSlots * density * (1 - density);
    for (const part of counted) {
      const [partMean, partVariance] = bombsExpected(part, sweep.counts, slope);
      mean += partMean;
      variance += partVariance;
    }
    // Newton's method, with short steps.
    slope = clamp(slope + Math.min(Math.max((minesLeft - mean) / (variance + 0.01), -1), 1));
  }

  for (const group of uncounted) risks[group] = keptUncertain(risks[group]);
  risks[outside] = keptUncertain(1 - power(1 + exp(slope), -slots));
  for (const part of counted) {
    const rest = new Float64Array(part.totals).fill(1);
    weighByBombs(rest, 0, part.totals, slope);
    sweep.writeRisks(part, slots, rest, 0, risks);
  }
  return true;
}
