import { bitCount } from '../../../core/bits';
import { undecided } from '../field';
import type { Work } from '../work';
import { Outlook } from './outlook';
import { Trial, type Counted } from './trial';

/** The most cells that one line of play opens. */
const deepest = 6;

/**
 * A loss that comes a move later counts for this much: the further off a risk is, the likelier that
 * any other line of play would have had to run it too.
 */
const discount = 0.8;

/** Outlooks are fitted as discounted losses, and those straight after the guess count in full. */
const firstWeight = 1.2;

/** Clues that together are rarer than this are not counted. */
const negligible = 1e-3;

/**
 * Judges a guess by what follows it. Each clue that the cell could show is counted exactly, and the
 * position that it leaves is either judged at a glance or, if it is likely enough, played on.
 */
export class Lookahead {
  #footholds: readonly number[] = [];
  #horizon = Infinity;
  readonly #trials: Trial[] = [];
  readonly #outlooks: Outlook[] = [];

  /** Sets the cells to try away from the clues, and how likely a line must be to be followed. */
  aim(footholds: readonly number[], horizon: number): void {
    this.#footholds = footholds;
    this.#horizon = horizon;
  }

  /**
   * The chance of surviving a guess and getting the game to flow again. It is 0 for a guess that
   * cannot pass `toBeat`, or that can show only one clue.
   */
  judge(now: Counted, cell: number, toBeat: number, work: Work): number {
    return this.#open(now, cell, toBeat, 0, 1, work);
  }

  /** `reach` is the chance that play comes to this position. */
  #open(
    now: Counted,
    cell: number,
    toBeat: number,
    depth: number,
    reach: number,
    work: Work,
  ): number {
    const { field, counter } = now;
    const trial = (this.#trials[depth] ??= new Trial());
    const safety = field.content[cell] === undecided ? 1 - counter.riskAt(cell) : 1;
    const most = Math.min(bitCount(field.around[cell]) * field.slots, field.minesLeft);
    const weight = depth === 0 ? firstWeight : 1;
    let uncounted = safety;
    let value = 0;
    for (let bombs = 0; bombs <= most && uncounted > negligible * safety; bombs++) {
      if (value + uncounted <= toBeat || work.left < 0) return 0;
      trial.begin(now).reveal(cell, bombs);
      const chance = trial.chance(now, work);
      if (chance === 0) continue;
      if (depth === 0 && chance > safety * (1 - 1e-9)) return 0;
      uncounted -= chance;
      value += chance * (1 - weight * this.#loss(trial, depth, reach * chance, work));
    }
    return value === 0 ? 0 : (value * safety) / (safety - uncounted);
  }

  #loss(now: Counted, depth: number, reach: number, work: Work): number {
    const outlook = (this.#outlooks[depth] ??= new Outlook());
    outlook.survey(now, this.#footholds);
    const { loss, first, second, safeCells } = outlook;
    if (loss === 0 || reach < this.#horizon || depth + 1 === deepest) return loss;
    let best = this.#open(now, first, 0, depth + 1, reach, work);
    if (depth === 0 && safeCells === 0 && second >= 0) {
      best = Math.max(best, this.#open(now, second, best, depth + 1, reach, work));
    }
    return discount * (1 - best);
  }
}
