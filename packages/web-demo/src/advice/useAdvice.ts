import { failed, type AnyView, type Hint } from '@gridops/engine';
import type { Snapshot, Table } from '@gridops/table';
import { useEffect, useState } from 'react';
import type { Annotations } from '../chart/annotations';
import { notify } from '../design/notices';
import { advisor } from './advisor';
import { evidenceIn } from './evidence';
import { useOdds } from './useOdds';

export interface Advice {
  /** The snapshot that the annotations belong on, which may trail the table's by a moment. */
  readonly annotated: Snapshot;
  readonly annotations: Annotations;
  /** Whether the odds on show are exact, or `null` if none are. */
  readonly exact: boolean | null;
  readonly hint: Hint | null;
  readonly askForHint: () => void;
}

/** Whether a view has a board to advise on. */
export const isAdvisable = ({ status }: AnyView): boolean =>
  status === 'ready' || status === 'playing';

/** Training odds and hints. Each answer is shown only while the evidence behind it stands. */
export function useAdvice(table: Table, snapshot: Snapshot, training: boolean): Advice {
  const { view } = snapshot;
  // Before the first click every cell is safe, whatever the odds of an undealt board say.
  const showing = training && view.status === 'playing';
  const { scene: annotated, answer } = useOdds(snapshot, showing ? view : null);
  const odds = answer && !failed(answer) ? answer.right : null;
  const [hinted, setHinted] = useState<{ evidence: string; hint: Hint }>();
  const hint = hinted && hinted.evidence === evidenceIn(annotated.view) ? hinted.hint : null;

  useEffect(() => {
    if (showing) table.unrank('training');
  }, [table, showing]);

  useEffect(() => {
    if (answer && failed(answer)) notify(answer.left.message);
  }, [answer]);

  const askForHint = (): void => {
    table.unrank('hint');
    const asked = table.snapshot().view;
    void advisor.hint(asked).then((result) => {
      if (failed(result)) notify(result.left.message);
      else setHinted({ evidence: evidenceIn(asked), hint: result.right });
    });
  };

  return {
    annotated,
    annotations: { odds: odds?.cells, pointed: hint?.cells, proof: hint?.clues },
    exact: odds?.exact ?? null,
    hint,
    askForHint,
  };
}
