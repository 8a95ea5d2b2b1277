import { fail, failed, succeed, type Move, type Result } from '@gridops/engine';
import { reversalOf, withPendingMarks, type Reversal } from '../cell-to-move/marking';
import type { Table } from '../table';

/** A browser saves them with the game at every move. */
const mostKept = 200;

/** Where the reversals are kept, the latest last. */
export interface Reversals {
  get(): readonly Reversal[];
  set(reversals: readonly Reversal[]): void;
}

function inMemory(): Reversals {
  let kept: readonly Reversal[] = [];
  return { get: () => kept, set: (reversals) => (kept = reversals) };
}

/**
 * Sends a player's moves, and can rub out those that mark a puzzle. That tells them nothing, so unlike
 * an undo it leaves the timer running and the game ranked, on a server too.
 */
export class Eraser {
  constructor(
    private readonly table: Table,
    private readonly reversals: Reversals = inMemory(),
  ) {}

  get hasMarks(): boolean {
    return this.reversals.get().length > 0;
  }

  send(move: Move): Promise<Result<null>> {
    const { view, pending } = this.table.snapshot();
    const reversal =
      move.type === 'mark' &&
      view.game === 'solitaire' &&
      view.status === 'playing' &&
      reversalOf(withPendingMarks(view, pending), move);
    if (reversal) this.reversals.set([...this.reversals.get(), reversal].slice(-mostKept));
    return this.table.send(move);
  }

  async rubOut(): Promise<Result<null>> {
    const kept = this.reversals.get();
    const last = kept.at(-1);
    if (!last || this.table.snapshot().view.status !== 'playing')
      return fail('not-now', 'There is no mark to rub out.');
    this.reversals.set(kept.slice(0, -1));
    const answers = await Promise.all([last].flat().map((move) => this.table.send(move)));
    return answers.find(failed) ?? succeed(null);
  }
}
