/* eslint-disable no-restricted-globals -- Date serves as a calendar here, and is always told the time. */

/** The periods that a leaderboard can cover. */
export const periods = ['month', 'year', 'all'] as const;

/** This month, this year or all time, by the UTC calendar. */
export type Period = (typeof periods)[number];

/** When the period that holds `now` starts and ends, in milliseconds since 1970. The end is not in it. */
export function periodBounds(
  period: Period,
  now: number,
): { readonly start: number; readonly end: number } {
  const date = new Date(now);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  switch (period) {
    case 'month':
      return { start: Date.UTC(year, month), end: Date.UTC(year, month + 1) };
    case 'year':
      return { start: Date.UTC(year, 0), end: Date.UTC(year + 1, 0) };
    case 'all':
      return { start: Number.MIN_SAFE_INTEGER, end: Number.MAX_SAFE_INTEGER };
  }
}
