import { Counter } from '../counter';
import { Field } from '../field';
import type { Work } from '../work';

/** A field, and the counter that holds its risks. */
export interface Counted {
  readonly field: Field;
  readonly counter: Counter;
}

/** The steps that any trial takes, and how many cells can be copied in one step. */
const trialSteps = 600;
const cellsPerStep = 8;

/** A copy of a position in which to suppose something, and count what follows. */
export class Trial implements Counted {
  readonly field = new Field();
  readonly counter = new Counter();

  /** Returns the copy, for the caller to settle or reveal cells in. */
  begin(from: Counted): Field {
    this.field.copy(from.field);
    return this.field;
  }

  /** The chance of what has been supposed. It is 0 also when the work runs out. */
  chance(from: Counted, work: Work): number {
    const { field, counter } = this;
    if (!work.spend(trialSteps + field.area / cellsPerStep) || !field.propagate()) return 0;
    const verdict = counter.count(field, work);
    if (verdict === 'too-hard') work.abandon();
    return verdict === 'counted' ? Math.exp(counter.logLayouts - from.counter.logLayouts) : 0;
  }
}
