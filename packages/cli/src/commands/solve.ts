import {
  battleship,
  cellName,
  fail,
  failed,
  formatChance,
  minesweeper,
  oddsToJson,
  succeed,
  type Cell,
  type Odds,
  type Result,
} from '@gridops/engine';
import { examine, pictureOf, shipStudy, type Study } from '@gridops/table';
import { UsageError } from '../failure';
import { arrivingPositions } from '../files/arriving';
import { positionsIn, type Entry } from '../files/positions';
import { nameOf, readText } from '../files/read';
import type { AnyPosition } from '../position';
import { paint } from '../print/colour';
import { drawAsRead, drawOdds } from '../print/odds';
import { harmless, jsonOf, printEach, warn } from '../print/output';
import { drawPuzzle, isPuzzle, withConflict } from '../print/puzzle';

export interface SolveFlags {
  readonly salvo?: number;
  readonly mines?: number;
  readonly json?: boolean;
  readonly coprocess?: boolean;
  readonly format?: 'svg';
}

/** Of the safe cells, which the map shows in full. */
const mostNamed = 12;

const chanceIn = (odds: Odds, { row, column }: Cell): number => odds.cells[row][column] ?? 0;

/** The cells to play next, or none if the game is done. */
function bestCells(seen: AnyPosition, odds: Odds, salvo?: number): Result<Cell[]> {
  const suggestion =
    seen.game === 'minesweeper'
      ? minesweeper.suggest(seen.position)
      : battleship.suggest(seen.position, { salvo: salvo ?? seen.salvo });
  if (failed(suggestion)) return suggestion;
  const { cells } = suggestion.right;
  const isDone = seen.game === 'battleship' && cells.every((cell) => chanceIn(odds, cell) === 0);
  return succeed(isDone ? [] : cells);
}

function bestMove(seen: AnyPosition, odds: Odds, cells: readonly Cell[]): string {
  const chanceAt = (cell: Cell): number => chanceIn(odds, cell);
  if (cells.length === 0) return 'There is nothing left to play.';

  if (seen.game === 'battleship') {
    const shots = cells.map((cell) => `${cellName(cell)} (${formatChance(chanceAt(cell))})`);
    return `Best move: fire at ${shots.join(', ')}.`;
  }
  const risk = chanceAt(cells[0]);
  if (risk > 0) {
    return `Best move: guess ${cellName(cells[0])}, at a risk of ${formatChance(risk)}.`;
  }
  const named = cells.slice(0, mostNamed).map(cellName).join(', ');
  const rest = cells.length > mostNamed ? ` and ${cells.length - mostNamed} more` : '';
  return `Best move: open ${named}${rest}, with no risk.`;
}

function findings(seen: AnyPosition, odds: Odds, best: readonly Cell[]): string[] {
  if (seen.game === 'battleship' && isPuzzle(seen.position)) return drawPuzzle(seen.position, odds);
  const { layouts } = odds;
  const sure = best.find((cell) => chanceIn(odds, cell) === 1);
  const proof = seen.game === 'battleship' && sure && battleship.explain(seen.position, sure);
  return [
    ...drawOdds(seen, odds),
    ...(layouts === undefined ? [] : [`Layouts that fit: ${layouts.toLocaleString('en')}.`]),
    bestMove(seen, odds, best),
    ...(proof && !failed(proof) ? [proof.right.sentence] : []),
  ];
}

function toJson(id: unknown, odds: Odds, best: Cell[], seen: AnyPosition): Result<string> {
  const notes = 'pasted' in seen && seen.pasted?.notes.length ? seen.pasted.notes : undefined;
  try {
    return succeed(jsonOf({ id, ...oddsToJson(odds), best, notes }));
  } catch {
    return fail('too-large', "The position's id is nested too deeply to print.");
  }
}

function drawSvg(seen: AnyPosition, odds: Odds, best: readonly Cell[]): Result<string> {
  const study: Study =
    seen.game === 'minesweeper'
      ? { game: seen.game, position: seen.position, flags: seen.pasted?.flags ?? [] }
      : shipStudy(seen.position);
  if (study.game === 'solitaire' && odds.solutions === 1n) return pictureOf(study, examine(study));
  const headline = bestMove(seen, odds, best);
  return pictureOf(study, { odds, advice: { kind: 'guess', headline, sentence: '' } }, best);
}

function answer({ id, place, read }: Entry, flags: SolveFlags): Result<string> {
  if (failed(read)) return read;
  const { game, position } = read.right;
  const odds =
    game === 'minesweeper'
      ? minesweeper.probabilities(position)
      : battleship.probabilities(position);
  if (failed(odds)) {
    if (game === 'battleship') return withConflict(position, odds.left);
    return fail(
      odds.left.code,
      [odds.left.message, ...drawAsRead(read.right)].join('\n').trimEnd(),
    );
  }
  const best = bestCells(read.right, odds.right, flags.salvo);
  if (failed(best)) return best;
  if (flags.format) return drawSvg(read.right, odds.right, best.right);
  if (flags.json) return toJson(id, odds.right, best.right, read.right);

  const title = typeof id === 'string' || typeof id === 'number' ? String(id) : place;
  const lines = [
    ...(title === undefined ? [] : [paint('bold', harmless(title))]),
    ...drawAsRead(read.right),
    ...findings(read.right, odds.right, best.right),
    ...(place ? [''] : []),
  ];
  return succeed(lines.join('\n'));
}

function onlyOne(entries: Entry[]): Entry[] {
  if (entries.length > 1) throw new UsageError(`An SVG holds one position, not ${entries.length}.`);
  return entries;
}

/** A bad position is reported and passed over, so that it does not cost the answers to the rest. */
export async function solve(file: string, flags: SolveFlags): Promise<void> {
  const lineFor = (entry: Entry): string | null => {
    const result = answer(entry, flags);
    if (!failed(result)) return result.right;
    warn(`${nameOf(file)}${entry.place ? `, ${entry.place}` : ''}: ${result.left.message}`);
    process.exitCode = 1;
    return flags.coprocess ? jsonOf({ error: result.left.message }) : null;
  };
  if (flags.coprocess || (flags.json && file === '-')) {
    for await (const entries of arrivingPositions(file, flags.coprocess, flags.mines))
      await printEach(entries, lineFor);
    return;
  }
  const entries = positionsIn(await readText(file), 1, flags.mines);
  await printEach(flags.format ? onlyOne([...entries]) : entries, lineFor);
}
