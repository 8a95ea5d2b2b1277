import { failed, succeed, type Result, type Setup } from '@gridops/engine';
import { LocalTable, newMatch } from '@gridops/table';
import { useEffect, useRef, useState } from 'react';
import { advisor } from '../advice/advisor';
import { abandon, keepSaved, resume, type Slot } from './saved-game';

interface Dealt {
  readonly dealt: Result<LocalTable>;
  /** Forgets the saved game, and deals the next if there is one. */
  readonly leave: (next?: Setup) => void;
}

function deal(setup: Setup, seed?: string): Result<LocalTable> {
  const match = newMatch(setup, seed);
  return failed(match) ? match : succeed(new LocalTable(match.right, { advisor }));
}

/** The game saved in a slot, or else a new one, kept saved. Only the first arguments given count. */
export function useLocalTable(firstSlot: Slot, setup: Setup, seed?: string): Dealt {
  const [slot] = useState(firstSlot);
  const [dealt, setDealt] = useState(() => {
    const saved = resume(slot);
    return saved
      ? succeed(new LocalTable(saved.match, { advisor, idle: saved.idle }))
      : deal(setup, seed);
  });
  const stopSaving = useRef<() => void>(undefined);

  useEffect(() => {
    if (failed(dealt)) return undefined;
    stopSaving.current = keepSaved(slot, dealt.right);
    return () => {
      stopSaving.current?.();
      dealt.right.close();
    };
  }, [slot, dealt]);

  const leave = (next?: Setup): void => {
    stopSaving.current?.();
    abandon(slot);
    if (next) setDealt(deal(next));
  };
  return { dealt, leave };
}
