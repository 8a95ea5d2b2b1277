import type { Config, Rules } from '@gridops/engine/minesweeper';
import { plural } from './formats';

export interface CoachingOptions {
  readonly input: 'mouse' | 'touch' | 'keys';
  /** Whether the screen marks the cell from which a shared board was started. */
  readonly sharedStart?: boolean;
  /** Whether the game is about to start. */
  readonly countdown?: boolean;
}

/** How each kind of input digs and marks a cell, as the start of a sentence. */
export const gestures: Record<CoachingOptions['input'], { pick: string; mark: string }> = {
  mouse: { pick: 'Click', mark: 'Right-click' },
  touch: { pick: 'Tap', mark: 'Hold' },
  keys: { pick: 'Press Space on', mark: 'Press f' },
};

function neighbourWords({ neighbourhood, links }: Config): string | undefined {
  if (neighbourhood === 'hex') return 'hexagons';
  if (neighbourhood === 'knight') return 'knight’s moves';
  return (neighbourhood ?? links) && 'other neighbours';
}

export function boardWords(config: Config): string {
  const { width, height, mines, maxPerCell = 1, wrap, holes } = config;
  return [
    `${width}×${height}`,
    neighbourWords(config),
    wrap && 'wrapped',
    holes?.length && plural(holes.length, 'hole'),
    plural(mines, 'bomb'),
    maxPerCell > 1 && `up to ${maxPerCell} in a cell`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The cells whose bombs a number counts. */
function counted({ neighbourhood, links }: Rules): string {
  if (neighbourhood === 'knight') return 'a knight’s move away';
  if (neighbourhood === 'hex') return 'in the six cells around it';
  return (neighbourhood ?? links) ? 'in its neighbours' : 'in the eight cells around it';
}

export function mineRules(rules: Rules): string[] {
  const { maxPerCell, wrap } = rules;
  return [
    `Open every cell that holds no bomb. A number counts the bombs ${counted(rules)}.`,
    ...(wrap
      ? ['Opposite edges meet, so a number at one edge also counts cells at the other.']
      : []),
    'Flag the bombs that you have worked out. Once a number has all its flags, chord on it to open the rest.',
    ...(maxPerCell > 1
      ? [`A cell can hold up to ${maxPerCell} bombs, so flags stack and numbers can pass 8.`]
      : []),
  ];
}

/** What to tell a player whose minefield is under way. */
export function coachDigging(rules: Rules, minesLeft: number, { input }: CoachingOptions): string {
  const { mines, maxPerCell } = rules;
  const { pick, mark } = gestures[input];
  if (minesLeft === mines) {
    const stacks = maxPerCell > 1 ? ', once for each bomb in the cell' : '';
    const across = rules.wrap ? ', across the edges too' : '';
    const where = (rules.neighbourhood ?? rules.links) ? counted(rules) : 'that touch it';
    return `A number counts the bombs ${where}${across}. ${mark} to plant a flag${stacks}.`;
  }
  if (minesLeft < 0) return 'There are more flags than bombs, so one of them is wrong.';
  return `${pick} a number that has all its flags to open the rest around it.`;
}
