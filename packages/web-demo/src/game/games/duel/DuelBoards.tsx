import type { Player } from '@gridops/engine';
import type { DuelView } from '@gridops/engine/minesweeper';
import { nearAndFar } from '@gridops/table';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Board } from '../../board/Board';
import { Readout } from '../../../kit/controls/Widget';
import { announce } from '../../../kit/controls/notices';
import { playCue } from '../../../kit/sound/cues';
import type { BoardsProps } from '../definition';
import { useMineOptions } from '../minesweeper/options';
import { sendMove } from '../../board/useTable';
import { Countdown } from './Countdown';
import './duel.css';
import { PlayerClock } from './PlayerClock';

/** All that may be seen of a hidden board: a fill as high as its progress. */
function ProgressCover({ percent }: { percent: number }): ReactElement {
  return (
    <div className="progress-cover" style={{ '--percent': `${percent}%` }} aria-hidden="true">
      <svg viewBox="0 0 240 8" preserveAspectRatio="none">
        <path d={`M0 4q5-6 10 0${'t10 0'.repeat(23)}V9H0z`} />
      </svg>
      <b>{percent}%</b>
    </div>
  );
}

/** A player's own board under both clocks. A spectator, and everyone at the end, gets both boards. */
export function DuelBoards({ table, snapshot, view, cover }: BoardsProps<DuelView>): ReactElement {
  const [near, far] = nearAndFar(view.viewer);
  const options = useMineOptions();
  const playing = view.viewer === near && !view.over;

  const ownTurn = view.turn === view.viewer && !snapshot.countdown;
  useEffect(() => {
    if (!ownTurn) return;
    playCue('aim');
    announce('Your turn.');
  }, [ownTurn]);

  const countdown = snapshot.countdown && view.turn !== null && (
    <Countdown table={table}>
      {view.turn === view.viewer
        ? 'You move first'
        : `${snapshot.seats[view.turn].name} moves first`}
    </Countdown>
  );
  const clockOf = (player: Player): ReactElement => (
    <PlayerClock table={table} view={view} player={player} seat={snapshot.seats[player]} />
  );
  const labelOf = (player: Player): string =>
    player === view.viewer ? 'Your minefield' : `${snapshot.seats[player].name}’s minefield`;
  const coverOver = (player: Player): ReactNode =>
    !view.sides[player].visible && <ProgressCover percent={view.sides[player].percent} />;

  return (
    <div
      className="duel-boards"
      data-both={!playing || undefined}
      data-hidden={!view.sides[near].visible || undefined}
      data-own-turn={ownTurn || undefined}
    >
      <Board
        label={labelOf(near)}
        view={view}
        pending={snapshot.pending}
        onMove={playing ? (move) => sendMove(table, move) : undefined}
        {...(playing && options)}
        head={
          <div className="chess-clock">
            {clockOf(near)}
            {playing && clockOf(far)}
          </div>
        }
        foot={playing && <Readout label="Bombs" value={view.sides[near].minesLeft} />}
        cover={countdown || coverOver(near) || (view.viewer === near && cover)}
      />
      {!playing && (
        <Board
          label={labelOf(far)}
          view={view}
          side={far}
          head={<div className="chess-clock">{clockOf(far)}</div>}
          cover={coverOver(far)}
        />
      )}
    </div>
  );
}
