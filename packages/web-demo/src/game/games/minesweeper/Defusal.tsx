import { createBomb, createDefusal, createWires } from '@gridops/board/widgets';
import type { Defusal, View, WirePuzzle } from '@gridops/engine/minesweeper';
import type { Table } from '@gridops/table';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Widget } from '../../../kit/controls/Widget';
import { sendMove } from '../../board/useTable';
import { playCue } from '../../../kit/sound/cues';

interface Props {
  readonly table: Table;
  readonly defusal: Defusal;
  readonly live: boolean;
}

/** Each table's latest puzzle, since a finished view no longer holds it. */
const lastPuzzles = new WeakMap<Table, WirePuzzle>();

/** The bomb: over the page for the player to defuse, or in its place on the board to be watched. */
export function Bomb({ table, defusal, live }: Props): ReactElement {
  const { puzzle } = defusal;
  useEffect(() => void lastPuzzles.set(table, puzzle), [table, puzzle]);
  const onCut = live ? (wire: number) => sendMove(table, { type: 'cut', wire }) : undefined;
  const state = { table, defusal, onCut, onTick: () => playCue('tick') };
  return <Widget create={live ? createDefusal : createBomb} state={state} />;
}

const SolvedWires = ({ puzzle }: { puzzle: WirePuzzle }): ReactElement => (
  <Widget create={createWires} state={{ puzzle, solved: true }} />
);

/** The solution of the defusal that lost the game, if one did. */
export function LostDefusal({ table, view: { ending } }: { table: Table; view: View }): ReactNode {
  const puzzle = lastPuzzles.get(table);
  if (!puzzle || (ending !== 'wrong-wire' && ending !== 'too-slow')) return null;
  return (
    <figure className="lost-defusal">
      <SolvedWires puzzle={puzzle} />
      <figcaption className="muted">Where the live wires ran</figcaption>
    </figure>
  );
}

const samplePuzzle = {
  wires: 6,
  live: [1, 4],
  crossings: [
    [0, 3],
    [2, 4],
    [0, 2],
  ],
  allowed: 0,
};

export function SampleDefusal({ view }: { view: View }): ReactNode {
  return view.config.kits > 0 && <SolvedWires puzzle={samplePuzzle} />;
}
