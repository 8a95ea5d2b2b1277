import type { Rules } from './config';

/** The names of the Minesweeper presets, easiest first. */
export type PresetName = 'beginner' | 'intermediate' | 'advanced' | 'expert' | 'extreme';

const standard = { maxPerCell: 1, firstClick: 'opening', noGuess: false } as const;

/** The standard boards. To vary one, spread it: `{ ...presets.expert, noGuess: true }`. */
export const presets: Readonly<Record<PresetName, Rules>> = {
  beginner: { ...standard, width: 9, height: 9, mines: 10, kits: 3 },
  intermediate: { ...standard, width: 16, height: 16, mines: 40, kits: 2 },
  advanced: { ...standard, width: 24, height: 16, mines: 70, kits: 2 },
  expert: { ...standard, width: 30, height: 16, mines: 99, kits: 1 },
  extreme: { ...standard, width: 30, height: 16, mines: 115, kits: 1, maxPerCell: 3 },
};
