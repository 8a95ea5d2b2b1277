import type { ReactElement } from 'react';

const bearings = [45, 135, 225, 315, 90, 180, 270, 0];

/** The emblem of the app. */
export function CompassRose(): ReactElement {
  return (
    <svg className="rose" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="34" />
      {bearings.map((bearing) => (
        <g
          key={bearing}
          className={bearing === 0 ? 'north' : undefined}
          transform={`rotate(${bearing}) scale(${bearing % 90 ? 0.62 : 1})`}
        >
          <path className="shaded" d="M0 0V-48L10-10z" />
          <path d="M0 0V-48L-10-10z" />
        </g>
      ))}
    </svg>
  );
}
