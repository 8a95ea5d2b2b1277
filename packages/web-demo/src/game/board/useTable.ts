import { afterPaint } from '@gridops/board/drawing';
import { failed, type Move } from '@gridops/engine';
import type { Snapshot, Table } from '@gridops/table';
import { useCallback, useEffect, useReducer, useSyncExternalStore } from 'react';
import { notify } from '../../kit/controls/notices';

export function useSnapshot(table: Table): Snapshot {
  const subscribe = useCallback((render: () => void) => table.subscribe(render), [table]);
  return useSyncExternalStore(subscribe, () => table.snapshot());
}

/** Between these, the page keeps its layout and its keys. */
const inPlay = new Set(['ready', 'playing', 'defusing']);

/** The snapshot for what stands beside a board. A move that only carries play on is painted first. */
export function useSnapshotAfterPaint(table: Table): Snapshot {
  const subscribe = useCallback(
    (render: () => void) => {
      let { status } = table.snapshot().view;
      return table.subscribe(() => {
        const before = status;
        ({ status } = table.snapshot().view);
        if (status === before || (inPlay.has(before) && inPlay.has(status))) afterPaint(render);
        else render();
      });
    },
    [table],
  );
  return useSyncExternalStore(subscribe, () => table.snapshot());
}

/** The game's time. While `running`, the component is rendered again every `interval` milliseconds. */
export function useNow(table: Table, running: boolean, interval: number): number {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(tick, interval);
    return () => clearInterval(timer);
  }, [running, interval]);
  return table.now();
}

/** Makes a move, and shows the reason if it is refused. */
export function sendMove(table: Table, move: Move): void {
  void table.send(move).then((answer) => {
    if (failed(answer)) notify(answer.left.message);
  });
}
