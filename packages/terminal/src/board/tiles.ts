import type { Cell, Diagram, Face, LineFace } from '@gridops/engine';
import type { Colour, Style } from '../tty/style';
import { theme } from '../ui/theme';
import type { Tile } from './board';

export const verdictTiles = {
  good: { text: '✓', style: { ink: 'white', paper: 'darkGreen', bold: true }, lit: 'green' },
  bad: { text: '!', style: { ink: 'white', paper: 'darkRed', bold: true }, lit: 'red' },
} as const satisfies Record<string, Tile>;

const tile = (text: string, ink: Colour, paper: Colour, lit?: Colour): Tile => ({
  text,
  style: { ink, paper, bold: true },
  lit,
});
const ground = (text: string, ink: Colour, paper: Colour): Tile => ({
  text,
  style: { ink, paper },
});
const piece = (text: string): Tile => tile(text, 'white', 'teal');
const blast: Style = { ink: 'white', paper: 'darkRed', bold: true, mono: 'inverse' };

/** How each kind of face looks. The text alone tells those of one board apart, without its colour. */
export const tiles: Readonly<Record<Face['kind'], Tile>> = {
  covered: ground('·', 'grey', 'tile'),
  clue: ground(' ', 'white', 'panel'),
  flag: tile('⚑', 'black', 'orange', 'yellow'),
  defused: tile('◆', 'white', 'darkGreen'),
  mine: tile('✱', 'red', 'black'),
  exploded: { text: '✱', style: blast },
  'wrong-flag': tile('✗', 'yellow', 'wine'),
  start: { ...verdictTiles.good, text: '◎' },
  struck: { text: '!', style: blast },
  hole: { text: ' ', style: {} },
  unknown: ground('·', 'wave', 'sea'),
  'ruled-out': ground(' ', 'wave', 'panel'),
  aimed: tile('◎', 'black', 'gold', 'yellow'),
  miss: tile('×', 'red', 'wine', 'red'),
  'marked-water': ground('~', 'wave', 'panel'),
  hit: tile('●', 'green', 'forest', 'green'),
  sunk: tile('▣', 'black', 'green', 'green'),
  afloat: ground('■', 'white', 'hull'),
  island: tile('▲', 'gold', 'brown'),
  unmarked: ground('·', 'faint', 'panel'),
  water: ground('≈', 'wave', 'sea'),
  ship: piece('◆'),
  single: piece('●'),
  middle: piece('■'),
  top: piece('▲'),
  bottom: piece('▼'),
  left: piece('◄'),
  right: piece('►'),
};

/** Open ground alternates between two shades, as on a chessboard. */
const lightPapers: Partial<Record<Face['kind'], Colour>> = {
  covered: 'tileLight',
  unknown: 'seaLight',
  water: 'seaLight',
  unmarked: 'raised',
};

const clueInks: readonly Colour[] = ['blue', 'green', 'red', 'violet', 'orange', 'cyan', 'pink'];
const hullInks: readonly Colour[] = ['white', 'cyan', 'yellow', 'pink', 'blue', 'orange'];

/** Ships may lie side by side, so each has a colour of its own. */
export const hullInk = (ship: number): Colour => hullInks[ship % hullInks.length];

export function tileOf(face: Face, { row, column }: Cell): Tile {
  const { kind, count = 0, ship = 0 } = face;
  if (kind === 'clue' && count > 0) {
    // Underlined, so that 12 is not read as a 1 beside a 2.
    const { style } = tile('', clueInks.at(count - 1) ?? 'white', 'panel');
    return { text: String(count), style: { ...style, underline: count > 9 } };
  }
  const plain = tiles[kind];
  if (face.clash) return { ...verdictTiles.bad, text: `!${plain.text}` };
  // Only an empty cell is crossed out. One with the wrong number of flags shows its bombs.
  const symbol = kind === 'wrong-flag' && count > 0 ? tiles.mine.text : plain.text;
  const paper = (row + column) % 2 === 1 ? lightPapers[kind] : undefined;
  const style: Style = {
    ...plain.style,
    ...(paper && { paper }),
    ...(kind === 'afloat' && { ink: hullInk(ship) }),
    ...(face.given && { ink: 'gold' }),
    ...(face.latest && { underline: true }),
  };
  return { text: count > 1 ? `${symbol}${count}` : symbol, style, lit: plain.lit };
}

const countStyles: Record<LineFace['state'], Style> = {
  open: theme.heading,
  met: theme.faint,
  broken: { ...theme.bad, mono: 'inverse' },
};

export function countTiles({ counts }: Diagram): Record<'rows' | 'columns', Tile[]> | undefined {
  const draw = ({ total, state }: LineFace): Tile => ({
    text: String(total),
    style: countStyles[state],
  });
  return counts ? { rows: counts.rows.map(draw), columns: counts.columns.map(draw) } : undefined;
}
