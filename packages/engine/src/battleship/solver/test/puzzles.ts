import type { Size } from '../../../core/grid';
import type { Random } from '../../../core/random';
import { hiddenCount, pieces } from '../clues';
import type { Position } from '../position';
import { countsOf, emptyBoard, fleetOf, someClues, someLayout, type Layout } from './positions';

interface Recipe extends Size {
  readonly lengths: readonly number[];
  /** At most this many clues, and hidden counts. */
  readonly clues: number;
  readonly hidden: number;
  /** Whether the clues show pieces at random, so that the puzzle may have no solution. */
  readonly lies?: boolean;
}

/** A solitaire puzzle, with any number of solutions. */
export function somePuzzle(
  { width, height, lengths, clues, hidden, lies }: Recipe,
  random: Random,
): Position {
  const blank = emptyBoard(width, height, fleetOf(...lengths), {
    touching: false,
    announceSunk: false,
  });
  let layout: Layout | undefined;
  while (!layout) layout = someLayout(blank, random);
  const counts = countsOf(blank, layout);
  for (let at = 0; at < hidden; at++) {
    const lines = at % 2 === 0 ? counts.rowCounts : counts.columnCounts;
    lines[random.below(lines.length)] = hiddenCount;
  }
  const shown = someClues(blank, layout, random, clues).map((clue) =>
    lies ? { ...clue, piece: pieces[random.below(pieces.length)] } : clue,
  );
  return { ...blank, ...counts, clues: shown };
}
