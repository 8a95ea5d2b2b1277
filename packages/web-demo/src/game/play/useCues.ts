import { afterPaint, leastFlood, salvoStagger } from '@gridops/board/drawing';
import type { OnSignal } from '@gridops/board/widgets';
import { cellName, type AnyEvent } from '@gridops/engine';
import {
  endWords,
  latestRound,
  plural,
  roundReport,
  screenOf,
  type Snapshot,
  type Table,
} from '@gridops/table';
import { useLayoutEffect } from 'react';
import { announce } from '../../kit/controls/notices';
import { playCue, type Cue } from '../../kit/sound/cues';

/** The sound of an event, and what a screen reader says of it. */
interface Feedback {
  readonly cue: Cue;
  readonly words?: string | null;
}

const markCues = { water: 'dig', ship: 'flag', unknown: 'unflag' } as const;
const signalCues = { tick: 'tick', turn: 'aim', aim: 'aim', arrange: 'unflag' } as const;

function shotFeedback(
  { player, hit }: Extract<AnyEvent, { type: 'shot' }>,
  snapshot: Snapshot,
): Feedback {
  const { view, viewer, seats } = snapshot;
  const round = latestRound(view, player);
  const who = player === viewer ? '' : `${seats[player].name}: `;
  const found = screenOf(snapshot).boards[0].diagram.counts ? 'ping' : 'hit';
  return { cue: hit ? found : 'splash', words: round && who + roundReport(round) };
}

function endFeedback(snapshot: Snapshot): Feedback {
  const ending = endWords(snapshot);
  return {
    cue: snapshot.view.status === 'lost' ? 'defeat' : 'victory',
    words: ending && `${ending.headline}. ${ending.detail}`,
  };
}

function feedbackFor(event: AnyEvent, snapshot: Snapshot): Feedback | null {
  switch (event.type) {
    case 'revealed':
      return {
        cue: event.opened >= leastFlood ? 'flood' : 'dig',
        words: `${cellName(event.cell)}: ${plural(event.opened, 'cell')} opened.`,
      };
    case 'flagged':
      return {
        cue: event.flags > 0 ? 'flag' : 'unflag',
        words: `${cellName(event.cell)}: ${plural(event.flags, 'flag')}.`,
      };
    case 'marked': {
      const mark = event.mark === 'unknown' ? 'cleared' : event.mark;
      return {
        cue: markCues[event.mark],
        words: `${event.cells.map(cellName).join(', ')}: ${mark}.`,
      };
    }
    case 'moved':
      return event.player === snapshot.viewer ? { cue: 'dig' } : null;
    case 'struck':
      return { cue: 'alarm' };
    case 'cut':
      return { cue: 'snip' };
    case 'defused':
      return { cue: 'relief', words: `Defused, for ${event.penalty / 1000} seconds.` };
    case 'exploded':
    case 'detonated':
      return { cue: 'explosion' };
    case 'shot':
      return shotFeedback(event, snapshot);
    case 'sunk':
      return { cue: 'sinking' };
    case 'ended':
    case 'decided':
      return endFeedback(snapshot);
    default:
      return null;
  }
}

export const soundSignal: OnSignal = (signal, words) => {
  playCue(signalCues[signal]);
  if (words) announce(words);
};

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
