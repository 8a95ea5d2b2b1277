import { failed, type AnyView, type Cell, type Hint } from '@gridops/engine';
import {
  askForHint,
  askForOdds,
  createOddsPairing,
  hintHolds,
  oddsIn,
  sameEvidence,
  type Snapshot,
  type Table,
} from '@gridops/table';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Annotations } from '../board/annotations';
import { notify } from '../../kit/controls/notices';
import { useStore } from '../../kit/store';
import { advisor } from '../../kit/advisor';

export interface Advice {
  /** The snapshot that the annotations belong on, which may trail the table's by a moment. */
  readonly annotated: Snapshot;
  readonly annotations: Annotations;
  /** Whether the odds on show are exact, or `null` if none are. */
  readonly exact: boolean | null;
  readonly hint: Hint | null;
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
  const [pairing] = useState(() => createOddsPairing(snapshot, () => askForOdds(table, advisor)));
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
  const paired = useStore(pairing);
  const { shown: annotated, answer } = paired;
  const odds = oddsIn(paired);
  const hint = hinted && hintHolds(hinted.hint, hinted.view, annotated.view) ? hinted.hint : null;

  useEffect(() => {
    if (answer && failed(answer)) notify(answer.left.message);
  }, [answer]);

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

  return {
    annotated,
    annotations: {
      odds: odds?.cells,
      pointed: hint?.cells,
      proof: hint?.clues,
      lines: hint?.lines,
    },
    exact: odds?.exact ?? null,
    hint,
    showHint,
  };
}
