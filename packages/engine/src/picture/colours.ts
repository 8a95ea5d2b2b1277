/** The colours of a picture. Each is written as `#rgb`, `#rrggbb`, `rgb(…)`, `hsl(…)` or a CSS name. */
export interface Colours {
  /** The background. */
  readonly paper: string;
  /** Lines, words, bombs and highlights. */
  readonly ink: string;
  /** Covered cells and islands. */
  readonly land: string;
  /** Open cells and the sea. */
  readonly water: string;
  /** Flags, hits and the shading of odds. */
  readonly accent: string;
  /** Ships. */
  readonly hull: string;
  /** What is certainly good to play. */
  readonly safe: string;
  /** The numbers from 1 up. Those past the end of the list are in ink, as all are by default once `water` is set. */
  readonly clues: readonly string[];
}

const seaChart: Colours = {
  paper: '#fbf6e7',
  ink: '#16293a',
  land: '#e9c885',
  water: '#cfe8eb',
  accent: '#d0301a',
  hull: '#53677a',
  safe: '#3fcf86',
  clues: ['#1450b4', '#17692f', '#b8261a', '#5a2d96', '#8a4a00', '#00666e'],
};

/** @internal */
export function withDefaults(given: Partial<Colours> = {}): Colours {
  const set = Object.entries<unknown>(given).filter(([, colour]) => colour !== undefined);
  // The clues' own colours may not show on other water.
  return { ...seaChart, ...(given.water && { clues: [] }), ...Object.fromEntries(set) };
}
