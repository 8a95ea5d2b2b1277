// A board's numbers and letters are pen strokes, so that it needs no font and is the same everywhere.

/** Each is 6 wide and 10 high. */
const strokes: Readonly<Partial<Record<string, string>>> = {
  0: 'M0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0z',
  1: 'M1 2 3.7 0V10',
  2: 'M.2 2.5a2.8 2.6 0 1 1 4.9 1.9L0 10H6',
  3: 'M.5 0H5.5L2.6 3.9a3.1 3.1 0 1 1-2.5 4.6',
  4: 'M4.6 10V0L0 7H6.3',
  5: 'M5.4 0H1L.5 4.5a3.2 3.2 0 1 1-.3 4.2',
  6: 'M4 0 .4 5.5a3 3 0 0 0 5.2 3a3 3 0 0 0-5.2-3',
  7: 'M0 0H6L2 10',
  8: 'M3 4.4a2.5 2.2 0 0 1 0-4.4a2.5 2.2 0 0 1 0 4.4a3 2.8 0 0 0 0 5.6a3 2.8 0 0 0 0-5.6',
  9: 'M2 10 5.6 4.5a3 3 0 0 0-5.2-3a3 3 0 0 0 5.2 3',
  A: 'M-.5 10 3 0 6.5 10M.6 7H5.4',
  B: 'M0 4.6H3.2a2.3 2.3 0 0 0 0-4.6H0V10H3.3a2.7 2.7 0 0 0 0-5.4',
  C: 'M6 1.2a4 5 0 1 0 0 7.6',
  D: 'M0 0V10H2a4.3 5 0 0 0 0-10z',
  E: 'M5.5 0H0V10H5.5M0 5H4.5',
  F: 'M5.5 0H0V10M0 5H4.5',
  G: 'M6 1.2a4 5 0 1 0 0 7.6V5.5H3.5',
  H: 'M0 0V10M6 0V10M0 5H6',
  I: 'M1 0H5M3 0V10M1 10H5',
  J: 'M5 0V7.5a2.5 2.5 0 0 1-5 0',
  K: 'M0 0V10M5.5 0 0 6M2 4.2 6 10',
  L: 'M.5 0V10H5.5',
  M: 'M-.5 10V0L3 7 6.5 0V10',
  N: 'M0 10V0L6 10V0',
  O: 'M3 0a3.7 5 0 0 0 0 10a3.7 5 0 0 0 0-10',
  P: 'M0 10V0H3a3 3 0 0 1 0 6H0',
  Q: 'M3 0a3.7 5 0 0 0 0 10a3.7 5 0 0 0 0-10M3.5 7l3 4',
  R: 'M0 10V0H3a2.8 2.8 0 0 1 0 5.6H0M3 5.6 6 10',
  S: 'M5.5 1.2C4-1-.5 0 .5 3C1.2 5 5 4.7 5.8 7C6.5 10.3 1.5 11 0 8.6',
  T: 'M0 0H6M3 0V10',
  U: 'M0 0V7a3 3 0 0 0 6 0V0',
  V: 'M-.3 0 3 10 6.3 0',
  W: 'M-1 0 1 10 3 2 5 10 7 0',
  X: 'M0 0 6 10M6 0 0 10',
  Y: 'M0 0 3 5.5 6 0M3 5.5V10',
  Z: 'M0 0H6L0 10H6',
  '%': 'M6 0 1 10M.5 1.2v1.6M6.5 8.8v-1.6',
  '<': 'M5.5 2 .5 5l5 3',
  '>': 'M.5 2l5 3-5 3',
};

const advance = 8.8;

/** A length as it is written, with no more digits than can be seen. */
export const rounded = (length: number): number => Math.round(100 * length) / 100;

/** Digits and capitals, centred on 0, 0. They shrink from `height` to fit into a cell. */
export function lettering(text: string, height: number, colour: string): string {
  const width = advance * (text.length - 1) + 6;
  const scale = rounded(Math.min(height / 10, 24 / width));
  const paths = Array.from(
    text,
    (sign, place) =>
      `<path transform="translate(${rounded(advance * place - width / 2)} -5)" d="${strokes[sign] ?? ''}"/>`,
  );
  return `<g transform="scale(${scale})" stroke="${colour}" stroke-width="1.8">${paths.join('')}</g>`;
}
