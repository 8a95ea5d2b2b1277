import type { Table } from '@gridops/table';
import { useEffect, type ReactElement } from 'react';
import { useNow } from '../../board/useTable';
import { playCue } from '../../../kit/sound/cues';
import './countdown.css';

interface Props {
  readonly table: Table;
  /** Who moves first, as a sentence. */
  readonly children: string;
}

/** The seconds until a duel starts, over a board that can be read but not yet played. */
export function Countdown({ table, children }: Props): ReactElement {
  useNow(table, true, 100);
  const seconds = Math.max(Math.ceil((table.startsIn?.() ?? 0) / 1000), 1);
  useEffect(() => playCue('tick'), [seconds]);
  return (
    <div className="duel-countdown">
      <div role="timer" aria-label="Countdown">
        <span className="caption">The duel starts in</span>
        <b key={seconds}>{seconds}</b>
        <bdi>{children}</bdi>
      </div>
    </div>
  );
}
