import { memo } from 'react';
import { CompassRose } from '../kit/controls/CompassRose';

const rays = Array.from({ length: 32 }, (_, point) => {
  const angle = (point * Math.PI) / 16;
  return `M0 0L${Math.round(3000 * Math.cos(angle))} ${Math.round(3000 * Math.sin(angle))}`;
}).join('');

/** The page's background: two compass roses, with rays drawn out from them. */
export const Backdrop = memo(function Backdrop() {
  return (
    <div className="backdrop" aria-hidden="true">
      {['west', 'east'].map((side) => (
        <div key={side} className={side}>
          <svg className="rays">
            <path d={rays} />
          </svg>
          <CompassRose />
        </div>
      ))}
    </div>
  );
});
