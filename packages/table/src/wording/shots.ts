import { cellName, type battleship, type Player } from '@gridops/engine';
import { readerOf, type Snapshot } from '../table';
import { plural } from './formats';

/** One turn's result: "B7: hit. Sunk: Cruiser." or "2 hits (B7, B8), 3 misses." */
export function roundReport({ shots, sunk }: battleship.Round): string {
  const hits = shots.filter(({ hit }) => hit);
  const where = hits.length > 0 ? ` (${hits.map(cellName).join(', ')})` : '';
  const result =
    shots.length === 1
      ? `${cellName(shots[0])}: ${shots[0].hit ? 'hit' : 'miss'}.`
      : `${plural(hits.length, 'hit')}${where}, ${plural(shots.length - hits.length, 'miss', 'misses')}.`;
  return sunk.length > 0 ? `${result} Sunk: ${sunk.join(', ')}.` : result;
}

/** Whose fleet a board or a list of ships shows, as its reader would say it. */
export function fleetName(snapshot: Omit<Snapshot, 'view'>, owner: Player): string {
  const reader = readerOf(snapshot);
  if (reader === 'spectator') return `${snapshot.seats[owner].name}’s fleet`;
  return reader === owner ? 'Your fleet' : 'Enemy waters';
}

/** What stands under a board: the result of the last turn at it. */
export function lastRoundReport({ rounds }: battleship.TargetView): string {
  const last = rounds.at(-1);
  return last ? roundReport(last) : 'No shots yet.';
}

/** How ships keep apart, if they do. */
export function spacingInWords({
  touching,
  markAroundSunk,
}: battleship.FiringConfig): string | false {
  const marking = markAroundSunk ? ' The water around a sunk ship is marked for you.' : '';
  return touching === false && `Ships never touch, not even at a corner.${marking}`;
}

export function coachSalvo({ salvo, aimed }: battleship.TargetView): string {
  if (aimed.length === 0)
    return `Pick ${plural(salvo, 'cell')}. Nothing is fired until the last is aimed.`;
  return `${salvo - aimed.length} more to aim. Pick a sight again to take it back.`;
}

export function landInWords({ islands }: battleship.FiringConfig): string | false {
  return (
    islands !== undefined && 'Islands hold no ship and take no shot, but ships may lie beside them.'
  );
}
