import {
  battleship,
  cellName,
  failed,
  formatChance,
  minesweeper,
  succeed,
  type Cell,
  type Odds,
  type Result,
} from '@gridops/engine';
import { positionsIn, type Entry } from '../files/positions';
import { nameOf, readText } from '../files/read';
import type { AnyPosition } from '../position';
import { paint } from '../print/colour';
import { drawOdds } from '../print/odds';
import { harmless, printEach, warn } from '../print/output';

export interface SolveFlags {
  readonly salvo?: number;
  readonly json?: boolean;
}

/** Of the safe cells, which the map shows in full. */
const mostNamed = 12;

function bestMove(seen: AnyPosition, odds: Odds, salvo?: number): Result<string> {
  const suggestion =
    seen.game === 'minesweeper'
      ? minesweeper.suggest(seen.position)
      : battleship.suggest(seen.position, { salvo: salvo ?? seen.salvo });
  if (failed(suggestion)) return suggestion;
  const { cells } = suggestion.right;
  const chanceAt = ({ row, column }: Cell): number => odds.cells[row][column] ?? 0;
  const pointless = (cell: Cell): boolean => seen.game === 'battleship' && chanceAt(cell) === 0;
  if (cells.every(pointless)) return succeed('There is nothing left to play.');

  if (seen.game === 'battleship') {
    const shots = cells.map((cell) => `${cellName(cell)} (${formatChance(chanceAt(cell))})`);
    return succeed(`Best move: fire at ${shots.join(', ')}.`);
  }
  const risk = chanceAt(cells[0]);
  if (risk > 0) {
    return succeed(`Best move: guess ${cellName(cells[0])}, at a risk of ${formatChance(risk)}.`);
  }
  const named = cells.slice(0, mostNamed).map(cellName).join(', ');
  const rest = cells.length > mostNamed ? ` and ${cells.length - mostNamed} more` : '';
  return succeed(`Best move: open ${named}${rest}, with no risk.`);
}

function answer({ id, place, read }: Entry, flags: SolveFlags): Result<string> {
  if (failed(read)) return read;
  const { game, position } = read.right;
  const odds =
    game === 'minesweeper'
      ? minesweeper.probabilities(position)
      : battleship.probabilities(position);
  if (failed(odds)) return odds;
  const { exact, cells, layouts } = odds.right;
  // A count of layouts can pass 2^53, which a JSON number would round.
  if (flags.json)
    return succeed(JSON.stringify({ id, exact, cells, layouts: layouts?.toString() }));

  const move = bestMove(read.right, odds.right, flags.salvo);
  if (failed(move)) return move;
  const title = typeof id === 'string' || typeof id === 'number' ? String(id) : place;
  const lines = [
    ...(title === undefined ? [] : [paint('bold', harmless(title))]),
    ...drawOdds(read.right, odds.right),
    ...(layouts === undefined ? [] : [`Layouts that fit: ${layouts.toLocaleString('en')}.`]),
    move.right,
    ...(place ? [''] : []),
  ];
  return succeed(lines.join('\n'));
}

/** A bad position is reported and passed over, so that it does not cost the answers to the rest. */
export async function solve(file: string, flags: SolveFlags): Promise<void> {
  await printEach(positionsIn(await readText(file)), (entry) => {
    const result = answer(entry, flags);
    if (!failed(result)) return result.right;
    warn(`${nameOf(file)}${entry.place ? `, ${entry.place}` : ''}: ${result.left.message}`);
    process.exitCode = 1;
    return null;
  });
}
