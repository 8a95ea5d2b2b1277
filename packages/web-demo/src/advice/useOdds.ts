import type { AnyView, Odds, Result } from '@gridops/engine';
import { useEffect, useRef, useState } from 'react';
import { advisor } from './advisor';

/**
 * The odds for exactly this view, or `null` until they are known. One question is asked at a time,
 * so that a quick player does not queue up work on boards that are already gone.
 */
export function useOdds(view: AnyView | null): Result<Odds> | null {
  const [answered, setAnswered] = useState<{ view: AnyView; odds: Result<Odds> }>();
  const asking = useRef(false);

  useEffect(() => {
    if (!view || asking.current || answered?.view === view) return;
    asking.current = true;
    void advisor.odds(view).then((odds) => {
      asking.current = false;
      setAnswered({ view, odds });
    });
  }, [view, answered]);

  return answered?.view === view ? answered.odds : null;
}
