import { nextDeduction, type Deduction } from '../deduction/deduce';
import { Worksheet } from '../deduction/worksheet';
import type { Puzzle } from '../puzzle';
import { sentenceFor } from './sentence';

/**
 * How a person would solve a dealt puzzle: each step is the simplest that is open, and has its
 * sentence. On a puzzle from elsewhere the list ends where this reasoning does, which may be early.
 *
 * @example
 * ```ts
 * const { puzzle } = orThrow(generate(presets.solitaire, 'Sunday'));
 * for (const { sentence } of deductions(puzzle)) console.log(sentence);
 * ```
 */
export function deductions(puzzle: Puzzle): (Deduction & { readonly sentence: string })[] {
  const sheet = new Worksheet(puzzle);
  const steps = [];
  for (let step = nextDeduction(sheet); step; step = nextDeduction(sheet)) {
    for (const cell of step.cells) sheet.mark(sheet.numberOf(cell), step.mark);
    steps.push({ ...step, sentence: sentenceFor(step, puzzle) });
  }
  return steps;
}
