import { cellName, failed, formatChance, orThrow, type Cell } from '@gridops/engine';
import {
  explain,
  explainGuess,
  findConflict,
  probabilities,
  type GuessExplanation,
  type WeighedGuess,
} from '@gridops/engine/minesweeper';
import { plural } from '../wording/formats';
import { cellsWith, conflictFinding, finely, type Solver } from './findings';
import type { Finding, MineStudy } from './study';

/** Smaller differences do not show in the figures. */
const noticeable = 0.0005;

function lookAheadReason(best: WeighedGuess, next: WeighedGuess): string {
  const [name, other] = [cellName(best.cell), cellName(next.cell)];
  const safer = next.risk - best.risk;
  const further = (best.progress ?? 0) - (next.progress ?? 0);
  const leads = 'likelier to lead straight to a safe cell';
  if (safer > noticeable)
    return `${name} is safer than ${other}${further > noticeable ? `, and ${leads}` : ''}.`;
  const risk = safer < -noticeable ? `riskier than ${other}` : `as safe as ${other}`;
  if (further > noticeable)
    return `${name} is ${risk}, ${safer < -noticeable ? 'but' : 'and'} ${leads}.`;
  return Math.max(-safer, -further) > noticeable
    ? `${name} is ${risk}, but comes out ahead when the solver looks a few moves further.`
    : `${other} has the same odds, so there is little to choose between them.`;
}

/** Why the solver prefers its guess, by the stage that decided and the figures that it had. */
function guessReason({ basis, best, next }: GuessExplanation): string {
  if (basis === 'fifty-fifty')
    return 'All of its risk lies in a 50/50 that no clue could settle, so taking it now costs nothing.';
  if (!next) return 'It is the only cell in doubt.';
  if (basis === 'lookahead') return lookAheadReason(best, next);
  if (basis === 'safest') return 'No cell is safer, and looking further ahead set none apart.';
  const searched =
    basis === 'pocket'
      ? 'Nothing elsewhere can bear on this pocket, so the solver played it out.'
      : 'The solver played out every layout that is left.';
  if (best.clears === undefined || next.clears === undefined) return searched;
  const other = cellName(next.cell);
  return best.clears > next.clears + 1e-9
    ? `${searched} Starting here succeeds more often than starting at ${other}.`
    : `${searched} ${other} does as well.`;
}

function guessFinding(guess: GuessExplanation): Finding {
  const { basis, best, next } = guess;
  const twins = new Intl.ListFormat('en-GB').format(guess.twins.map(cellName));
  const alike = twins && ` ${twins} ${guess.twins.length > 1 ? 'match' : 'matches'} it.`;
  const both = next ? [best, next] : [best];
  const figures = [
    ['Risk', 'risk'],
    ['Leads to a safe cell', 'progress'],
    [basis === 'pocket' ? 'Clears the pocket' : 'Wins', 'clears'],
  ] as const;
  const rows = figures.flatMap(([title, figure]) => {
    const chances = both.flatMap((each) => each[figure] ?? []);
    return chances.length === both.length ? [[title, ...chances.map(finely)]] : [];
  });
  return {
    kind: 'guess',
    headline: `Best guess: ${cellName(best.cell)}`,
    sentence: `No cell is provably safe. ${guessReason(guess)}${alike}`,
    cell: best.cell,
    comparison: [['Cell', ...both.map(({ cell }) => cellName(cell))], ...rows],
  };
}

/** Safe cells to try proofs for, of which the simplest is shown. */
const mostTried = 6;

function findingAt({ position }: MineStudy, cell: Cell, chance: number): Finding | null {
  const name = cellName(cell);
  if (chance > 0 && chance < 1) {
    const sentence = 'It cannot be proved either way.';
    return { kind: 'plain', headline: `${name}: ${formatChance(chance)} risk`, sentence, cell };
  }
  const proof = explain(position, cell);
  if (failed(proof)) return null;
  const { clues, sentence } = proof.right;
  return chance === 0
    ? { kind: 'good', headline: `${name} is safe`, sentence, cell, clues }
    : { kind: 'bad', headline: `${name} holds a bomb`, sentence, cell, clues };
}

export const mineSolver: Solver<MineStudy> = {
  findingAt,
  report(study) {
    const { position, flags } = study;
    const counted = probabilities(position);
    if (failed(counted))
      return { advice: conflictFinding(orThrow(findConflict(position)), counted.left) };
    const odds = counted.right;
    const safe = cellsWith(odds, 0);
    const wrong = flags.filter(({ row, column }) => odds.cells[row][column] === 0).map(cellName);
    const mined = cellsWith(odds, 1);
    const certain = `Certain: ${plural(safe.length, 'safe cell')} and ${mined.length} with a bomb.`;
    const isUnusual = position.links !== undefined || Array.isArray(position.neighbourhood);
    const note = [
      ...(isUnusual
        ? ['This board has neighbours of its own: point at a number to see them.']
        : []),
      ...(safe.length + mined.length > 0 ? [certain] : []),
      ...(wrong.length > 0 ? [`Flagged but safe: ${wrong.join(', ')}.`] : []),
    ].join(' ');
    const proved = safe
      .slice(0, mostTried)
      .flatMap((cell) => findingAt(study, cell, 0) ?? [])
      .sort((a, b) => (a.clues?.length ?? 0) - (b.clues?.length ?? 0))
      .at(0);
    if (proved) return { odds, note, advice: proved };
    if (safe.length > 0) {
      const sentence = 'The rules say so.';
      const headline = `${cellName(safe[0])} is safe`;
      return { odds, note, advice: { kind: 'good', headline, sentence, cell: safe[0] } };
    }
    const guess = explainGuess(position);
    const advice: Finding = failed(guess)
      ? { kind: 'good', headline: 'Cleared', sentence: 'No safe cell is left to open.' }
      : guessFinding(guess.right);
    return { odds, note, advice };
  },
};
