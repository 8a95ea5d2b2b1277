import { battleship, fail, failed, type GameError, type Odds, type Result } from '@gridops/engine';
import { fleetWords, solutionWords } from '@gridops/table';
import { drawOdds } from './odds';

/** A position with clues or counts and no shots is there to be solved, rather than played. */
export const isPuzzle = ({ turns, clues, rowCounts, columnCounts }: battleship.Position): boolean =>
  turns.length === 0 && (clues ?? rowCounts ?? columnCounts) !== undefined;

export function drawPuzzle(position: battleship.Position, odds: Odds): string[] {
  return [
    ...(odds.exact ? [battleship.solutionToText(position, odds)] : []),
    fleetWords(position),
    solutionWords(odds),
    ...(odds.solutions === 1n ? [] : drawOdds({ game: 'battleship', position }, odds)),
  ];
}

/** The solver's error, followed by what is at odds if there is more to say. */
export function withConflict(position: battleship.Position, error: GameError): Result<never> {
  const found = battleship.findConflict(position);
  const conflict = failed(found) ? null : found.right;
  const pointsAt = conflict && conflict.clues.length + conflict.lines.length > 0;
  return fail(error.code, pointsAt ? `${error.message} ${conflict.sentence}` : error.message);
}
