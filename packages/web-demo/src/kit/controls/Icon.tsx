import { gameIcons } from '@gridops/board/widgets';
import type { ReactElement } from 'react';

/** Line drawings on a 24-unit square. */
const drawings = {
  ...gameIcons,
  analyse: 'M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15.5 15.5L21 21',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  clock: 'M12 21a8 8 0 1 0 0-16 8 8 0 0 0 0 16M12 9v4l2.5 2M9.5 2h5',
  dig: 'M17 3l4 4M19 5l-9 9M7 11l6 6-2.5 2.5C8 22 3 21 3 21s-1-5 1.5-7.5z',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  duel: 'M4 4l13 13M20 4L7 17M14 20l6-6M4 14l6 6M18 18l2.5 2.5M6 18l-2.5 2.5',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7M12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6',
  first: 'M18 5l-7 7 7 7M6 5v14',
  flag: 'M6 21V3M6 4h13l-3.5 4.5L19 13H6',
  help: 'M12 22a10 10 0 1 0 0-20 10 10 0 0 0 0 20M9.2 9.3a2.9 2.9 0 1 1 4.4 2.5c-1 .6-1.6 1.1-1.6 2.2M12 17.3v.1',
  last: 'M6 5l7 7-7 7M18 5v14',
  link: 'M10 14l4-4M11 6.5l1.8-1.8a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.8 1.8a4.6 4.6 0 0 1-6.5-6.5L6.5 11',
  medal: 'M12 15a6 6 0 1 0 0-12 6 6 0 0 0 0 12M8.5 14L7 22l5-3 5 3-1.5-8',
  mine: 'M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12M12 7.5a4.5 4.5 0 1 1-4.5 4.5M12 9a3 3 0 1 1-3 3M12 10.5a1.5 1.5 0 1 1-1.5 1.5H12M12 2.5V6M12 18v3.5M2.5 12H6M18 12h3.5M5.5 5.5l2 2M16.5 16.5l2 2M18.5 5.5l-2 2M7.5 16.5l-2 2',
  menu: 'M4 6h16M4 12h16M4 18h16',
  muted: 'M3 9v6h4l5 4V5L7 9zM16.5 9.5l5 5M21.5 9.5l-5 5',
  palette:
    'M12 3a9 9 0 0 0 0 18c2.5 0 2-2 1.5-3.2S14 15 16 15h2c2 0 3-1.2 3-3 0-5-4-9-9-9M7.5 12h.1M10 7.7h.1M15 8h.1',
  pause: 'M8 5v14M16 5v14',
  person: 'M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 21c1-4 4-6 8-6s7 2 8 6',
  redo: 'M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h3',
  ship: 'M2 14h20l-3 6H5zM7 14V9.5h9V14M11 9.5V4M11 6h3M16 11.5l4-2',
  sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4.5 4.5 0 0 1 0 6M18.7 6a8.5 8.5 0 0 1 0 12',
  target: 'M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14M12 2v6M12 16v6M2 12h6M16 12h6',
  turn: 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5',
  upload: 'M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14',
};

export type IconName = keyof typeof drawings;

export function Icon({
  name,
  className = '',
}: {
  name: IconName;
  className?: string;
}): ReactElement {
  return (
    <svg className={`icon ${className}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={drawings[name]} />
    </svg>
  );
}
