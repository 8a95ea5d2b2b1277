import type { RankedPreset } from '@gridops/engine';
import { formatScore } from '@gridops/table';
import type { RankedEntry, Leaderboard } from '../host';
import type { Line } from '../tty/canvas';
import { pad } from '../tty/text';
import { theme } from './theme';

/** A leaderboard, or the reason why there is none, or `null` while it is being fetched. */
export type FetchedScores = Leaderboard | Error | null;

/** An entry in columns, with its date if there is room. */
export function scoreRow(
  preset: RankedPreset,
  entry: RankedEntry,
  width: number,
  own: boolean,
): Line {
  const rank = `${own ? '▸' : ' '}${String(entry.rank).padStart(2)}  `;
  const date = width >= 50 ? `  ${new Date(entry.finishedAt).toISOString().slice(0, 10)}` : '';
  const score = formatScore(preset, entry.score).padStart(11);
  const name = pad(entry.name, width - rank.length - score.length - date.length);
  if (own) return [[rank + name + score + date, theme.selected]];
  return [
    [rank, entry.rank <= 3 ? theme.key : theme.quiet],
    name,
    [score, theme.strong],
    [date, theme.quiet],
  ];
}
