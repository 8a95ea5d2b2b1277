import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type { Hint, Turn } from '../../core/advice';
import type { Adviser, Bot } from '../../core/entry';
import type { Unstamped } from '../../core/game';
import { toRows } from '../../core/grid';
import { guard } from '../../core/guard';
import { withToJson, type Odds } from '../../core/odds';
import { fail, failed, succeed, type Result } from '../../core/result';
import { checkConfig } from '../config';
import { nextDeduction, workOut } from '../deduction/deduce';
import { Worksheet } from '../deduction/worksheet';
import type { SoloTypes } from '../game';
import type { Action } from '../state';
import { worksheetOf, type View } from '../view';
import { listed, sentenceFor } from './sentence';

/** A view holds no solution, but its puzzle has one that reasoning finds. */
function solve({ puzzle }: View): Result<Worksheet> {
  const size = checkConfig({ width: puzzle.width, height: puzzle.height });
  if (failed(size)) return size;
  const sheet = new Worksheet(puzzle);
  workOut(sheet, 'hard');
  return sheet.isFull
    ? succeed(sheet)
    : fail('invalid-position', 'This puzzle was not dealt: reasoning does not solve it.');
}

function odds(view: View): Result<Odds> {
  const solved = solve(view);
  if (failed(solved)) return solved;
  const { width, lengths } = view.puzzle;
  const cells = toRows(width, solved.right.cells.map(solved.right.isShip).map(Number));
  // Ships of one length can trade places.
  const layouts = lengths.reduce(
    (ways, length, ship) => ways * BigInt(1 + ship - lengths.indexOf(length)),
    1n,
  );
  return succeed(withToJson({ exact: true, cells, layouts, solutions: 1n }));
}

type Advice = Hint & Required<Pick<Hint, 'mark'>>;

/** Wrong marks come first, because nothing that is deduced from them can be trusted. */
function advise(view: View): Result<Advice> {
  if (view.status !== 'playing') return fail('not-now', 'There is no move to hint at just now.');
  const solved = solve(view);
  if (failed(solved)) return solved;
  const { puzzle, squares } = view;
  const sheet = worksheetOf(puzzle, (row, column) => squares[row][column].mark);

  const wrong = sheet.cells
    .filter((cell) => !sheet.isOpen(cell) && sheet.marks[cell] !== solved.right.marks[cell])
    .map((cell) => sheet.cellAt(cell));
  if (wrong.length > 0) {
    const advice =
      wrong.length === 1 ? 'is marked wrongly. Clear it' : 'are marked wrongly. Clear them';
    const sentence = `${listed(wrong)} ${advice} first.`;
    return succeed({
      cells: wrong,
      certain: true,
      clues: [],
      lines: [],
      mark: 'unknown',
      sentence,
    });
  }

  const next = nextDeduction(sheet);
  if (!next) return fail('not-now', 'There is nothing left to play.');
  const { cells, clues, lines, mark } = next;
  return succeed({ cells, certain: true, clues, lines, mark, sentence: sentenceFor(next, puzzle) });
}

/** The next deduction in words, with the cells to mark, or else the marks that are wrong. */
export function hint(view: View): Result<Hint> {
  return guard('view', () => advise(view));
}

function botTurn(view: View): Result<Turn<Unstamped<Action>>> {
  if (view.status === 'paused') return succeed({ moves: [{ type: 'resume' }], pause: 0 });
  return pipe(
    advise(view),
    E.map(({ cells, mark }) => ({ moves: [{ type: 'mark', cells, mark }], pause: 1000 })),
  );
}

/** No move is a gamble, so a review has none to judge. */
export const solitaireAdviser: Adviser<SoloTypes> = {
  odds,
  hint: advise,
  judge: () => succeed([]),
};

export const solitaireBot: Bot<SoloTypes> = { botTurn };
