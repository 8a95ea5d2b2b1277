import { strengths, type Strength } from '@gridops/engine';
import { named, type Setting } from './setting';

/** The strength of the computer, in a game for two. */
export const computer = {
  key: 'computer',
  kind: 'choice',
  label: 'Computer',
  help: 'How well your opponent plays',
  choices: strengths.map(named),
  onlyInPlay: true,
} satisfies Setting<{ computer?: Strength | null }>;
