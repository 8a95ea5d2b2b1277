import { bitCount } from '../../../core/bits';
import type { Analysis } from '../analysis';
import { outside } from '../count/frontier';
import { undecided } from '../solver-board';
import type { Work } from '../work';
import { pickOutsideCells, shortlist } from './candidates';
import { Endgame } from './endgame';
import { Layouts, mostListedLayouts } from './layouts';
import { Lookahead } from './lookahead';
import { sealedPart, wholeBoard, type Region } from './regions';
import { Trial, type CountedBoard } from './trial';
import { creditFiftyFifties } from './fifty-fifties';

/** Small enough that the number of neighbours only settles ties in risk. */
const neighbourTieBreak = 1e-12;

/** On a bigger board each trial would take megabytes, and too few would fit in a budget. */
const largestArea = 20_000;

/**
 * The more layouts an ending has, the fewer cells the search tries at each later guess. Those only
 * serve to rank the first, and are searched afresh when play gets there, so a few are enough.
 */
const searches = [
  { layouts: 400, breadth: 10 },
  { layouts: 1500, breadth: 4 },
  { layouts: 4000, breadth: 2 },
  { layouts: mostListedLayouts, breadth: 1 },
];

/** Guesses that score within this share of the best, up to so many, are searched deeper. */
const finalMargin = 0.05;
const mostFinalists = 8;

/** A finalist's lines of play are followed while they are at least this likely. */
const horizon = 0.15;

/** A guess away from the clues is worth a little less, as one among them may still be needed. */
const newFront = 0.99;

/** Values this close are of cells that mirror each other. */
const sameValue = 1e-9;

/**
 * How a guess was chosen: as part of a `fifty-fifty` that no clue can settle, by a search of a sealed
 * `pocket` or of the whole `ending`, by a `lookahead` of a few moves, or else as the `safest` cell.
 */
export type GuessBasis = 'fifty-fifty' | 'pocket' | 'ending' | 'lookahead' | 'safest';

interface Account {
  readonly basis: GuessBasis;
  readonly next?: number;
  /** After a search, the share of its layouts that each cell that was tried goes on to win. */
  readonly clears?: ReadonlyMap<number, number>;
}

function undecidedCells({ board }: CountedBoard): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < board.area; cell++) {
    if (board.content[cell] === undecided) cells.push(cell);
  }
  return cells;
}

/** The safest cell, and among equals the one with the fewest undecided neighbours. */
export function safestCell({ board, counter }: CountedBoard, except = -1): number | undefined {
  let safest: number | undefined;
  let lowest = Infinity;
  for (let cell = 0; cell < board.area; cell++) {
    if (board.content[cell] !== undecided || counter.riskAt(cell) === 1 || cell === except)
      continue;
    const cost = counter.riskAt(cell) + neighbourTieBreak * bitCount(board.around[cell]);
    if (cost < lowest) {
      safest = cell;
      lowest = cost;
    }
  }
  return safest;
}

/**
 * Chooses a guess in a position that has no safe cell. In order: a 50/50 that cannot be avoided, a
 * sealed part, a search of the whole ending, a cell that is safe or in a 50/50, and a look ahead.
 */
export class Guesser {
  readonly #layouts = new Layouts();
  readonly #endgame = new Endgame(this.#layouts);
  readonly #lookahead = new Lookahead();
  readonly #now = new Trial();
  readonly #trial = new Trial();
  #credit = new Float64Array(0);
  #basis: GuessBasis = 'safest';

  /** Returns nothing if every covered cell holds a bomb. */
  choose(analysis: Analysis, work: Work): number | undefined {
    this.#basis = 'safest';
    const safest = safestCell(analysis);
    if (safest === undefined || !analysis.exact || analysis.board.area > largestArea) return safest;
    const now = this.#withoutFullCells(analysis, work);
    if (work.left < 0) return safest;
    const cells = undecidedCells(now);
    if (now.board.area > this.#credit.length) this.#credit = new Float64Array(now.board.area);
    this.#credit.fill(0, 0, now.board.area);

    const forced = this.#forcedGuess(now, cells, work.share(0.3));
    // At less than even odds its cells may all be safe, and then it matters which is opened first.
    const isEven = forced !== undefined && now.counter.riskAt(forced) > 0.5 - sameValue;
    return (
      this.#by('fifty-fifty', isEven ? forced : undefined) ??
      this.#by(
        'pocket',
        this.#search(now, sealedPart(now, searches[0].layouts), work.share(0.3)),
      ) ??
      this.#by('ending', this.#search(now, wholeBoard(now), work.share(0.8))) ??
      this.#by('fifty-fifty', forced) ??
      this.#by('lookahead', this.#lookAhead(now, cells, work)) ??
      safest
    );
  }

  /**
   * How the guess that was just chosen came to be, and what that stage would take in its place.
   * A look ahead passes over `twins`.
   */
  account(analysis: Analysis, chosen: number, twins: readonly number[], work: Work): Account {
    const basis = this.#basis;
    let next: number | undefined;
    let clears: Map<number, number> | undefined;
    if (basis === 'lookahead') {
      const now = this.#withoutFullCells(analysis, work);
      next = this.#lookAhead(now, undecidedCells(now), work, [chosen, ...twins]);
    } else if (basis === 'pocket' || basis === 'ending') {
      const { counter } = analysis;
      const others = this.#layouts.cells
        .filter((cell) => cell !== chosen && counter.riskAt(cell) < 1)
        .sort((a, b) => counter.riskAt(a) - counter.riskAt(b));
      clears = this.#endgame.sharesWon([chosen, ...others.slice(0, mostFinalists)], work);
      next = [...clears]
        .slice(1)
        .sort(([, a], [, b]) => b - a)
        .at(0)?.[0];
    }
    return { basis, next: next ?? safestCell(analysis, chosen), clears };
  }

  #by(basis: GuessBasis, cell: number | undefined): number | undefined {
    if (cell !== undefined) this.#basis = basis;
    return cell;
  }

  /** Settles the cells that only counting showed to be full, which makes each trial smaller. */
  #withoutFullCells(analysis: Analysis, work: Work): CountedBoard {
    const { cells, cellCount } = analysis.counter.frontier;
    const full = cells.subarray(0, cellCount).filter((cell) => analysis.counter.riskAt(cell) === 1);
    if (full.length === 0 || analysis.board.slots > 1) return analysis;
    const board = this.#now.begin(analysis);
    for (const cell of full) board.settle(cell, 1);
    this.#now.chance(analysis, work);
    return this.#now;
  }

  #forcedGuess(now: CountedBoard, cells: readonly number[], work: Work): number | undefined {
    return now.board.slots === 1 && now.board.table.isSquare
      ? creditFiftyFifties(now, cells, this.#trial, this.#credit, work)
      : undefined;
  }

  #search(now: CountedBoard, region: Region | undefined, work: Work): number | undefined {
    if (region === undefined) return undefined;
    const search = searches.find(({ layouts }) => region.layouts <= layouts);
    const listed = search && this.#layouts.list(now.board, region.cells, region.bombs, work);
    return listed ? this.#endgame.bestMove(search.breadth, work) : undefined;
  }

  /** Judges the shortlist one move deep, and then the best few further. */
  #lookAhead(
    now: CountedBoard,
    cells: readonly number[],
    work: Work,
    except: readonly number[] = [],
  ): number | undefined {
    const outsideCells = pickOutsideCells(now, cells, this.#credit);
    const listed = shortlist(now, outsideCells, this.#credit).filter(
      (cell) => !except.includes(cell),
    );
    this.#lookahead.configure(outsideCells, Infinity);
    const finalists = this.#rank(now, listed, finalMargin, work).slice(0, mostFinalists);
    this.#lookahead.configure(outsideCells, horizon);
    return this.#rank(now, finalists, 0, work).at(0);
  }

  /** The cells within a margin of the best, best first. Out of work, it ranks those it reached. */
  #rank(
    now: CountedBoard,
    cells: readonly number[],
    margin: number,
    work: Work,
  ): readonly number[] {
    if (cells.length < 2) return cells;
    const { counter } = now;
    const judged: { cell: number; value: number }[] = [];
    let toBeat = 0;
    for (const cell of cells) {
      const front = counter.frontier.groupOf[cell] === outside ? newFront : 1;
      const factor = front * (1 + this.#credit[cell] / (1 - counter.riskAt(cell)));
      const value = factor * this.#lookahead.judge(now, cell, toBeat / factor, work);
      if (work.left < 0) break;
      if (judged.some((other) => Math.abs(other.value - value) < sameValue)) continue;
      judged.push({ cell, value });
      toBeat = Math.max(toBeat, value * (1 - margin));
    }
    if (toBeat === 0) return cells;
    return judged
      .filter(({ value }) => value >= toBeat)
      .sort((a, b) => b.value - a.value)
      .map(({ cell }) => cell);
  }
}
