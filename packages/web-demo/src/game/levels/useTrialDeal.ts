import { failed, type GameError, type Setup } from '@gridops/engine';
import { useEffect, useRef, useState } from 'react';
import { advisor } from '../../kit/advisor';

interface TrialDeal {
  readonly running: boolean;
  /** Why the last setup tried could not be dealt. */
  readonly error: GameError | undefined;
  readonly run: (setup: Setup, onDealt: () => void) => void;
  /** Forgets the trial, as when a value has changed. Closing the form does so too. */
  readonly drop: () => void;
}

/** Finds out whether a custom game can be dealt, while its form is still open to say why not. */
export function useTrialDeal(): TrialDeal {
  const [running, setRunning] = useState(false);
  const [error, setError] = useState<GameError>();
  const trial = useRef<AbortController>(undefined);
  useEffect(() => () => trial.current?.abort(), []);
  return {
    running,
    error,
    run(setup, onDealt) {
      if (running) return;
      const { signal } = (trial.current = new AbortController());
      setRunning(true);
      void advisor.deal(setup).then((dealt) => {
        if (signal.aborted) return;
        setRunning(false);
        if (failed(dealt)) setError(dealt.left);
        else onDealt();
      });
    },
    drop() {
      trial.current?.abort();
      setRunning(false);
      setError(undefined);
    },
  };
}
