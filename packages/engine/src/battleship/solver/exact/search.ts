import { squared } from '../../../core/exact-math';
import { bitCount, lowestBit } from '../../../core/bits';
import { addOver } from '../placements';
import type { Problem } from '../problem';
import { EvenDraws } from './even-draws';
import type { ShipChoice } from './ship-choices';
import type { PlacementSets } from './placement-sets';
import { emptyTotals, type Totals } from './totals';

/** A search looks at its progress this many times in the course of its budget. */
const progressChecks = 128;
/**
 * Early progress predicts little, so a search may look this share of the budget behind and go on.
 */
const grace = 1 / 20;
/** The steps that trying a placement takes, beside its work on sets. */
const stepsPerTry = 25;

/**
 * A depth-first search that places one ship at each depth. A step picks a set of placements of
 * which every arrangement must use one, and tries each in turn, striking it out afterwards; so an
 * arrangement is met once, however many ships are alike. Subclasses pick the sets.
 */
export abstract class Search {
  protected readonly problem: Problem;
  protected readonly sets: PlacementSets;
  /** At `depth * words`: the placements that are still possible. */
  protected readonly alive: Int32Array;
  /** At each depth, the first word of `alive` that is kept: those before are of ships all placed. */
  protected readonly firstAlive: Int32Array;
  /** How many ships each group has yet to place. */
  protected readonly unplaced: number[];
  /** For each placement, how many of the arrangements found use it. */
  protected readonly uses: Float64Array;
  /** How many partial arrangements the current one represents: 1, except when sampling. */
  protected standsFor = 1;
  /** Whether the search ends at the first arrangement. */
  protected wantsOnlyOne = false;
  protected work = 0;
  /** For each spot, how many placed ships cover it. Kept only if there are hits. */
  readonly #covered: Uint8Array;
  /** At each depth, how many branches there are and how many are done. */
  readonly #branches: number[];
  readonly #done: number[];
  readonly #budget: number;
  #nextCheck: number;
  #stopped = false;
  /** Set only while sampling. */
  #draws: EvenDraws | undefined;

  constructor(problem: Problem, sets: PlacementSets, budget: number) {
    this.problem = problem;
    this.sets = sets;
    this.alive = new Int32Array((problem.deployed + 1) * sets.words);
    this.firstAlive = new Int32Array(problem.deployed + 1);
    this.unplaced = problem.groups.map(() => 0);
    this.uses = new Float64Array(sets.placements.length);
    this.#covered = new Uint8Array(problem.board.length);
    this.#branches = new Array<number>(problem.deployed + 2).fill(1);
    this.#done = new Array<number>(problem.deployed + 2).fill(0);
    this.#budget = budget;
    this.#nextCheck = budget / progressChecks;
  }

  /** Counts every arrangement, unless that passes the budget. */
  countAll(choices: readonly ShipChoice[]): Totals | undefined {
    const totals = emptyTotals(this.problem, choices);
    this.#branches[0] = choices.length;
    for (const [at, { taken, weight }] of choices.entries()) {
      this.#done[0] = at;
      totals.arrangements[at] = this.#run(taken);
      if (this.#stopped) return undefined;
      this.#collect(totals, totals.arrangements[at], weight);
    }
    return totals;
  }

  /**
   * Estimates the totals by probes that each take one branch at random at every step, and stand for
   * all the branches not taken (Knuth's method). It is worth `samples` fairly drawn layouts.
   */
  sample(choices: readonly ShipChoice[]): Totals & { readonly samples: number } {
    const totals = emptyTotals(this.problem, choices);
    this.#draws = new EvenDraws(this.problem.deployed);
    let [total, totalOfSquares] = [0, 0];
    for (const [at, { taken, weight }] of choices.entries()) {
      let [probes, found, squares] = [0, 0, 0];
      do {
        const ways = this.#run(taken);
        found += ways;
        squares += squared(ways);
        probes++;
      } while (this.work + this.sets.work < ((at + 1) * this.#budget) / choices.length);
      totals.arrangements[at] = found / probes;
      this.#collect(totals, found, weight / probes);
      total += (found * weight) / probes;
      totalOfSquares += squares * squared(weight / probes);
    }
    return { ...totals, samples: total > 0 ? squared(total) / totalOfSquares : 0 };
  }

  /** Whether the search can show, within its budget, that there is no arrangement at all. */
  provesEmpty(choices: readonly ShipChoice[]): boolean {
    this.wantsOnlyOne = true;
    this.#nextCheck = this.#budget;
    return choices.every(({ taken }) => this.#run(taken) === 0 && !this.#stopped);
  }

  /** The number of ways to finish the arrangement, with `depth` ships placed. */
  protected abstract explore(depth: number): number;

  /** Tries a placement, and returns the number of ways to finish the arrangement with it. */
  protected place(depth: number, number: number): number {
    this.narrow(depth, number);
    return this.explore(depth + 1);
  }

  /** Fills the next depth's `alive` with what a placement leaves possible. */
  protected narrow(depth: number, number: number): void {
    const { alive, unplaced, sets } = this;
    const { words, clashes, groupOfWord } = sets;
    const clash = sets.clashesOf(number);
    const from = depth * words;
    const first = (this.firstAlive[depth + 1] = sets.firstWord[this.largestUnplaced()]);
    for (let word = first; word < words; word++) {
      const isNeeded = unplaced[groupOfWord[word]] > 0;
      alive[from + words + word] = isNeeded ? alive[from + word] & ~clashes[clash + word] : 0;
    }
    this.work += words;
  }

  /** The first hit that no placed ship covers, or -1. */
  protected uncoveredHit(): number {
    const { openHits } = this.problem;
    for (let at = 0; at < openHits.length; at++) {
      if (this.#covered[openHits[at]] === 0) return openHits[at];
    }
    return -1;
  }

  /** The group of the largest ship that is still to be placed, or the number of groups if none is. */
  protected largestUnplaced(): number {
    const { unplaced } = this;
    let group = 0;
    while (group < unplaced.length && unplaced[group] === 0) group++;
    return group;
  }

  protected branchOnSpot(depth: number, spot: number): number {
    const { covering, words } = this.sets;
    return this.branch(depth, covering, spot * words, 0, words);
  }

  protected branchOnGroup(depth: number, group: number): number {
    const { all, firstWord } = this.sets;
    return this.branch(depth, all, 0, firstWord[group], firstWord[group + 1], this.unplaced[group]);
  }

  /**
   * Tries each placement that is still possible in the set at `table[start]`, between two words.
   * If it is the set of a group, `alike` says how many of them every arrangement uses.
   */
  protected branch(
    depth: number,
    table: Int32Array,
    start: number,
    firstWord: number,
    endWord: number,
    alike = 1,
  ): number {
    const { alive, sets } = this;
    const here = depth * sets.words;
    const first = Math.max(firstWord, this.firstAlive[depth]);
    let branches = 0;
    for (let word = first; word < endWord; word++) {
      branches += bitCount(alive[here + word] & table[start + word]);
    }
    this.#branches[depth + 1] = branches;
    this.#done[depth + 1] = 0;
    this.work += 8 + endWord - firstWord;

    if (this.#draws && branches > 0) {
      const passOver = this.#draws.below(depth, branches);
      const number = this.#pick(here, table, start, first, passOver, alike === 1);
      return this.#probe(depth, number, branches / alike);
    }

    let found = 0;
    for (let word = first; word < endWord; word++) {
      for (let bits = alive[here + word] & table[start + word]; bits !== 0; bits &= bits - 1) {
        const number = 32 * word + lowestBit(bits);
        alive[here + word] &= ~(1 << number);
        found += this.#try(depth, number);
        this.#done[depth + 1]++;
        if (this.work + sets.work > this.#nextCheck) this.#checkProgress(depth + 1);
        if (this.#stopped || (this.wantsOnlyOne && found > 0)) return found;
      }
    }
    return found;
  }

  #try(depth: number, number: number): number {
    const group = this.sets.groupOfWord[number >> 5];
    this.work += stepsPerTry;
    this.unplaced[group]--;
    this.#cover(number, 1);
    const ways = this.place(depth, number);
    this.#cover(number, 0);
    this.unplaced[group]++;
    this.uses[number] += this.standsFor * ways;
    return ways;
  }

  /**
   * The placement of a set that comes after so many others. Striking those out, as a count does, would
   * give some layouts of like ships far more weight than others, so a probe takes them in any order.
   */
  #pick(
    here: number,
    table: Int32Array,
    start: number,
    firstWord: number,
    passOver: number,
    strikes: boolean,
  ): number {
    const { alive } = this;
    for (let word = firstWord, left = passOver; ; word++) {
      const members = alive[here + word] & table[start + word];
      const count = bitCount(members);
      let later = left < count ? members : 0;
      for (; later !== 0 && left > 0; left--) later &= later - 1;
      if (strikes) alive[here + word] &= ~(members ^ later);
      if (later !== 0) return 32 * word + lowestBit(later);
      left -= count;
    }
  }

  #probe(depth: number, number: number, branches: number): number {
    const { standsFor } = this;
    this.standsFor = standsFor * branches;
    const ways = this.#try(depth, number);
    this.standsFor = standsFor;
    return ways * branches;
  }

  /** Moves the uses of the arrangements just `found` into the totals. */
  #collect(totals: Totals, found: number, weight: number): void {
    if (found === 0) return;
    const occupied = new Float64Array(totals.occupied.length);
    this.uses.forEach((uses, number) => {
      if (uses > 0) addOver(occupied, this.sets.placements[number], uses);
    });
    for (let spot = 0; spot < occupied.length; spot++) {
      totals.occupied[spot] += weight * occupied[spot];
      totals.vacant[spot] += weight * (found - occupied[spot]);
    }
    this.uses.fill(0);
    this.work += occupied.length + this.uses.length + this.sets.cells;
  }

  #run(taken: readonly number[]): number {
    const { all, groupOfWord, words } = this.sets;
    taken.forEach((ships, group) => (this.unplaced[group] = ships));
    for (let word = 0; word < words; word++) {
      this.alive[word] = taken[groupOfWord[word]] > 0 ? all[word] : 0;
    }
    this.work += 8 + words;
    return this.explore(0);
  }

  #cover(number: number, value: number): void {
    if (this.problem.openHits.length === 0) return;
    const { corner, orientation } = this.sets.placements[number];
    for (let at = 0; at < orientation.body.length; at++)
      this.#covered[corner + orientation.body[at]] = value;
    this.work += orientation.body.length;
  }

  /** Stops a search that has spent its budget, or has covered too little of its tree to finish. */
  #checkProgress(level: number): void {
    let progress = 0;
    for (let at = level; at >= 0; at--) progress = (this.#done[at] + progress) / this.#branches[at];
    const spent = this.work + this.sets.work;
    const projected = this.work / progress;
    const tolerance = 1 + (grace * this.#budget) / spent;
    this.#stopped ||= spent > this.#budget || projected > tolerance * this.#budget;
    this.#nextCheck = Math.min(spent + this.#budget / progressChecks, this.#budget);
  }
}
