import type { Face } from '../core/diagram';
import type { Colours } from './colours';
import { lettering } from './lettering';

// A symbol is drawn around 0, 0, in a cell that is 32 wide.

export const filled = (outline: string, colour: string): string =>
  `<path d="${outline}" fill="${colour}"/>`;

export const stroked = (line: string, colour: string, width: number): string =>
  `<path d="${line}" stroke="${colour}" stroke-width="${width}"/>`;

export const circle = (radius: number): string =>
  `M0-${radius}a${radius} ${radius} 0 0 0 0 ${2 * radius}a${radius} ${radius} 0 0 0 0-${2 * radius}`;

const cross = 'M-5-5 5 5M5-5-5 5';
const wave = 'M-9-3q4.5-4.5 9 0t9 0M-9 4q4.5-4.5 9 0t9 0';
const burst = 'M0-12l3 7 7-4-3 7 6 3-7 3 1 7-6-4-6 5v-8l-8-2 7-4-3-7 6 3z';

const pieces: Readonly<Partial<Record<Face['kind'], string>>> = {
  ship: 'M0-9 9 0 0 9-9 0z',
  single: circle(12),
  middle: 'M-12-12h24v24h-24z',
  top: 'M-12 12V0a12 12 0 0 1 24 0v12z',
  bottom: 'M-12-12V0a12 12 0 0 0 24 0v-12z',
  left: 'M12-12H0a12 12 0 0 0 0 24h12z',
  right: 'M-12-12H0a12 12 0 0 1 0 24h-12z',
};

const bomb = (colour: string, glint: string): string =>
  stroked('M0-10V10M-10 0H10M-7-7 7 7M7-7-7 7', colour, 2.2) +
  filled(circle(7.5), colour) +
  stroked('M-2.5-2.5h.1', glint, 3);

const flag = ({ accent, ink }: Colours): string =>
  filled('M-5-10 10-4.5-5 1z', accent) + stroked('M-5-10V10M-9 10H0', ink, 2);

function shapeOf({ kind, count = 0, given, clash, ship }: Face, colours: Colours): string {
  const { paper, ink, accent, hull, safe, clues } = colours;
  const piece = pieces[kind];
  if (piece) return filled(piece, clash ? accent : given ? ink : hull);
  switch (kind) {
    case 'clue':
      return count > 0 ? lettering(String(count), 14, clues.at(count - 1) ?? ink) : '';
    case 'flag':
      return flag(colours);
    case 'wrong-flag':
      return flag(colours) + stroked('M-11-11 11 11M11-11-11 11', ink, 2.5);
    case 'mine':
      return bomb(ink, paper);
    case 'defused':
      return filled(circle(14), safe) + bomb(hull, paper);
    case 'struck':
      return bomb(accent, paper);
    case 'exploded':
      return filled(circle(14.5), accent) + bomb(paper, accent);
    case 'start':
      return filled(circle(12), safe) + stroked(cross, ink, 3);
    case 'aimed':
      return stroked(`${circle(7)}M0-11v7M0 11V4M-11 0h7M11 0H4`, accent, 2);
    case 'miss':
      return filled(circle(5), paper) + stroked(circle(5), hull, 2.2);
    case 'marked-water':
    case 'ruled-out':
      return filled(circle(1.8), hull);
    case 'hit':
      return stroked(burst, paper, 2) + filled(burst, accent);
    case 'sunk':
      return (ship === undefined ? filled(circle(12), hull) : '') + stroked(cross, paper, 3);
    case 'island':
      return stroked('M-9 6-3-5 2 3M0 0 4-4 9 6', ink, 1.5);
    case 'water':
      return stroked(wave, given ? ink : hull, given ? 2 : 1);
    default:
      return '';
  }
}

/** What a cell shows, with the number of its flags or bombs if there are several. */
export function symbolOf(face: Face, colours: Colours): string {
  const { kind, count = 0 } = face;
  const shape = shapeOf(face, colours);
  if (kind === 'clue' || count <= 1) return shape;
  const badge = filled(circle(7), colours.paper) + lettering(String(count), 8, colours.ink);
  return `${shape}<g transform="translate(8 8)">${badge}</g>`;
}
