import { formatChance, type Cell, type GameError, type Odds } from '@gridops/engine';
import type { Finding, Report, Study } from './study';

/** What one game's solver makes of its studies. */
export interface Solver<Each extends Study = Study> {
  report(study: Each): Report;
  /** What can be said of a cell that has this chance, unless it is already shown. */
  findingAt(study: Each, cell: Cell, chance: number): Finding | null;
}

export const cellsWith = ({ cells }: Odds, chance: number): Cell[] =>
  cells.flatMap((line, row) =>
    line.flatMap((each, column) => (each === chance ? [{ row, column }] : [])),
  );

/** To a tenth of a percent, since the best two guesses are seldom far apart. */
export const finely = (chance: number): string =>
  chance < 0.001 || chance > 0.999 ? formatChance(chance) : `${(100 * chance).toFixed(1)}%`;

export function conflictFinding(
  conflict: Pick<Finding, 'sentence' | 'clues' | 'lines'> | null,
  { message }: GameError,
): Finding {
  const { sentence = message, clues, lines } = conflict ?? {};
  return { kind: 'bad', headline: 'Impossible position', sentence, clues, lines };
}
