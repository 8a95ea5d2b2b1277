import { orThrow } from '@gridops/engine';
import { create, step, view } from '@gridops/engine/solitaire';
import type { ReactElement } from 'react';
import { Board } from '../board/Board';

const dealt = orThrow(create({ width: 6, grade: 'easy' }, 'sample'));
const solved = view(orThrow(step(dealt, { type: 'resign', at: 0 })).state);

/** A small puzzle, solved. */
export function SamplePuzzle(): ReactElement {
  return (
    <figure className="sample-puzzle">
      <Board label="A solved puzzle" view={solved} />
      <figcaption className="muted">
        A solved puzzle. The pieces with a dot were given. A round piece is a whole ship, a rounded
        one is an end, and a square is a middle.
      </figcaption>
    </figure>
  );
}
