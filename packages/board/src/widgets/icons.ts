import { svg } from '../dom';

/** Line drawings on a 24-unit square. */
export const gameIcons = {
  again: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5',
  anchor: 'M12 8v13M8 11h8M4 14c0 4 4 7 8 7s8-3 8-7M12 8a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5',
  back: 'M15 5l-7 7 7 7',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6L6 18',
  dice: 'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  forward: 'M9 5l7 7-7 7',
  hint: 'M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8',
  play: 'M7 4.5v15L19 12z',
  shell: 'M8 21V11c0-4 2-7 4-8.5 2 1.5 4 4.5 4 8.5v10zM8 16.5h8',
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3',
  cutters:
    'M6.5 3l8.2 13M17.5 3L9.3 16M7 21a3 3 0 1 0 0-6 3 3 0 0 0 0 6M17 21a3 3 0 1 0 0-6 3 3 0 0 0 0 6',
};

export type GameIcon = keyof typeof gameIcons;

export function drawIcon(name: GameIcon, className = ''): SVGElement {
  const attributes = { class: `icon ${className}`, viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svg('svg', attributes, svg('path', { d: gameIcons[name] }));
}
