/** Each colour as an index among 256, and as its stand-in where there are only 16. */
const palette = {
  night: [233, 0],
  panel: [235, 0],
  raised: [237, 0],
  tile: [240, 4],
  tileLight: [241, 4],
  hull: [240, 0],
  sea: [17, 4],
  seaLight: [18, 4],
  black: [16, 0],
  faint: [242, 8],
  grey: [247, 7],
  silver: [252, 7],
  white: [231, 15],
  red: [203, 9],
  darkRed: [124, 1],
  wine: [52, 0],
  orange: [215, 3],
  brown: [130, 3],
  deep: [24, 4],
  yellow: [221, 11],
  gold: [220, 11],
  green: [120, 10],
  darkGreen: [28, 2],
  forest: [22, 0],
  cyan: [80, 14],
  teal: [30, 6],
  blue: [75, 12],
  wave: [26, 12],
  violet: [177, 13],
  pink: [211, 5],
} as const;

export type Colour = keyof typeof palette;

export interface Style {
  readonly ink?: Colour;
  /** Without one, text keeps the background that it is written on. */
  readonly paper?: Colour;
  readonly bold?: boolean;
  readonly underline?: boolean;
  /** What stands in for the colours on a terminal that has none. */
  readonly mono?: 'inverse' | 'dim';
}

/** A style as one number, which is quick to store and compare. */
export type Pen = number;

const colours = Object.keys(palette) as Colour[];
const numbers = new Map(colours.map((colour, index) => [colour, index]));
const bits = {
  ink: 0xff,
  paper: 0xff00,
  bold: 1 << 16,
  underline: 1 << 17,
  inverse: 1 << 18,
  dim: 1 << 19,
};

/** The pen for a style. One without paper must be laid on a cell with {@link layOn}. */
export function penOf({ ink = 'silver', paper, bold, underline, mono }: Style): Pen {
  return (
    (numbers.get(ink) ?? 0) |
    (paper ? (numbers.get(paper) ?? 0) << 8 : bits.paper) |
    (bold ? bits.bold : 0) |
    (underline ? bits.underline : 0) |
    (mono ? bits[mono] : 0)
  );
}

/** What a cell that was written with `under` becomes, when it is written over. */
export function layOn(under: Pen, pen: Pen): Pen {
  return (pen & bits.paper) === bits.paper ? pen & (under | ~bits.paper) : pen;
}

interface Attributes {
  readonly colours: { readonly ink: number; readonly paper: number } | null;
  readonly effects: readonly ('bold' | 'underline' | 'inverse' | 'dim')[];
}

/** The colour numbers and effects of a pen, on a terminal with so many colours. */
export function attributesOf(pen: Pen, depth: 0 | 16 | 256): Attributes {
  const effects = (['bold', 'underline', 'inverse', 'dim'] as const)
    .slice(0, depth === 0 ? 4 : 2)
    .filter((effect) => pen & bits[effect]);
  if (depth === 0) return { colours: null, effects };
  const [ink, paper] = [pen & bits.ink, (pen & bits.paper) >> 8].map(
    (colour) => palette[colours[colour]][depth === 256 ? 0 : 1],
  );
  // Two greys that differ among 256 colours may be one among 16.
  return { colours: { ink: ink === paper ? 0 : ink, paper }, effects };
}
