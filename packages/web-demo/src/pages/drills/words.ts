import { cellName, formatChance, type Cell } from '@gridops/engine';
import type { Drill, DrillGrade, DrillProof } from '@gridops/engine/minesweeper';

type Goal = Drill['goal'];

/** Each grade's name, and the idea that it teaches. */
export const gradeWords: Record<DrillGrade, { title: string; idea: string }> = {
  'one-clue': {
    title: 'One clue',
    idea: 'Look for a number that has all its flags, or only just enough covered cells.',
  },
  'two-clues': {
    title: 'Two clues',
    idea: 'Find two numbers that share cells. What one says of those tells the other about the rest.',
  },
  pattern: {
    title: 'Patterns',
    idea: 'Look along a wall for 1-2-1 or 1-2-2-1. First take each number’s flags off it.',
  },
  chain: {
    title: 'Chains',
    idea: 'Suppose a bomb in a cell, and follow it from number to number until one breaks.',
  },
  count: {
    title: 'Counting',
    idea: 'The numbers alone prove nothing here. Count the bombs that are left as well.',
  },
};

export const goalWords: Record<Goal, { task: string; stamp: string; controls: string }> = {
  safe: {
    task: 'Find a safe cell',
    stamp: 'Safe',
    controls:
      'Click or tap a cell that you can prove safe. Right-click, hold or press F to flag as you think.',
  },
  mined: {
    task: 'Find a sure bomb',
    stamp: 'Bomb found',
    controls: 'Click or tap a cell that you can prove holds a bomb.',
  },
};

export function hintWords({ clues, usesMineCount, pattern }: DrillProof): string {
  const numbers = clues.length === 1 ? 'the circled number' : 'the circled numbers';
  const cells = `${numbers}, at ${new Intl.ListFormat('en-GB').format(clues.map(cellName))}`;
  if (!usesMineCount)
    return `Look at ${cells}.${pattern ? ` Less any flags, they make a ${pattern}.` : ''}`;
  return `Count the bombs that are left${clues.length > 0 ? `, and look at ${cells}` : ''}.`;
}

/** Why a cell that could be either is no answer. */
export function guessWords(cell: Cell, goal: Goal, chance: number): string {
  const failing = formatChance(goal === 'safe' ? chance : 1 - chance);
  const [truth, there] = goal === 'safe' ? ['a bomb', 'a bomb'] : ['safe', 'no bomb'];
  return `${cellName(cell)} has a ${failing} chance of being ${truth}. This layout fits every number, and has ${there} there.`;
}
