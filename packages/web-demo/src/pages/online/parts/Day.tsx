import type { ReactElement } from 'react';

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** A date, from milliseconds since 1970. */
export function Day({ time }: { time: number }): ReactElement {
  return <time dateTime={new Date(time).toISOString()}>{days.format(time)}</time>;
}
