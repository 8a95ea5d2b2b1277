import type { SolverOptions } from '../../core/odds';
import { fail, succeed, type Result } from '../../core/result';

/** A budget of steps, each worth about one multiplication and addition. */
export class Work {
  constructor(
    public left: number,
    private readonly whole?: Work,
  ) {}

  /** Takes steps from the budget, and says whether it had them. */
  spend(steps: number): boolean {
    this.left -= steps;
    if (this.whole) this.whole.left -= steps;
    return this.left >= 0;
  }

  /** A part of what is left, for a stage that must leave some to the next. */
  share(fraction: number): Work {
    return new Work(this.left * fraction, this);
  }

  /** Ends the work without spending the rest. */
  abandon(): void {
    this.left = -1;
  }
}

/** The budget that a caller's options give. */
export function readBudget(options: SolverOptions | undefined, usual: number): Result<Work> {
  const budget: unknown = options?.budget ?? usual;
  return typeof budget === 'number' && budget >= 0
    ? succeed(new Work(budget))
    : fail('invalid-config', 'The budget must be a number of steps, 0 or more.');
}
