import type { AnyView, Odds, Result } from '@gridops/engine';
import { useEffect, useMemo, useRef, useState } from 'react';
import { advisor } from './advisor';
import { evidenceIn } from './evidence';

/** Milliseconds that a move may wait for its odds before it is drawn without them. */
const patience = 100;

/** What to draw, and the odds that belong to it, if they are known. */
interface Annotated<Scene> {
  readonly scene: Scene;
  readonly answer: Result<Odds> | null;
}

/**
 * The odds for this view and no other, or `null` until they are known. One question is asked at a
 * time, so that a quick player does not queue up work on boards that are already gone.
 */
function useAnswer(view: AnyView | null): Result<Odds> | null {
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

/**
 * A scene with the odds of its view. While new odds are being worked out, the last scene that had
 * its own is kept for a moment, so that a board and its odds change together and do not blink.
 */
export function useOdds<Scene>(scene: Scene, view: AnyView | null): Annotated<Scene> {
  const answer = useAnswer(view);
  const [kept, setKept] = useState<Annotated<Scene> | null>(null);
  if (answer && (kept?.scene !== scene || kept.answer !== answer)) setKept({ scene, answer });
  if (!view && kept) setKept(null);

  const waiting = view !== null && !answer && kept !== null;
  useEffect(() => {
    if (!waiting) return undefined;
    const timer = setTimeout(() => setKept(null), patience);
    return () => clearTimeout(timer);
  }, [waiting]);

  return waiting ? kept : { scene, answer };
}
