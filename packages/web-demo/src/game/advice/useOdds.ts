import type { AnyView } from '@gridops/engine';
import { createOddsPairing, type Annotated, type AskOdds } from '@gridops/table';
import { useLayoutEffect, useState } from 'react';
import { useStore } from '../../kit/store';

/** What to draw and its odds, which change together. `shown` must keep its identity until it changes. */
export function useOdds<Shown>(shown: Shown, view: AnyView | null, ask: AskOdds): Annotated<Shown> {
  const [pairing] = useState(() => createOddsPairing(shown, ask));
  useLayoutEffect(() => pairing.follow(shown, view), [pairing, shown, view]);
  return useStore(pairing);
}
