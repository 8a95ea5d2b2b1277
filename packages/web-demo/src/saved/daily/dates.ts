import { dateAt } from '@gridops/engine';

// Dates are YYYY-MM-DD and months YYYY-MM, in UTC. As text they sort by time.

export const dayLength = 86_400_000;

export const daysAfter = (date: string, days: number): string =>
  dateAt(Date.parse(date) + days * dayLength);

export const monthOf = (date: string): string => date.slice(0, 7);

export const monthBefore = (month: string): string => monthOf(daysAfter(`${month}-01`, -1));
export const monthAfter = (month: string): string => monthOf(daysAfter(`${month}-01`, 31));

/** A month as rows from Monday to Sunday, with `null` for the days of its neighbours. */
export function weeksOf(month: string): (string | null)[][] {
  const first = `${month}-01`;
  const lead = (new Date(first).getUTCDay() + 6) % 7;
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => {
      const date = daysAfter(first, 7 * week + day - lead);
      return monthOf(date) === month ? date : null;
    }),
  );
  return weeks.filter((week) => week.some(Boolean));
}

export const monthWords = (month: string): string =>
  new Date(month).toLocaleDateString('en-GB', { timeZone: 'UTC', month: 'long', year: 'numeric' });
