import { dateAt } from '@gridops/engine';
import { useSyncExternalStore } from 'react';
import { dayLength } from '../../saved/daily/dates';

const minute = 60_000;

/** A long timer stands still while the machine sleeps, so the clock is read at each minute. */
function everyMinute(listener: () => void): () => void {
  let timer: number;
  const tick = (): void => {
    timer = window.setTimeout(tick, minute - (Date.now() % minute));
    listener();
  };
  tick();
  document.addEventListener('visibilitychange', listener);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', listener);
  };
}

export const useToday = (): string => useSyncExternalStore(everyMinute, () => dateAt(Date.now()));

/** "3 h 12 min", until the next boards. */
export function useWait(): string {
  return useSyncExternalStore(everyMinute, () => {
    const minutes = Math.ceil((dayLength - (Date.now() % dayLength)) / minute);
    return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
  });
}
