import type { AnyView } from '@gridops/engine';
import { useLayoutEffect, useState } from 'react';
import { useStore } from '../../kit/store';
import { createOddsPairing, type Annotated, type AskOdds } from './odds-pairing';

/** What to draw and its odds, which change together. `shown` must keep its identity until it changes. */
export function useOdds<Shown>(shown: Shown, view: AnyView | null, ask: AskOdds): Annotated<Shown> {
  const [pairing] = useState(() => createOddsPairing(shown, ask));
  useLayoutEffect(() => pairing.follow(shown, view), [pairing, shown, view]);
  return useStore(pairing);
}
