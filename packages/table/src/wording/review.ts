import {
  cellName,
  formatChance,
  orThrow,
  summariseReview,
  type AnyView,
  type ReviewedMove,
} from '@gridops/engine';
import { plural } from './formats';

export const verdictWords: Readonly<Record<ReviewedMove['verdict'], string>> = {
  certain: 'certain',
  'forced-guess': 'forced guess',
  'needless-risk': 'needless risk',
  best: 'good shot',
  weaker: 'weaker shot',
};

export const isMistake = ({ verdict }: ReviewedMove): boolean =>
  verdict === 'needless-risk' || verdict === 'weaker';

/** How much likelier a hit the better shot was. */
const regret = ({ chance, best }: ReviewedMove): number => best.chance - chance;

/**
 * Which of one player's moves decided their game, as an index: the last, if it won or struck a bomb,
 * and in a lost Battleship game the shot that gave up the most.
 */
export function decidingMove(moves: readonly ReviewedMove[], { status }: AnyView): number {
  const last = Math.max(moves.length - 1, 0);
  if (status !== 'lost') return last;
  const weaker = moves.filter(({ verdict }) => verdict === 'weaker');
  const worst = weaker.sort((a, b) => regret(b) - regret(a)).at(0);
  return worst ? moves.indexOf(worst) : last;
}

/** A reviewed move's odds against the best on offer, as a sentence. */
export function reviewSentence(move: ReviewedMove): string {
  const { type, cell, chance, best, exact, verdict, unavoidable } = move;
  const name = type === 'chord' ? `The chord on ${cellName(cell)}` : cellName(cell);
  if (verdict === 'certain')
    return `${name} was ${type === 'fire' ? 'a certain hit' : 'certainly safe'}.`;
  const own = `${name} had ${exact ? 'a' : 'an estimated'} ${type === 'fire' ? 'hit chance' : 'risk'} of ${formatChance(chance)}`;
  if (unavoidable)
    return `${own}, which no later clue could have spared: taking it early cost nothing.`;
  if (verdict === 'best') return `${own}, and was a sound choice.`;
  if (verdict === 'weaker')
    return `${own}; ${cellName(best.cell)}, with ${formatChance(best.chance)}, would have done more to win.`;
  if (best.chance === chance) return `${own}, and nothing was better.`;
  const other = best.chance === 0 ? 'was certainly safe' : `had ${formatChance(best.chance)}`;
  return `${own}; ${cellName(best.cell)} ${other}.`;
}

/** One player's game in a line: their mistakes, and the chance of surviving all their guesses. */
export function summarySentence(moves: readonly ReviewedMove[]): string {
  const { mistakes, guesses, survival, exact } = orThrow(summariseReview(moves));
  const count = mistakes.length === 0 ? 'No mistakes' : plural(mistakes.length, 'mistake');
  const tally = `${count} in ${plural(moves.length, 'move')}.`;
  if (guesses === 0) return tally;
  const all = ['the one guess', 'both guesses'].at(guesses - 1) ?? `all ${guesses} guesses`;
  return `${tally} Chance of surviving ${all}: ${exact ? '' : 'about '}${formatChance(survival)}.`;
}
