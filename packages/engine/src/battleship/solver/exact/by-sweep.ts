import { addOver, type Placement } from '../placements';
import { hasCounts, openHit, type Problem } from '../problem';
import type { ShipChoice } from './ship-choices';
import { emptyTotals, type Totals } from './totals';

// Ships that keep apart leave few ways to fill a stretch of water, however many layouts there are. So
// a sweep in reading order need only remember which of the next cells are shut, and what it has used.

/** A state's cells are the bits of one number. */
const mostAhead = 52;
/** What the sweep may hold: its states, and those times the sets of ships that may have been used. */
const most = { states: 150_000, counts: 6_000_000 };
/** The steps that it takes to find a state, and for each of its counts. */
const steps = { state: 100, count: 4 };
const lowBits = 0x1_0000_0000;

/** A placement, with the cells that it needs and those that it shuts, as bits from its first. */
interface Start {
  readonly placement: Placement;
  readonly group: number;
  readonly needs: number;
  readonly shuts: number;
}

/** The ways from one state to the next, in the order of the sweep: past a cell, or by starting a ship on it. */
interface Graph {
  readonly states: number;
  readonly from: number[];
  readonly to: number[];
  readonly by: (Start | undefined)[];
}

const overlap = (a: number, b: number): boolean =>
  ((a % lowBits) & (b % lowBits)) !== 0 || ((a / lowBits) & (b / lowBits)) !== 0;

const union = (a: number, b: number): number =>
  (((a % lowBits) | (b % lowBits)) >>> 0) + ((a / lowBits) | (b / lowBits)) * lowBits;

const bit = (place: number): number =>
  place < 32 ? (1 << place) >>> 0 : (1 << (place - 32)) * lowBits;

/** Each spot that a ship may lie on or must, with the ships that can start there. */
function startsOf({ board, groups, openHits }: Problem): Map<number, Start[]> | undefined {
  const used = new Float64Array(board.length);
  for (const { placements } of groups) for (const each of placements) addOver(used, each, 1);
  for (const spot of openHits) used[spot]++;
  const starts = new Map<number, Start[]>();
  const places = Array.from(used, (uses, spot) => (uses > 0 ? starts.set(spot, []).size : 0));

  for (const [group, { placements }] of groups.entries()) {
    for (const placement of placements) {
      const { corner, orientation } = placement;
      const first = corner + orientation.body[0];
      const ahead = (offsets: readonly number[]): number[] =>
        offsets.map((offset) => places[corner + offset] - places[first]).filter((at) => at >= 0);
      const [body, margin] = [ahead(orientation.body), ahead(orientation.margin)];
      if (Math.max(...body, ...margin) >= mostAhead) return undefined;
      const bitsOf = (cells: number[]): number => cells.reduce((sum, at) => sum + bit(at), 0);
      const needs = bitsOf(body);
      starts.get(first)?.push({ placement, group, needs, shuts: needs + bitsOf(margin) });
    }
  }
  return starts;
}

/** Undefined if there are more states than `limit`. The last state is the end. */
function graphOf(problem: Problem, taken: readonly number[], limit: number): Graph | undefined {
  const starts = startsOf(problem);
  if (!starts) return undefined;
  const graph = { states: 1, from: [], to: [], by: [] } as Graph & { states: number };
  // For each state, the most ships of each group that any way to it has left.
  const left = [taken];
  let layer = new Map([[0, 0]]);
  let spotsLeft = starts.size;

  for (const [spot, options] of starts) {
    const next = new Map<number, number>();
    const link = (from: number, shut: number, by?: Start): void => {
      const ships = by ? left[from].with(by.group, left[from][by.group] - 1) : left[from];
      const ahead = Math.floor(shut / 2);
      let to = next.get(ahead);
      if (to === undefined) {
        next.set(ahead, (to = graph.states++));
        left.push(ships);
      } else if (left[to].some((count, group) => count < ships[group]))
        left[to] = left[to].map((count, group) => Math.max(count, ships[group]));
      graph.from.push(from);
      graph.to.push(to);
      graph.by.push(by);
    };
    for (const [shut, state] of layer) {
      // No ship lies beside a hit that is not its own, so a hit that is shut is covered.
      if (shut % 2 === 1 || problem.marks[spot] !== openHit) link(state, shut);
      for (const start of options) {
        if (left[state][start.group] > 0 && !overlap(shut, start.needs))
          link(state, union(shut, start.shuts), start);
      }
    }
    // Layers are seldom under half as wide as one before them, so a hopeless sweep can stop early.
    if (graph.states + (next.size * --spotsLeft) / 2 > limit) return undefined;
    if (next.size === 0) return { ...graph, states: graph.states + 1 };
    layer = next;
  }
  return graph;
}

/** Counts a fleet whose ships may not touch, unless that would pass the budget. */
export function countBySweep(
  problem: Problem,
  choices: readonly ShipChoice[],
  budget: number,
): Totals | undefined {
  if (problem.touching || hasCounts(problem) || choices.length !== 1) return undefined;
  const [{ taken }] = choices;
  // The ships used so far are one number, with a digit for each group.
  let sets = 1;
  const strides = taken.map((ships) => (sets *= ships + 1) / (ships + 1));
  const limit = Math.min(
    most.states,
    most.counts / sets,
    budget / (steps.state + steps.count * sets),
  );
  const graph = limit > 1 && graphOf(problem, taken, limit);
  if (!graph) return undefined;
  const all = Array.from({ length: sets }, (_, set) => set);
  const withRoom = taken.map((ships, group) =>
    all.filter((set) => Math.floor(set / strides[group]) % (ships + 1) < ships),
  );

  const { states, from, to, by } = graph;
  const [before, after] = [0, 1].map(() => new Float64Array(states * sets));
  before[0] = after[states * sets - 1] = 1;
  for (let way = 0; way < from.length; way++) {
    const group = by[way]?.group;
    const open = group === undefined ? all : withRoom[group];
    const source = from[way] * sets;
    const target = to[way] * sets + (group === undefined ? 0 : strides[group]);
    for (let at = 0; at < open.length; at++) before[target + open[at]] += before[source + open[at]];
  }
  const layouts = before[states * sets - 1];
  // No count that goes into the total is larger than it, so all of them are exact.
  if (layouts > Number.MAX_SAFE_INTEGER) return undefined;

  const totals = emptyTotals(problem, choices);
  for (let way = from.length - 1; way >= 0; way--) {
    const start = by[way];
    const open = start ? withRoom[start.group] : all;
    const source = from[way] * sets;
    const target = to[way] * sets + (start ? strides[start.group] : 0);
    let uses = 0;
    for (let at = 0; at < open.length; at++) {
      after[source + open[at]] += after[target + open[at]];
      uses += before[source + open[at]] * after[target + open[at]];
    }
    if (start) addOver(totals.occupied, start.placement, uses);
  }
  totals.arrangements[0] = layouts;
  totals.vacant.set(totals.occupied.map((uses) => layouts - uses));
  return totals;
}
