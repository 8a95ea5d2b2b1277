import { cellName, type AnyEvent } from '@gridops/engine';
import {
  endWords,
  latestRound,
  plural,
  roundReport,
  type Snapshot,
  type Table,
} from '@gridops/table';
import { useEffect } from 'react';
import { announce } from '../design/notices';
import { leastFlood } from '../minesweeper/Aftermath';
import { playCue, type Cue } from '../sound/cues';

/** Milliseconds between the shots of a salvo as they land. */
export const salvoStagger = 110;

function cueFor(event: AnyEvent, { view }: Snapshot): Cue | null {
  switch (event.type) {
    case 'revealed':
      return event.opened >= leastFlood ? 'flood' : 'dig';
    case 'flagged':
      return event.flags > 0 ? 'flag' : 'unflag';
    case 'struck':
      return 'alarm';
    case 'cut':
      return 'snip';
    case 'defused':
      return 'relief';
    case 'exploded':
      return 'explosion';
    case 'shot':
      if (!event.hit) return 'splash';
      return view.game === 'battleship' && view.config.lineCounts ? 'ping' : 'hit';
    case 'sunk':
      return 'sinking';
    case 'ended':
    case 'decided':
      return view.status === 'lost' ? 'defeat' : 'victory';
    default:
      return null;
  }
}

function wordsFor(event: AnyEvent, snapshot: Snapshot): string | null {
  const { view, viewer, seats } = snapshot;
  switch (event.type) {
    case 'revealed':
      return `${cellName(event.cell)}: ${plural(event.opened, 'cell')} opened.`;
    case 'flagged':
      return `${cellName(event.cell)}: ${plural(event.flags, 'flag')}.`;
    case 'defused':
      return `Defused, for ${event.penalty / 1000} seconds.`;
    case 'shot': {
      const round = latestRound(view, event.player);
      const who = event.player === viewer ? '' : `${seats[event.player].name}: `;
      return round ? who + roundReport(round) : null;
    }
    case 'ended':
    case 'decided': {
      const words = endWords(snapshot);
      return words && `${words.headline}. ${words.detail}`;
    }
    default:
      return null;
  }
}

/** Sounds what happens at a table, and says it to a screen reader. */
export function useCues(table: Table): void {
  useEffect(
    () =>
      table.subscribe((events) => {
        const snapshot = table.snapshot();
        let shots = 0;
        for (const event of events) {
          const cue = cueFor(event, snapshot);
          if (cue) playCue(cue, shots * salvoStagger);
          if (event.type === 'shot') shots++;
        }
        // Every shot of a salvo has the same report.
        const sentences = new Set(events.flatMap((event) => wordsFor(event, snapshot) ?? []));
        if (sentences.size > 0) announce([...sentences].join(' '));
      }),
    [table],
  );
}
