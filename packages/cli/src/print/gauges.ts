import { endWords, type Snapshot } from '@gridops/table';
import { paint } from './colour';

/** A labelled figure, or `false` for one that does not apply. */
export type Gauge = readonly [label: string, value: string | number] | false;

export function gauges(...all: readonly Gauge[]): string[] {
  const shown = all.filter((gauge) => gauge !== false);
  const line = shown.map(([label, value]) => `${label}: ${paint('bold', String(value))}`);
  return line.length > 0 ? [line.join('   ')] : [];
}

/** How a game ended, and its tally. There are no lines while it goes on. */
export function drawEnding(snapshot: Pick<Snapshot, 'view' | 'seats' | 'viewer'>): string[] {
  const words = endWords(snapshot);
  if (!words) return [];
  const colour = snapshot.view.status === 'won' ? 'green' : 'red';
  const tally = words.figures.flatMap((figure) => gauges(figure));
  return [
    `${paint([colour, 'bold'], `${words.headline}.`)} ${words.detail}`,
    ...(snapshot.seats.length > 1 ? tally : gauges(...words.figures)),
  ];
}
