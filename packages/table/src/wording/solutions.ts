import type { battleship, Odds } from '@gridops/engine';

/** The ships that a puzzle was solved for, which whoever typed it may have left unsaid. */
export function fleetWords({ ships }: battleship.Position): string {
  const sizes = ships.map(({ cells }) => cells.length).sort((a, b) => b - a);
  return `Fleet: ${sizes.join(' ')}.`;
}

/** Whether a puzzle's solution is the only one. */
export function solutionWords({ solutions }: Odds): string {
  if (solutions === undefined) return 'The solutions could not be counted. More clues would help.';
  if (solutions === 1n) return 'This is the only solution.';
  return `This is not the only solution: there are ${solutions.toLocaleString('en')}.`;
}
