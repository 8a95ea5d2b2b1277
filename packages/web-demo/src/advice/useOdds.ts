import type { AnyView, Odds, Result } from '@gridops/engine';
import { useEffect, useMemo, useRef, useState } from 'react';
import { advisor } from './advisor';
import { evidenceIn } from './evidence';

/**
 * The odds for this view and no other, or `null` until they are known. One question is asked at a
 * time, so that a quick player does not queue up work on boards that are already gone.
 */
export function useOdds(view: AnyView | null): Result<Odds> | null {
  const evidence = useMemo(() => view && evidenceIn(view), [view]);
  const [answered, setAnswered] = useState<{ evidence: string; odds: Result<Odds> }>();
  const asking = useRef(false);

  useEffect(() => {
    if (!view || !evidence || asking.current || answered?.evidence === evidence) return;
    asking.current = true;
    void advisor.odds(view).then((odds) => {
      asking.current = false;
      setAnswered({ evidence, odds });
    });
  }, [view, evidence, answered]);

  return answered?.evidence === evidence ? answered.odds : null;
}
