import { bitCount, lowestBit } from '../../../core/bits';
import { Search } from './search';

/**
 * Counts ships of any shape, touching or not. It puts a ship on each hit, then places the others
 * from the largest down, and counts the last two without placing them.
 */
export class ShipSearch extends Search {
  protected explore(depth: number): number {
    const hit = this.uncoveredHit();
    if (hit >= 0) return this.branchOnSpot(depth, hit);

    const { unplaced } = this;
    const left = this.problem.deployed - depth;
    if (left === 0) return 1;
    const largest = this.largestUnplaced();
    if (left === 1 || left > 3 || this.wantsOnlyOne) return this.branchOnGroup(depth, largest);
    const smallest = unplaced.findLastIndex((ships) => ships > 0);
    // Two ships of one group are left until last, since a single pass counts the uses of both.
    if (left === 3) return this.branchOnGroup(depth, unplaced[largest] === 2 ? smallest : largest);
    if (smallest === largest) return this.#countPartners(depth, largest, largest) / 2;
    this.#countPartners(depth, smallest, largest);
    return this.#countPartners(depth, largest, smallest);
  }

  /**
   * Counts the pairs of placements from two groups that do not clash, and adds them to the first's
   * uses.
   */
  #countPartners(depth: number, group: number, partner: number): number {
    const { alive, uses, sets, standsFor } = this;
    const { clashes, firstWord } = sets;
    const here = depth * sets.words;
    const first = firstWord[partner];
    const end = firstWord[partner + 1];
    let pairs = 0;
    let tried = 0;
    for (let word = firstWord[group]; word < firstWord[group + 1]; word++) {
      for (let bits = alive[here + word]; bits !== 0; bits &= bits - 1) {
        const number = 32 * word + lowestBit(bits);
        const clash = sets.clashesOf(number);
        let partners = 0;
        for (let other = first; other < end; other++) {
          partners += bitCount(alive[here + other] & ~clashes[clash + other]);
        }
        uses[number] += standsFor * partners;
        pairs += partners;
        tried++;
      }
    }
    this.work += tried * 2 * (end - first + 1);
    return pairs;
  }
}
