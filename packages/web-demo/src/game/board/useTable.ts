import { failed, type Move } from '@gridops/engine';
import type { Snapshot, Table } from '@gridops/table';
import { useEffect, useMemo, useReducer } from 'react';
import { notify } from '../../kit/controls/notices';
import { useStore, type Followed } from '../../kit/store';

export function useSnapshot(table: Table): Snapshot {
  const store = useMemo(
    (): Followed<Snapshot> => ({
      get: () => table.snapshot(),
      subscribe: (listener) => table.subscribe(listener),
    }),
    [table],
  );
  return useStore(store);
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
