import { createWires } from '@gridops/board/widgets';
import type { WirePuzzle } from '@gridops/engine/minesweeper';
import type { ReactElement } from 'react';
import { Widget } from '../../kit/controls/Widget';

/** A defusal, with its live wires traced. */
export const SolvedWires = ({ puzzle }: { puzzle: WirePuzzle }): ReactElement => (
  <Widget create={createWires} state={{ puzzle, solved: true }} />
);
