import { orThrow } from '@gridops/engine';
import { ReplayTable } from '@gridops/table';
import type { ReactElement } from 'react';
import { Board } from '../board/Board';

// A puzzle that is given up shows its solution.
const givenUp = orThrow(
  ReplayTable.open({
    format: 1,
    game: 'solitaire',
    config: { width: 6, grade: 'easy' },
    seed: 'sample',
    actions: [{ type: 'resign', at: 0 }],
  }),
);
givenUp.seek(givenUp.length);

/** A small puzzle, solved. */
export function SamplePuzzle(): ReactElement {
  return (
    <figure className="sample-puzzle">
      <Board label="A solved puzzle" view={givenUp.snapshot().view} />
      <figcaption className="muted">
        A solved puzzle. The pieces with a dot were given. A round piece is a whole ship, a rounded
        one is an end, and a square is a middle.
      </figcaption>
    </figure>
  );
}
