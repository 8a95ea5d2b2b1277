import { bitCount } from '../../../core/bits';
import { exp, log } from '../../../core/exact-math';
import type { SolverBoard } from '../solver-board';
import type { Work } from '../work';
import type { Frontier } from './frontier';

/** Neighbouring clues share cells, so only this power of the combinations of their needs occurs. */
const occurringPower = 0.8;

/** Groups that are tied to each other by clues, and to the rest only by the bomb total. */
export class Part {
  /** The fewest bombs that it can hold, and how many totals there are from that to the most. */
  fewest = 0;
  totals = 0;
  /** Its first layer in the sweep. */
  layer = 0;
  /** Where the sweep keeps its weight for each total, and the logarithm of their scale. */
  counts = 0;
  logScale = 0;

  constructor(
    /** Where its groups are on the route. */
    readonly start: number,
    readonly end: number,
    /** The most clues that were half-finished at once on the first route found. */
    readonly breadth: number,
  ) {}
}

/** Up to this breadth, counting a part is quicker than looking for a better route. */
const narrow = 9;

/** How many half-finished clues are considered as the next to finish, which keeps a walk linear. */
const shortlist = 24;

/** The steps that it takes to lay out and judge a route, for each group on it. */
const routeSteps = 150;

/**
 * Stage 3, route: splits the frontier into independent parts, and orders each part's groups so
 * that few clues are half-finished at any time. The cost of a sweep is exponential in that number.
 */
export class Route {
  /** The groups, part by part. */
  groups = new Int32Array(0);
  #visited = new Uint8Array(0);
  /** For each clue, how many of its groups are not yet on the route. */
  #waiting = new Uint8Array(0);
  #open = new Int32Array(0);
  #passedSlots = new Uint8Array(0);

  constructor(private readonly frontier: Frontier) {}

  split(board: SolverBoard): Part[] {
    const { groupEnd, clueDegree } = this.frontier;
    if (board.area > this.groups.length) {
      this.groups = new Int32Array(board.area);
      this.#visited = new Uint8Array(board.area);
      this.#waiting = new Uint8Array(board.area);
      this.#open = new Int32Array(board.area);
      this.#passedSlots = new Uint8Array(board.area);
    }
    for (let group = 1; group < groupEnd; group++) this.#visited[group] = 0;
    for (let clue = 0; clue < board.clueCount; clue++) this.#waiting[clue] = clueDegree[clue];
    const parts: Part[] = [];
    for (let clue = 0, start = 0; clue < board.clueCount; clue++) {
      if (this.#waiting[clue] === 0) continue;
      const part = this.#walk(clue, start);
      parts.push(part);
      start = part.end;
    }
    return parts;
  }

  /** Tries other routes through a broad part: straight across it, and walks from its four ends. */
  improve(board: SolverBoard, part: Part, work: Work): void {
    if (part.breadth <= narrow) return;
    const route = this.groups.subarray(part.start, part.end);
    const steps = routeSteps * route.length;
    let best = route.slice();
    let fewestStates = this.#likelyStates(board, route);
    const keepIfBetter = (): void => {
      const states = this.#likelyStates(board, route);
      if (states < fewestStates) [best, fewestStates] = [route.slice(), states];
    };
    const { firstCell, cluesOfGroup, stride } = this.frontier;
    const { width, height } = board.table;
    const byColumn = (cell: number): number => (cell % width) * width * height + cell;
    const byRow = (cell: number): number => cell;
    for (const order of [byColumn, byRow]) {
      if (fewestStates < steps / 4 || work.left < 8 * steps) break;
      work.spend(4 * steps);
      route.sort((a, b) => order(firstCell[a]) - order(firstCell[b]));
      keepIfBetter();
      route.reverse();
      keepIfBetter();
      for (const end of [route[0], route[route.length - 1]]) {
        this.#forget(route);
        this.#walk(cluesOfGroup[stride * end], part.start);
        keepIfBetter();
      }
    }
    route.set(best);
  }

  /** Routes the part that a clue is in, always finishing the clue that is nearest to finished. */
  #walk(first: number, start: number): Part {
    const { groupsOfClue, clueDegree, cluesOfGroup, groupDegree, stride } = this.frontier;
    const visited = this.#visited;
    const waiting = this.#waiting;
    const open = this.#open;
    let end = start;
    let openCount = 0;
    let breadth = 0;
    for (let next = first; next >= 0;) {
      for (let link = stride * next, last = link + clueDegree[next]; link < last; link++) {
        const group = groupsOfClue[link];
        if (visited[group] === 1) continue;
        visited[group] = 1;
        this.groups[end++] = group;
        for (let back = stride * group, stop = back + groupDegree[group]; back < stop; back++) {
          const clue = cluesOfGroup[back];
          if (waiting[clue]-- === clueDegree[clue]) open[openCount++] = clue;
        }
      }
      while (openCount > 0 && waiting[open[openCount - 1]] === 0) openCount--;
      let kept = Math.max(openCount - shortlist, 0);
      next = -1;
      for (let index = kept; index < openCount; index++) {
        const clue = open[index];
        if (waiting[clue] === 0) continue;
        open[kept++] = clue;
        if (next < 0 || waiting[clue] < waiting[next]) next = clue;
      }
      openCount = kept;
      if (kept > breadth) breadth = kept;
    }
    return new Part(start, end, breadth);
  }

  #forget(route: Int32Array): void {
    const { cluesOfGroup, groupDegree, stride } = this.frontier;
    for (const group of route) {
      this.#visited[group] = 0;
      for (let link = 0; link < groupDegree[group]; link++) {
        this.#waiting[cluesOfGroup[stride * group + link]]++;
      }
    }
  }

  /** A guess at the states in a sweep, from how many needs each half-finished clue could have. */
  #likelyStates({ clues, need, around, slots }: SolverBoard, route: Int32Array): number {
    const { cluesOfGroup, groupDegree, size, stride } = this.frontier;
    const passed = this.#passedSlots;
    let logStates = 0;
    let sum = 0;
    for (const group of route) {
      for (let link = 0; link < groupDegree[group]; link++) {
        const clue = cluesOfGroup[stride * group + link];
        const bombs = need[clues[clue]];
        const all = bitCount(around[clues[clue]]) * slots;
        const before = passed[clue];
        const after = before + size[group] * slots;
        const choicesBefore = Math.min(bombs, all - bombs, before, all - before) + 1;
        const choicesAfter = Math.min(bombs, all - bombs, after, all - after) + 1;
        logStates += log(choicesAfter / choicesBefore);
        passed[clue] = after === all ? 0 : after;
      }
      sum += exp(occurringPower * logStates);
    }
    return sum;
  }
}
