import { noShip, zero, type PolynomialTape, type Polynomial } from './polynomial-tape';

/** A straight ship's placement, as a sweep sees it. */
export interface Segment {
  readonly group: number;
  readonly length: number;
  /** The tape output that collects the weight of the arrangements that use it. */
  readonly output: number;
}

/** One cell of a lane. */
export interface LaneCell {
  /** The output for leaving the cell empty, or undefined if it is a hit and must be covered. */
  readonly vacancy: number | undefined;
  /** The segments that start here and lie along the lane. */
  readonly along: Segment[];
  /** The segments that start here and cross into the following lanes. */
  readonly across: Segment[];
}

/** What one sweep counts. */
export interface SweepLimits {
  readonly ships: number;
  /** The most ships that may cross the lanes: 0, 1 or 2. */
  readonly crossings: number;
  /** The most lanes that one ship can cross, and that two can cross side by side. */
  readonly reach: number;
  readonly reachAbreast: number;
}

function table(rows: number, columns: number): Polynomial[][] {
  return Array.from({ length: rows }, () => new Array<Polynomial>(columns).fill(zero));
}

/**
 * Counts the arrangements in which at most two ships cross the lanes (rows, say) and the rest lie
 * along them. Once the crossing ships are fixed the lanes are independent, so their polynomials
 * multiply. The sweep passes lane by lane through five phases: before the first crossing ship,
 * beside it, between the two, beside the second, and after it. Where the two lie side by side, it
 * leaps from the second phase to the fourth.
 */
export class LaneSweep {
  readonly #tape: PolynomialTape;
  readonly #lanes: readonly (readonly LaneCell[])[];
  readonly #ships: number;
  readonly #crossings: number;
  readonly #width: number;
  readonly #reach: number;
  readonly #reachAbreast: number;
  /** The ways to fill each lane: uncrossed, crossed at a slot, and at `low * width + high`. */
  readonly #uncrossed: Polynomial[] = [];
  readonly #crossedOnce: Polynomial[][];
  readonly #crossedTwice: Polynomial[][];
  /** By lane, then `slot * reach + n`: the second crossing ship has `n + 1` lanes to go. */
  readonly #besideSecond: Polynomial[][];
  readonly #after: Polynomial[];

  constructor(tape: PolynomialTape, lanes: readonly (readonly LaneCell[])[], limits: SweepLimits) {
    const { ships, crossings, reach } = limits;
    this.#tape = tape;
    this.#lanes = lanes;
    this.#ships = ships;
    this.#crossings = crossings;
    this.#width = lanes[0].length;
    this.#reach = reach;
    this.#reachAbreast = limits.reachAbreast;
    this.#crossedOnce = table(lanes.length, this.#width);
    this.#crossedTwice = table(lanes.length, crossings === 2 ? this.#width * this.#width : 0);
    this.#besideSecond = table(lanes.length + 1, this.#width * reach);
    this.#after = table(1, lanes.length + 1)[0];
  }

  /** The polynomial of all such arrangements. */
  total(): Polynomial {
    const tape = this.#tape;
    const ships = this.#ships;
    const lanes = this.#lanes.length;
    const after = this.#after;
    const besideFirst = table(lanes + 1, this.#width * this.#reach);
    const between = table(1, lanes + 1)[0];
    let before = tape.one();

    for (let lane = 0; lane < lanes; lane++) this.#fillLane(lane);
    for (let lane = 0; lane < lanes; lane++) {
      if (this.#crossings > 0) {
        const entering = besideFirst[lane];
        const present = entering.map((sum) => tape.add(zero, ships, sum));
        this.#startCrossing(lane, before, present);
        if (this.#crossings > 1) {
          this.#startCrossing(lane, between[lane], this.#besideSecond[lane]);
          this.#leapSideBySide(lane, entering, present);
          this.#passCrossing(lane, this.#besideSecond[lane], this.#besideSecond[lane + 1], after);
        }
        this.#passCrossing(lane, present, besideFirst[lane + 1], between);
      }
      const uncrossed = this.#uncrossed[lane];
      before = tape.addProduct(zero, ships, before, uncrossed);
      between[lane + 1] = tape.addProduct(between[lane + 1], ships, between[lane], uncrossed);
      after[lane + 1] = tape.addProduct(after[lane + 1], ships, after[lane], uncrossed);
    }
    const ends = [before, between[lanes], after[lanes]];
    return ends.reduce((total, sum) => tape.add(total, ships, sum), zero);
  }

  /** The ways to fill a lane up to each slot, given the ways to reach slot `first`. */
  #runForward(
    slots: readonly LaneCell[],
    first: number,
    start: Polynomial,
    degree: number,
  ): Polynomial[] {
    const upTo = new Array<Polynomial>(slots.length + 1).fill(zero);
    upTo[first] = start;
    for (let slot = first; slot < slots.length; slot++) {
      const { vacancy, along } = slots[slot];
      if (vacancy !== undefined) {
        upTo[slot + 1] = this.#tape.add(upTo[slot + 1], degree, upTo[slot], noShip, vacancy);
      }
      for (const { group, length, output } of along) {
        const end = slot + length;
        upTo[end] = this.#tape.add(upTo[end], degree, upTo[slot], group, output);
      }
    }
    return upTo;
  }

  /** The ways to fill a lane from each slot to its end. */
  #runBackward(slots: readonly LaneCell[], degree: number): Polynomial[] {
    const from = new Array<Polynomial>(slots.length + 1).fill(zero);
    from[slots.length] = this.#tape.one();
    for (let slot = slots.length - 1; slot >= 0; slot--) {
      const { vacancy, along } = slots[slot];
      if (vacancy !== undefined) {
        from[slot] = this.#tape.add(zero, degree, from[slot + 1], noShip, vacancy);
      }
      for (const { group, length, output } of along) {
        from[slot] = this.#tape.add(from[slot], degree, from[slot + length], group, output);
      }
    }
    return from;
  }

  #fillLane(lane: number): void {
    const tape = this.#tape;
    const slots = this.#lanes[lane];
    const ships = this.#ships;
    const width = this.#width;
    const upTo = this.#runForward(slots, 0, tape.one(), ships);
    this.#uncrossed[lane] = upTo[width];
    if (this.#crossings === 0) return;

    const from = this.#runBackward(slots, ships - 1);
    const crossable = this.#crossableSlots(lane);
    for (const low of crossable) {
      this.#crossedOnce[lane][low] = tape.addProduct(zero, ships - 1, upTo[low], from[low + 1]);
      if (this.#crossings === 1) continue;
      const past = this.#runForward(slots, low + 1, upTo[low], ships - 2);
      for (const high of crossable) {
        if (high <= low) continue;
        const ways = tape.addProduct(zero, ships - 2, past[high], from[high + 1]);
        this.#crossedTwice[lane][low * width + high] = ways;
      }
    }
  }

  #crossableSlots(lane: number): number[] {
    const crossable: number[] = [];
    for (let slot = 0; slot < this.#width; slot++) {
      for (let start = lane; start >= 0 && start > lane - this.#reach; start--) {
        if (!this.#lanes[start][slot].across.some(({ length }) => start + length > lane)) continue;
        crossable.push(slot);
        break;
      }
    }
    return crossable;
  }

  #startCrossing(lane: number, source: Polynomial, beside: Polynomial[]): void {
    this.#lanes[lane].forEach(({ across }, slot) => {
      for (const { group, length, output } of across) {
        const state = slot * this.#reach + length - 1;
        beside[state] = this.#tape.add(beside[state], this.#ships, source, group, output);
      }
    });
  }

  /** Fills a lane around one crossing ship, which goes on into `next` or is `finished`. */
  #passCrossing(
    lane: number,
    beside: readonly Polynomial[],
    next: Polynomial[],
    finished: Polynomial[],
  ): void {
    const tape = this.#tape;
    beside.forEach((sum, state) => {
      const ways = this.#crossedOnce[lane][Math.floor(state / this.#reach)];
      if (state % this.#reach === 0) {
        finished[lane + 1] = tape.addProduct(finished[lane + 1], this.#ships, sum, ways);
      } else {
        next[state - 1] = tape.addProduct(next[state - 1], this.#ships, sum, ways);
      }
    });
  }

  /**
   * Starts the second crossing ship beside the first, and leaps to the lane where one of them ends.
   * Of two that start in one lane, the one in the lower slot is the first: so a second ship to its
   * right joins any first ship that is `present`, and one to its left only those `entering`.
   */
  #leapSideBySide(
    lane: number,
    entering: readonly Polynomial[],
    present: readonly Polynomial[],
  ): void {
    const tape = this.#tape;
    const ships = this.#ships;
    const width = this.#width;
    const reach = this.#reach;
    const slots = this.#lanes[lane];
    // The ways to fill the `span` lanes from this one around each pair of slots.
    const abreast = this.#crossedTwice[lane].slice();

    for (let span = 1; span <= this.#reachAbreast && lane + span <= this.#lanes.length; span++) {
      if (span > 1) {
        const next = this.#crossedTwice[lane + span - 1];
        for (let pair = 0; pair < abreast.length; pair++) {
          abreast[pair] = tape.addProduct(zero, ships - 2, abreast[pair], next[pair]);
        }
      }
      for (let slot = 0; slot < width; slot++) {
        // The first ship ends here, and a second one in `slot` ends with it or goes on.
        let firstEnds = zero;
        // The second ship ends here, to the left or right of a first one in `slot` that goes on.
        let endsLeft = zero;
        let endsRight = zero;
        for (let other = 0; other < width; other++) {
          const ways = abreast[other < slot ? other * width + slot : slot * width + other];
          if (ways === zero) continue;
          const first = (other < slot ? present : entering)[other * reach + span - 1];
          firstEnds = tape.addProduct(firstEnds, ships - 1, first, ways);
          if (span === reach) continue;
          for (const { group, length, output } of slots[other].across) {
            if (length !== span) continue;
            if (other < slot) endsLeft = tape.add(endsLeft, ships - 1, ways, group, output);
            else endsRight = tape.add(endsRight, ships - 1, ways, group, output);
          }
        }
        this.#landSecond(lane, span, slot, firstEnds);
        const landing = this.#besideSecond[lane + span];
        for (let state = slot * reach + span; state < (slot + 1) * reach; state++) {
          const left = tape.addProduct(landing[state - span], ships, entering[state], endsLeft);
          landing[state - span] = tape.addProduct(left, ships, present[state], endsRight);
        }
      }
    }
  }

  /** Adds to `source` each second ship that starts at a slot and lasts at least `span` lanes. */
  #landSecond(lane: number, span: number, slot: number, source: Polynomial): void {
    for (const { group, length, output } of this.#lanes[lane][slot].across) {
      if (length < span) continue;
      const sums = length === span ? this.#after : this.#besideSecond[lane + span];
      const at = length === span ? lane + span : slot * this.#reach + length - span - 1;
      sums[at] = this.#tape.add(sums[at], this.#ships, source, group, output);
    }
  }
}
