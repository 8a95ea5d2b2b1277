import { afterPaint, salvoStagger } from '@gridops/board/drawing';
import type { AnyEvent } from '@gridops/engine';
import { endWords, type Snapshot, type Table } from '@gridops/table';
import { useLayoutEffect } from 'react';
import { announce } from '../../kit/controls/notices';
import { definitionOf } from '../games';
import type { Feedback } from '../games/definition';
import { playCue } from '../../kit/sound/cues';

function feedbackFor(event: AnyEvent, snapshot: Snapshot): Feedback | null {
  if (event.type !== 'ended' && event.type !== 'decided')
    return definitionOf(snapshot.view).feedback(event, snapshot);
  const ending = endWords(snapshot);
  return {
    cue: snapshot.view.status === 'lost' ? 'defeat' : 'victory',
    words: ending && `${ending.headline}. ${ending.detail}`,
  };
}

/** Sounds what happens at a table, and says it to a screen reader. */
export function useCues(table: Table): void {
  useLayoutEffect(
    () =>
      table.subscribe((events) => {
        const snapshot = table.snapshot();
        // A set, since every shot of a salvo has the same report.
        const sentences = new Set<string>();
        let shots = 0;
        for (const event of events) {
          const feedback = feedbackFor(event, snapshot);
          if (feedback) playCue(feedback.cue, shots * salvoStagger);
          if (feedback?.words) sentences.add(feedback.words);
          if (event.type === 'shot') shots++;
        }
        // New text has the page laid out, which the move need not wait for.
        if (sentences.size > 0) afterPaint(() => announce([...sentences].join(' ')));
      }),
    [table],
  );
}
