import type { Table } from '@gridops/table';
import { useEffect } from 'react';
import { createStore } from '../../kit/store';

/** Whether leaving the game on screen could lose it: a fuse is burning, or a move may have lit one. */
const needsPlayer = createStore(false);

/** Has {@link whenFree} wait for this table. */
export function useUndisturbed(table: Table): void {
  useEffect(() => {
    const check = (): void => {
      const { view, pending } = table.snapshot();
      needsPlayer.set(view.status === 'defusing' || pending.length > 0);
    };
    check();
    const stop = table.subscribe(check);
    return () => {
      stop();
      needsPlayer.set(false);
    };
  }, [table]);
}

/** Does something now, or as soon as the game on screen can be left. */
export function whenFree(act: () => void): void {
  if (!needsPlayer.get()) {
    act();
    return;
  }
  const stop = needsPlayer.subscribe(() => {
    if (needsPlayer.get()) return;
    stop();
    act();
  });
}
