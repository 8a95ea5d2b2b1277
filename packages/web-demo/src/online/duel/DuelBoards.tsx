import type { Player } from '@gridops/engine';
import type { DuelView } from '@gridops/engine/minesweeper';
import { sidesOf, type Snapshot, type Table } from '@gridops/table';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { cellOfElement, placeCursor } from '../../chart/cursor';
import { Readout } from '../../design/gauges';
import { MineBoard } from '../../minesweeper/MineBoard';
import { sendMove } from '../../play/useTable';
import { ClockFace } from './ClockFace';

interface Props {
  readonly table: Table;
  readonly snapshot: Snapshot;
  readonly view: DuelView;
  /** Laid over the viewer's own board. */
  readonly cover: ReactNode;
}

/** All that may be seen of a hidden board: a tide as high as its progress. */
function Tide({ percent }: { percent: number }): ReactElement {
  return (
    <div className="tide" style={{ '--percent': `${percent}%` }} aria-hidden="true">
      <svg viewBox="0 0 240 8" preserveAspectRatio="none">
        <path d={`M0 4q5-6 10 0${'t10 0'.repeat(23)}V9H0z`} />
      </svg>
      <b>{percent}%</b>
    </div>
  );
}

/** A clock is already running, and on a phone the opening of a wide board may be out of sight. */
function goToOpening(grid: HTMLElement): void {
  const opened = grid.querySelectorAll('.clue');
  const cell = opened.length > 0 ? cellOfElement(opened[opened.length >> 1]) : null;
  if (cell) placeCursor(grid, cell)?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** A player's own board under both clocks. A spectator, and everyone at the end, gets both boards. */
export function DuelBoards({ table, snapshot, view, cover }: Props): ReactElement {
  const [near, far] = sidesOf(view.viewer);
  const playing = view.viewer === near && !view.over;
  const boards = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const grid = boards.current?.querySelector<HTMLElement>('[role=grid]');
    if (grid) goToOpening(grid);
  }, []);

  const faceOf = (player: Player): ReactElement => (
    <ClockFace table={table} view={view} player={player} seat={snapshot.seats[player]} />
  );
  const labelOf = (player: Player): string =>
    player === view.viewer ? 'Your minefield' : `${snapshot.seats[player].name}’s minefield`;
  const tideOver = (player: Player): ReactNode =>
    !view.sides[player].visible && <Tide percent={view.sides[player].percent} />;

  return (
    <div
      ref={boards}
      className="duel-boards"
      data-both={!playing || undefined}
      data-hidden={!view.sides[near].visible || undefined}
      data-own-turn={view.turn === view.viewer || undefined}
    >
      <MineBoard
        label={labelOf(near)}
        board={view.sides[near].board}
        pending={snapshot.pending}
        onMove={playing ? (move) => sendMove(table, move) : undefined}
        head={
          <div className="chess-clock">
            {faceOf(near)}
            {playing && faceOf(far)}
          </div>
        }
        foot={playing && <Readout label="Bombs" value={view.sides[near].minesLeft} />}
        cover={tideOver(near) || cover}
      />
      {!playing && (
        <MineBoard
          label={labelOf(far)}
          board={view.sides[far].board}
          head={<div className="chess-clock">{faceOf(far)}</div>}
          cover={tideOver(far)}
        />
      )}
    </div>
  );
}
