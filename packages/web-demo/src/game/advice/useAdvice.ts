import { failed, type AnyView, type Cell, type Hint } from '@gridops/engine';
import {
  askForHint,
  askForOdds,
  createOddsPairing,
  hintHolds,
  oddsIn,
  sameEvidence,
  type OddsPairing,
  type Snapshot,
  type Table,
} from '@gridops/table';
import { useEffect, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { notify } from '../../kit/controls/notices';
import { advisor } from '../../kit/advisor';

export interface Advice {
  /** The snapshot to draw with its odds, which may trail the table's by a moment. */
  readonly pairing: OddsPairing<Snapshot>;
  /** Whether the odds on show are exact, or `null` if none are. */
  readonly exact: boolean | null;
  readonly hint: Hint | null;
  /** The hint, if it holds for a view. */
  readonly hintFor: (view: AnyView) => Hint | null;
  readonly showHint: () => void;
}

/** Training odds and hints. Each answer is shown only while the board is the one asked about. */
export function useAdvice(
  table: Table,
  snapshot: Snapshot,
  training: boolean,
  sharedStart?: Cell,
): Advice {
  const { view } = snapshot;
  const [pairing] = useState(() =>
    createOddsPairing(snapshot, async () => {
      const answer = await askForOdds(table, advisor);
      if (failed(answer)) notify(answer.left.message);
      return answer;
    }),
  );
  useLayoutEffect(() => {
    const follow = (): void => {
      const now = table.snapshot();
      // Waits for the first move, so that a switch left on can be turned off without unranking the game.
      pairing.follow(now, training && now.view.status === 'playing' ? now.view : null);
    };
    follow();
    const stop = table.subscribe(follow);
    return () => {
      stop();
      // A question still out must not be followed by another.
      pairing.follow(table.snapshot(), null);
    };
  }, [table, pairing, training]);

  const [hinted, setHinted] = useState<{ view: AnyView; hint: Hint }>();
  const hintFor = (shown: AnyView): Hint | null =>
    hinted && hintHolds(hinted.hint, hinted.view, shown) ? hinted.hint : null;
  const hint = hintFor(view);
  const exact = useSyncExternalStore(pairing.subscribe, () => oddsIn(pairing.get())?.exact ?? null);

  const showHint = (): void => {
    const asked = table.snapshot().view;
    void askForHint(table, advisor, sharedStart).then((result) => {
      if (failed(result)) notify(result.left.message);
      else if (result.right) setHinted({ view: asked, hint: result.right });
    });
  };

  // An aimed shot or a lifted flag tells nothing new, so the hint follows it without being asked.
  const outdated = hinted && !hint && sameEvidence(hinted.view, view) ? view : null;
  const renewHint = useEffectEvent(showHint);
  useEffect(() => {
    if (outdated) renewHint();
  }, [outdated]);

  return { pairing, exact, hint, hintFor, showHint };
}
