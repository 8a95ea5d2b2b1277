import type { Preset, Strength } from '@gridops/engine';

/** Each preset's name on screen, and what it is in a line. */
export const presetWords: Readonly<
  Record<Preset, { readonly title: string; readonly summary: string }>
> = {
  beginner: { title: 'Beginner', summary: '9×9, 10 bombs' },
  intermediate: { title: 'Intermediate', summary: '16×16, 40 bombs' },
  advanced: { title: 'Advanced', summary: '24×16, 70 bombs' },
  expert: { title: 'Expert', summary: '30×16, 99 bombs' },
  extreme: { title: 'Extreme', summary: '30×16, up to three bombs in a cell' },
  duel: { title: 'Duel', summary: 'One minefield, two players, a chess clock' },
  sonar: { title: 'Sonar', summary: 'Deduce eight ships from the line counts' },
  'sonar-easy': { title: 'Sonar Easy', summary: 'Sonar, where each hit forgives a miss' },
  salvo: { title: 'Salvo', summary: 'Chase points in six rounds of five shots' },
  'salvo-long': { title: 'Salvo Long', summary: '22 rounds: enough to sink the fleet' },
  classic: { title: 'Classic', summary: 'Sink their fleet before they sink yours' },
  'sea-battle': {
    title: 'Sea Battle',
    summary: 'Ten ships that never touch, and a hit fires again',
  },
  'salvo-versus': { title: 'Salvo Versus', summary: 'Two fleets, five shots a turn' },
  'solitaire-easy': { title: 'Solitaire Easy', summary: '8×8, a line or a ship at a time' },
  solitaire: { title: 'Solitaire', summary: 'The newspaper puzzle: ten ships, one solution' },
  'solitaire-hard': { title: 'Solitaire Hard', summary: '10×10, for those who look a step ahead' },
};

export function computerName(strength: Strength): string {
  return `Computer (${strength})`;
}

/** The preset to invite a winner to. */
export const nextLevel: Readonly<Partial<Record<Preset, Preset>>> = {
  beginner: 'intermediate',
  intermediate: 'advanced',
  advanced: 'expert',
  expert: 'extreme',
  'sonar-easy': 'sonar',
  'salvo-long': 'salvo',
  'solitaire-easy': 'solitaire',
  solitaire: 'solitaire-hard',
};
