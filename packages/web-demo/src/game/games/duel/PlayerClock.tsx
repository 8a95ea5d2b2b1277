import { timeLeft, type Player } from '@gridops/engine';
import type { DuelView } from '@gridops/engine/minesweeper';
import { formatClock, lowTime, type Seat, type Table } from '@gridops/table';
import { useEffect, type ReactElement } from 'react';
import { Readout } from '../../../kit/controls/Widget';
import { announce } from '../../../kit/controls/notices';
import { useNow } from '../../board/useTable';
import { playCue } from '../../../kit/sound/cues';

interface Props {
  readonly table: Table;
  readonly view: DuelView;
  readonly player: Player;
  readonly seat: Seat;
}

/** A dial whose sector is the share of the starting time that is left. */
function Dial({ share }: { share: number }): ReactElement {
  return (
    <svg className="dial" viewBox="-24 -24 48 48" aria-hidden="true">
      <circle className="rim" r="22.5" />
      <circle className="sector" r="8.5" pathLength="1" strokeDasharray={`${share} 1`} />
      <circle className="ticks" r="20" pathLength="120" />
      <path className="hand" d="M-4 0H18" transform={`rotate(${360 * share})`} />
      <circle className="pin" r="2.4" />
    </svg>
  );
}

/** Ticks away the last seconds, and says once that they have come. `null` while there is no hurry. */
function useLowTimeWarning(seconds: number | null): void {
  const warning = seconds !== null;
  useEffect(() => {
    if (seconds !== null) playCue('tick');
  }, [seconds]);
  useEffect(() => {
    if (warning) announce(`Your turn, with less than ${lowTime / 1000} seconds left.`);
  }, [warning]);
}

function stateOf({ view, player, seat }: Props, running: boolean, low: boolean): string | null {
  if (view.outcome) return view.outcome.winner === player ? 'Winner' : null;
  if (seat.away) return 'Away';
  if (!running) return null;
  if (low) return 'Low time';
  return player === view.viewer ? 'Your move' : 'To move';
}

/** One player's half of the chess clock, with their progress. It reads the table's time, not the browser's. */
export function PlayerClock(props: Props): ReactElement {
  const { table, view, player, seat } = props;
  const running = view.turn === player && !table.snapshot().countdown;
  const own = view.viewer === player;
  const left = Math.floor(timeLeft(view.clock, player, useNow(table, running, 100)));
  const low = left < lowTime;
  const state = stateOf(props, running, low);
  const whose = own ? 'Your' : `${seat.name}’s`;
  const { percent } = view.sides[player];
  useLowTimeWarning(own && running && low ? Math.floor(left / 1000) : null);

  return (
    <div
      className="player-clock"
      data-running={running || undefined}
      data-winner={view.outcome?.winner === player || undefined}
      data-low={(low && !view.over) || undefined}
    >
      <p className="clock-name">
        <bdi>{own ? 'You' : seat.name}</bdi>
        {state && <span className="badge">{state}</span>}
      </p>
      <div className="clock-time">
        <Dial share={Math.min(left / view.config.clock.initial, 1)} />
        <Readout role="timer" label={`${whose} clock`} value={formatClock(left)} />
      </div>
      <div
        className="progress"
        role="progressbar"
        aria-label={`${whose} board, cleared`}
        aria-valuenow={percent}
        style={{ '--percent': `${percent}%` }}
      >
        <i />
        {percent}%
      </div>
    </div>
  );
}
