import type { Placement } from '../placements';
import { sum } from '../sum';
import { placementCells, type Problem } from '../problem';

/** Bounds the table of clashes, which has a bit for each pair of placements, to 128 MiB. */
const mostWords = 1024;

/**
 * Numbers a problem's placements, so that a set of them is a run of `words` 32-bit words, and holds
 * the sets that a search needs. Each group starts on a word of its own.
 */
export class PlacementSets {
  readonly words: number;
  /** Each group's first word, and then the end of the last. */
  readonly firstWord: number[] = [0];
  readonly groupOfWord: number[] = [];
  /** By number. Numbers that pad a group's last word repeat a placement, and are in no set. */
  readonly placements: Placement[] = [];
  readonly all: Int32Array;
  /** At `spot * words`: the placements that cover the spot. */
  readonly covering: Int32Array;
  /** At {@link clashesOf}: the placements that cannot be used together with one. */
  readonly clashes: Int32Array;
  /** The cells of all the placements together. */
  readonly cells: number;
  /** The steps spent on the tables so far. */
  work: number;
  readonly #knowsClashes: Uint8Array;

  /** The sets of a problem, unless just making them would take too much work or memory. */
  static within(problem: Problem, budget: number): PlacementSets | undefined {
    const words = sum(problem.groups.map(({ placements }) => Math.ceil(placements.length / 32)));
    const tables = words * (32 * words + problem.board.length);
    const work = placementCells(problem) + tables / 2;
    return words > mostWords || work > budget ? undefined : new PlacementSets(problem);
  }

  private constructor(problem: Problem) {
    const { board, groups } = problem;
    this.work = this.cells = placementCells(problem);
    groups.forEach(({ placements }, group) => {
      for (let left = placements.length; left > 0; left -= 32) this.groupOfWord.push(group);
      this.firstWord.push(this.groupOfWord.length);
    });
    const words = (this.words = this.groupOfWord.length);
    this.all = new Int32Array(words);
    this.covering = new Int32Array(board.length * words);
    this.clashes = new Int32Array(32 * words * words);
    this.#knowsClashes = new Uint8Array(32 * words);

    for (const { placements } of groups) {
      for (const placement of placements) {
        const number = this.placements.push(placement) - 1;
        const { body } = placement.orientation;
        this.all[number >> 5] |= 1 << number;
        for (let at = 0; at < body.length; at++) {
          this.covering[(placement.corner + body[at]) * words + (number >> 5)] |= 1 << number;
        }
      }
      while (this.placements.length % 32 !== 0) this.placements.push(placements[0]);
    }
  }

  /** Where a placement's set starts in `clashes`. It is worked out when first asked for. */
  clashesOf(number: number): number {
    if (this.#knowsClashes[number] === 0) {
      const { corner, orientation } = this.placements[number];
      this.#addClashes(number, corner, orientation.body);
      this.#addClashes(number, corner, orientation.margin);
      this.#knowsClashes[number] = 1;
    }
    return number * this.words;
  }

  #addClashes(number: number, corner: number, offsets: readonly number[]): void {
    const { words, clashes, covering } = this;
    for (const offset of offsets) {
      const source = (corner + offset) * words;
      for (let word = 0; word < words; word++) {
        clashes[number * words + word] |= covering[source + word];
      }
    }
    this.work += offsets.length * words;
  }
}
