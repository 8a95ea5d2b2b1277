import type { Daily } from '@gridops/engine';
import { dailyTitles, formatTime } from '@gridops/table';
import type { Attempt } from '../../saved/daily/attempts';

/** "Solved in 2:07.31, with help". */
export function attemptWords({ helped, result }: Attempt): string {
  if (!result) return 'Unfinished';
  const aids = [helped && 'help', result.paused && 'a break'].filter(Boolean).join(' and ');
  const outcome = result.time === null ? 'Lost' : `Solved in ${formatTime(result.time)}`;
  return [outcome, aids && `with ${aids}`, !result.onTime && 'played late']
    .filter(Boolean)
    .join(', ');
}

/** It tells nothing of the board. */
export function shareText(day: Daily, attempt: Attempt, streak: number, link: string): string {
  const won = typeof attempt.result?.time === 'number';
  return [
    `Gridops · ${dailyTitles[day.setup.game]} · ${day.date}`,
    `${'■'.repeat(day.difficulty)}${'□'.repeat(7 - day.difficulty)} Difficulty ${day.difficulty} of 7`,
    `${won ? '⚓' : '✕'} ${attemptWords(attempt)}`,
    ...(streak > 1 ? [`${streak} days in a row`] : []),
    link,
  ].join('\n');
}
