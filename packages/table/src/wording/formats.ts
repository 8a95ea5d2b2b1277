import { scoreUnit, type minesweeper, type Period, type RankedPreset } from '@gridops/engine';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** A finished game's time: "7.31 s", or "2:07.31" from a minute up. */
export function formatTime(milliseconds: number): string {
  const hundredths = Math.floor(milliseconds / 10);
  const seconds = Math.floor(hundredths / 100);
  const fraction = twoDigits(hundredths % 100);
  return seconds < 60
    ? `${seconds}.${fraction} s`
    : `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}.${fraction}`;
}

/** Below this many milliseconds a chess clock warns, and shows tenths. */
export const lowTime = 10_000;

/** A running timer: "2:07". */
export function formatMinutes(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** A chess clock: "2:07", or "0:07.3" when time is low. */
export function formatClock(milliseconds: number): string {
  const tenths = milliseconds < lowTime ? `.${Math.floor(milliseconds / 100) % 10}` : '';
  return formatMinutes(milliseconds) + tenths;
}

/** A count and its noun: "1 shot", "3 shots". */
export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${Math.abs(count) === 1 ? noun : many}`;
}

/** A leaderboard score, with its unit. */
export function formatScore(preset: RankedPreset, score: number): string {
  const unit = scoreUnit(preset);
  return unit === 'time' ? formatTime(score) : plural(score, unit === 'shots' ? 'shot' : 'point');
}

/** Minutes, plus seconds a move: "3+2". */
export function formatTimeControl({ initial, increment }: minesweeper.TimeControl): string {
  return `${Number((initial / 60_000).toFixed(2))}+${increment / 1000}`;
}

export const periodWords: Readonly<Record<Period, string>> = {
  month: 'This month',
  year: 'This year',
  all: 'All time',
};
