import type { Size } from '@gridops/engine';
import { memo } from 'react';
import { contours } from '../chart/contours';
import { graticule } from '../chart/graticule';

/** Open water with its depth contours, or the range rings of a sonar. */
export const Sea = memo(function Sea({ width, height, sonar }: Size & { sonar: boolean }) {
  const area = { top: 0, left: 0, width, height };
  return (
    <svg className="sea" viewBox={`0 0 ${width} ${height}`}>
      {sonar ? (
        [1, 2, 3, 4].map((ring) => (
          <circle key={ring} className="contours" cx="50%" cy="50%" r={(ring * width) / 6} />
        ))
      ) : (
        <path className="contours" d={contours(area)} />
      )}
      <path className="graticule" d={graticule(area)} />
    </svg>
  );
});
