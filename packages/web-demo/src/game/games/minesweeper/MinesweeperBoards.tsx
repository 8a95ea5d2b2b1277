import { createMinefieldBoard } from '@gridops/board/minefield-board';
import { createMineCounters, kitGauges } from '@gridops/board/widgets';
import type { View } from '@gridops/engine/minesweeper';
import { useState, type ReactElement } from 'react';
import { DrawnBoard } from '../../board/DrawnBoard';
import { Gauges, Widget } from '../../../kit/controls/Widget';
import { Paused } from '../../board/Paused';
import { sendMove } from '../../board/useTable';
import { lazyUntilPlay } from '../../../kit/lazy';
import type { BoardsProps } from '../definition';
import './minesweeper.css';
import { useMineOptions } from './options';

const Bomb = lazyUntilPlay(async () => (await import('./Defusal')).Bomb);

/** Solo Minesweeper: the board, its counters and the defusal test. */
export function MinesweeperBoards({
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
  const options = useMineOptions();
  const [counters] = useState(createMineCounters);

  const overlay = defusal
    ? !live && (
        <div className="board-cover">
          <Bomb table={table} defusal={defusal} live={false} />
        </div>
      )
    : status === 'paused' && <Paused table={table} live={live} />;

  return (
    <>
      <DrawnBoard
        create={createMinefieldBoard}
        label="Minefield"
        view={view}
        pending={snapshot.pending}
        onMove={live ? (move) => sendMove(table, move) : undefined}
        {...(live && options)}
        onPress={counters.press}
        head={<Widget create={() => counters} state={{ table, view, onAgain }} />}
        cover={overlay || cover}
        foot={config.kits > 0 && <Gauges of={kitGauges(view)} />}
        annotations={{ ...annotations, start: status === 'ready' ? start : undefined }}
      />
      {defusal && live && <Bomb table={table} defusal={defusal} live />}
    </>
  );
}
