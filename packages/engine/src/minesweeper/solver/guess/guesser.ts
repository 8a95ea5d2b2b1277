import { bitCount } from '../../../core/bits';
import type { Analysis } from '../analysis';
import { outside } from '../count/frontier';
import { undecided } from '../field';
import type { Work } from '../work';
import { findFootholds, shortlist } from './candidates';
import { Endgame } from './endgame';
import { Layouts } from './layouts';
import { Lookahead } from './lookahead';
import { sealedPart, wholeBoard, type Region } from './regions';
import { Trial, type Counted } from './trial';
import { creditTwins } from './twins';

/** On a bigger board each trial would take megabytes, and too few would fit in a budget. */
const largestArea = 20_000;

/** The more layouts an ending has, the fewer guesses the search tries at each turn. */
const searches = [
  { layouts: 400, breadth: 10 },
  { layouts: 1500, breadth: 5 },
  { layouts: 4000, breadth: 3 },
  { layouts: 8000, breadth: 2 },
];

/** Guesses within this share of the best at a glance, up to so many, are played further. */
const finalMargin = 0.05;
const mostFinalists = 8;

/** A finalist's lines of play are followed while they are at least this likely. */
const horizon = 0.15;

/** Progress on a new front is worth a little less, since the old one may still need its guess. */
const newFront = 0.99;

/** Values this close are of cells that mirror each other. */
const sameValue = 1e-9;

/** The safest cell, and among equals the one with the fewest undecided neighbours. */
function safestCell({ field, counter }: Counted): number | undefined {
  let safest: number | undefined;
  let lowest = Infinity;
  for (let cell = 0; cell < field.area; cell++) {
    if (field.content[cell] !== undecided || counter.riskAt(cell) === 1) continue;
    const cost = counter.riskAt(cell) + 1e-12 * bitCount(field.around[cell]);
    if (cost < lowest) {
      safest = cell;
      lowest = cost;
    }
  }
  return safest;
}

/**
 * Chooses a guess in a position that has no safe cell. In order: a 50/50 that cannot be avoided, a
 * sealed part, a search of the whole ending, and a look a few moves ahead.
 */
export class Guesser {
  readonly #layouts = new Layouts();
  readonly #endgame = new Endgame(this.#layouts);
  readonly #lookahead = new Lookahead();
  readonly #now = new Trial();
  readonly #trial = new Trial();
  #credit = new Float64Array(0);

  /** Returns nothing if every covered cell holds a bomb. */
  choose(analysis: Analysis, work: Work): number | undefined {
    const safest = safestCell(analysis);
    if (safest === undefined || !analysis.exact || analysis.field.area > largestArea) return safest;
    const now = this.#withoutFullCells(analysis, work);
    if (work.left < 0) return safest;
    const cells: number[] = [];
    for (let cell = 0; cell < now.field.area; cell++) {
      if (now.field.content[cell] === undecided) cells.push(cell);
    }
    if (now.field.area > this.#credit.length) this.#credit = new Float64Array(now.field.area);
    this.#credit.fill(0, 0, now.field.area);

    return (
      this.#forcedGuess(now, cells, work.share(0.3)) ??
      this.#search(now, sealedPart(now, searches[0].layouts), work.share(0.3)) ??
      this.#search(now, wholeBoard(now), work.share(0.8)) ??
      this.#lookAhead(now, cells, work) ??
      safest
    );
  }

  /** Settles the cells that only counting showed to be full, which makes each trial smaller. */
  #withoutFullCells(analysis: Analysis, work: Work): Counted {
    const { cells, cellCount } = analysis.counter.frontier;
    const full = cells.subarray(0, cellCount).filter((cell) => analysis.counter.riskAt(cell) === 1);
    if (full.length === 0 || analysis.field.slots > 1) return analysis;
    const field = this.#now.begin(analysis);
    for (const cell of full) field.settle(cell, 1);
    this.#now.chance(analysis, work);
    return this.#now;
  }

  #forcedGuess(now: Counted, cells: readonly number[], work: Work): number | undefined {
    return now.field.slots === 1
      ? creditTwins(now, cells, this.#trial, this.#credit, work)
      : undefined;
  }

  #search(now: Counted, region: Region | undefined, work: Work): number | undefined {
    if (region === undefined) return undefined;
    const search = searches.find(({ layouts }) => region.layouts <= layouts);
    const listed = search && this.#layouts.list(now.field, region.cells, region.bombs, work);
    return listed ? this.#endgame.bestMove(search.breadth, work) : undefined;
  }

  /** Judges the shortlist one move deep, and then the best few further. */
  #lookAhead(now: Counted, cells: readonly number[], work: Work): number | undefined {
    const footholds = findFootholds(now, cells, this.#credit);
    const listed = shortlist(now, footholds, this.#credit);
    this.#lookahead.aim(footholds, Infinity);
    const finalists = this.#rank(now, listed, finalMargin, work).slice(0, mostFinalists);
    this.#lookahead.aim(footholds, horizon);
    return this.#rank(now, finalists, 0, work).at(0);
  }

  /** The cells within a margin of the best, best first. Out of work, it ranks those it reached. */
  #rank(now: Counted, cells: readonly number[], margin: number, work: Work): readonly number[] {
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
