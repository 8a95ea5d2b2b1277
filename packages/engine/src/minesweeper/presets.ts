import type { Rules } from './config';

/** The names of the Minesweeper presets, easiest first, and then those on other boards. */
export type PresetName =
  'beginner' | 'intermediate' | 'advanced' | 'expert' | 'extreme' | 'hex' | 'torus' | 'knight';

const standard = { maxPerCell: 1, firstClick: 'opening', noGuess: false } as const;

/** The standard boards. To vary one, spread it: `{ ...presets.expert, noGuess: true }`. */
export const presets: Readonly<Record<PresetName, Rules>> = {
  beginner: { ...standard, width: 9, height: 9, mines: 10, kits: 3 },
  intermediate: { ...standard, width: 16, height: 16, mines: 40, kits: 2 },
  advanced: { ...standard, width: 24, height: 16, mines: 70, kits: 2 },
  expert: { ...standard, width: 30, height: 16, mines: 99, kits: 1 },
  extreme: { ...standard, width: 30, height: 16, mines: 115, kits: 1, maxPerCell: 3 },
  hex: { ...standard, width: 18, height: 16, mines: 52, kits: 2, neighbourhood: 'hex' },
  torus: { ...standard, width: 16, height: 16, mines: 63, kits: 2, wrap: true },
  knight: { ...standard, width: 12, height: 12, mines: 36, kits: 2, neighbourhood: 'knight' },
};
