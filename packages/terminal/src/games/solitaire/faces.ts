import type { Cell } from '@gridops/engine';
import {
  piecesOf,
  type LineTally,
  type Piece,
  type Square,
  type View,
} from '@gridops/engine/solitaire';
import type { Face } from '../../board/board';
import { isLight } from '../../board/faces';
import type { Line, Span } from '../../tty/canvas';
import { theme } from '../../ui/theme';

const glyphs: Readonly<Record<Piece, string>> = {
  water: '≈',
  single: '●',
  middle: '■',
  top: '▲',
  bottom: '▼',
  left: '◄',
  right: '►',
  ship: '◆',
};

export const legend = [
  '≈ water   ● a whole ship   ▲ ▼ ◄ ► its ends   ■ its middle   ◆ any piece',
  'Space or a click marks water, then ship. s or a right click marks a ship, w water and x nothing.',
  'Drag, or hold Shift with an arrow, to spread a mark. Click a number to fill its line with water.',
];

export function squareFace({ piece, given, clash }: Square, cell: Cell): Face {
  if (!piece)
    return { text: '·', style: { ink: 'faint', paper: isLight(cell) ? 'raised' : 'panel' } };
  const text = glyphs[piece];
  if (clash)
    return { text: `!${text}`, style: { ink: 'white', paper: 'darkRed', bold: true }, lit: 'red' };
  if (piece === 'water')
    return {
      text,
      style: { ink: given ? 'gold' : 'wave', paper: isLight(cell) ? 'seaLight' : 'sea' },
    };
  return { text, style: { ink: given ? 'gold' : 'white', paper: 'teal', bold: true } };
}

export function tallyFace({ total, state }: LineTally): Face {
  const broken = { ...theme.bad, mono: 'inverse' } as const;
  return { text: String(total), style: { open: theme.heading, met: theme.faint, broken }[state] };
}

/** A line for each length of ship. A ship that is found turns into ticks. */
export function fleetLines(ships: View['ships']): Line[] {
  const hull = ({ length, found }: View['ships'][number]): Span =>
    found
      ? [`${'✓'.repeat(length)} `, theme.good]
      : [
          `${piecesOf(length)
            .map((piece) => glyphs[piece])
            .join('')} `,
          theme.strong,
        ];
  return [...new Set(ships.map(({ length }) => length))].map((length) =>
    ships.filter((ship) => ship.length === length).map(hull),
  );
}
