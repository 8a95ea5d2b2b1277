import { memo } from 'react';
import { CompassRose } from './CompassRose';

const rhumbs = Array.from({ length: 32 }, (_, point) => {
  const angle = (point * Math.PI) / 16;
  return `M0 0L${Math.round(3000 * Math.cos(angle))} ${Math.round(3000 * Math.sin(angle))}`;
}).join('');

/** The table under the game: compass roses and their rhumb lines, as on a portolan chart. */
export const Backdrop = memo(function Backdrop() {
  return (
    <div className="backdrop" aria-hidden="true">
      {['west', 'east'].map((side) => (
        <div key={side} className={side}>
          <svg className="rhumbs">
            <path d={rhumbs} />
          </svg>
          <CompassRose />
        </div>
      ))}
    </div>
  );
});
