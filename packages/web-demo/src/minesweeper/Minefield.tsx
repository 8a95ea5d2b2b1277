import { elapsed } from '@gridops/engine';
import type { View } from '@gridops/engine/minesweeper';
import type { Table } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { Button } from '../design/Button';
import { Pips, Readout } from '../design/gauges';
import type { BoardsProps } from '../play/Boards';
import { sendMove, useNow } from '../play/useTable';
import { DefusalDialog, DefusalPanel } from './Defusal';
import { MineBoard } from './MineBoard';
import './minefield.css';
import { Smiley, type Mood } from './Smiley';

const moods: Record<View['status'], Mood> = {
  ready: 'calm',
  playing: 'calm',
  paused: 'asleep',
  defusing: 'tense',
  won: 'won',
  lost: 'lost',
};

function Timer({ table, view: { timer } }: { table: Table; view: View }): ReactElement {
  const now = useNow(table, timer.since !== null, 200);
  const seconds = Math.floor(elapsed(timer, now) / 1000);
  return <Readout role="timer" label="Time" value={String(seconds).padStart(3, '0')} />;
}

/** Solo Minesweeper: the board, its instruments and the defusal test. */
export function Minefield({
  table,
  snapshot,
  view,
  live,
  annotations,
  onAgain,
  start,
  cover,
}: BoardsProps<View>): ReactElement {
  const { status, config, defusal } = view;
  const [pressing, setPressing] = useState(false);
  const movable = live && (status === 'ready' || status === 'playing');

  const head = (
    <div className="instruments">
      <Readout label="Bombs" value={view.minesLeft} />
      <Smiley mood={pressing && movable ? 'tense' : moods[status]} onClick={onAgain} />
      <Timer table={table} view={view} />
    </div>
  );
  const veil = (status === 'paused' || (defusal && !live)) && (
    <div className="veil">
      {defusal && <DefusalPanel table={table} defusal={defusal} />}
      {!defusal && <h2>Paused</h2>}
      {!defusal && live && (
        <Button icon="play" tone="primary" onClick={() => sendMove(table, { type: 'resume' })}>
          Carry on
        </Button>
      )}
    </div>
  );

  return (
    <>
      <MineBoard
        label="Minefield"
        board={view.board}
        start={status === 'ready' ? (view.start ?? start) : null}
        pending={snapshot.pending}
        onMove={movable ? (move) => sendMove(table, move) : undefined}
        onPressing={setPressing}
        head={head}
        cover={veil || cover}
        foot={
          config.kits > 0 && (
            <Pips label="Defusal kits" icon="cutters" count={view.kits} of={config.kits} />
          )
        }
        {...annotations}
      />
      {defusal && live && <DefusalDialog table={table} defusal={defusal} />}
    </>
  );
}
