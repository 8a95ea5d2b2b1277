import { faceText, type Diagram, type Face, type LineFace } from '@gridops/engine';
import type { Style } from './colour';
import { drawGrid, windowWidth, type Glyph } from './grid';

const styles: Readonly<Partial<Record<Face['kind'], Style>>> = {
  covered: 'gray',
  flag: ['yellowBright', 'bold'],
  defused: ['greenBright', 'bold'],
  mine: ['red', 'bold'],
  exploded: ['bgRed', 'whiteBright', 'bold'],
  'wrong-flag': ['magentaBright', 'bold'],
  start: ['greenBright', 'bold'],
  unknown: 'blue',
  'ruled-out': 'dim',
  aimed: ['yellowBright', 'bold'],
  miss: 'red',
  'marked-water': 'dim',
  hit: ['green', 'bold'],
  sunk: ['green', 'bold'],
  afloat: 'bold',
  island: 'yellow',
  unmarked: 'dim',
  water: 'blue',
};

const clueStyles = [
  'dim',
  'blueBright',
  'green',
  'redBright',
  'magenta',
  'yellow',
  'cyan',
] as const;

export function glyphOf(face: Face): Glyph {
  const text = faceText(face);
  if (face.kind === 'clue') return { text, style: clueStyles.at(face.count ?? 0) ?? 'bold' };
  if (face.clash) return { text: `!${text}`, style: 'red' };
  const style = styles[face.kind] ?? 'green';
  return { text, style: face.given ? ['bold' as const, style].flat() : style };
}

/** A finished line's count is dimmed, and also ticked off so that it shows without colour. */
const countGlyphs: readonly ((count: LineFace) => Glyph)[] = [
  ({ total, state }) => ({ text: String(total), style: state === 'met' ? 'dim' : 'bold' }),
  ({ state }) => ({
    text: { open: '', met: 'ok', broken: '!' }[state],
    style: state === 'met' ? 'dim' : 'red',
  }),
];

/** @param stack - The most bombs in a cell. Past one, or with many neighbours, a face may take two characters. */
export function drawDiagram({ faces, counts, shape }: Diagram, stack = 1): string[] {
  const size = { width: faces[0].length, height: faces.length };
  // In a narrow window, those go without their gap.
  const hexagons = shape?.hexagons ?? false;
  const hasRoom = (hexagons ? 4 : 3) * size.width + 7 <= windowWidth();
  const roomy =
    counts !== null || (hasRoom && (stack > 1 || shape?.neighboursTouch === false || hexagons));
  const borders = counts
    ? countGlyphs.map((of) => ({ rows: counts.rows.map(of), columns: counts.columns.map(of) }))
    : [];
  return drawGrid(size, ({ row, column }) => glyphOf(faces[row][column]), {
    pitch: roomy ? 3 : 2,
    hexagons,
    borders,
  });
}
