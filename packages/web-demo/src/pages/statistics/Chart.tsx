import type { ReactElement } from 'react';
import { ticksFor, trendOf } from '../../saved/statistics/summary';

export interface Point {
  readonly at: number;
  readonly value: number;
  readonly unaided: boolean;
}

interface Props {
  readonly name: string;
  /** At least one, oldest first. */
  readonly points: readonly Point[];
  readonly format: (value: number) => string;
}

const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short', year: 'numeric' });

/** A dot for each game, in order, and a line for their trend. Places are percentages, so it fits any width. */
export function Chart({ name, points, format }: Props): ReactElement {
  const values = points.map(({ value }) => value);
  const ticks = ticksFor(values);
  const [bottom, top] = [ticks[0], ticks[ticks.length - 1]];
  const [first, last] = [points[0], points[points.length - 1]];
  const x = (index: number): number => (100 * (index + 0.5)) / points.length;
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const trend = trendOf(values).map((value, index) => `${x(index)},${y(value)}`);
  const label = `${name}, from ${format(first.value)} on ${dayOf(first.at)} to ${format(last.value)} on ${dayOf(last.at)}`;

  return (
    <figure className="progress-chart">
      <svg role="img" aria-label={label}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
            <text x="-8" y={`${y(tick)}%`}>
              {format(tick).replace('.00', '')}
            </text>
          </g>
        ))}
        {points.map(({ at, value, unaided }, index) => (
          <circle
            key={index}
            cx={`${x(index)}%`}
            cy={`${y(value)}%`}
            className={unaided ? undefined : 'aided'}
          >
            <title>{`${format(value)}, ${dayOf(at)}`}</title>
          </circle>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={trend.join(' ')} />
        </svg>
      </svg>
      <figcaption className="muted">
        <span>{dayOf(first.at)}</span>
        <span>{dayOf(last.at)}</span>
        <small>
          Each dot is a game, and the line is the median of five.
          {points.some(({ unaided }) => !unaided) &&
            ' A hollow dot had help, a pause or a known seed.'}
        </small>
      </figcaption>
    </figure>
  );
}
