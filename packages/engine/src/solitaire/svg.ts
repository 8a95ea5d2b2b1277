import type { Diagram, Face, LineFace } from '../core/diagram';
import { filledGrid, GridDraft } from '../core/grid';
import { drawPicture } from '../picture/picture';
import type { Puzzle } from './puzzle';

/** @internal A puzzle as it is printed, before any mark. */
export function puzzleDiagram(puzzle: Puzzle): Diagram {
  const faces = new GridDraft(filledGrid<Face>(puzzle, { kind: 'unmarked' }));
  for (const clue of puzzle.clues) faces.set(clue, { kind: clue.piece, given: true });
  const lineOf = (total: number): LineFace => ({ total, state: 'open' });
  const counts = { rows: puzzle.rowCounts.map(lineOf), columns: puzzle.columnCounts.map(lineOf) };
  return { kind: 'puzzle', faces: faces.grid, counts };
}

const rules = `Find the fleet. Each number counts the ship cells in its row or column.
Ships lie across or down, and never touch, not even at a corner.`;

/**
 * A puzzle as an SVG sheet to print, in black on white, with its rules and its fleet. It is A4's width
 * and Letter's height, and so fits both.
 *
 * @param caption - A line to put under the rules, such as the puzzle's grade and seed.
 */
export function toSvg(puzzle: Puzzle, caption = ''): string {
  const contents = {
    title: 'Battleship Solitaire',
    caption: `${rules}\n${caption}`,
    lengths: puzzle.lengths,
    colours: { paper: '#fff', ink: '#000' },
  };
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="279mm" viewBox="0 0 210 279">',
    '<rect width="210" height="279" fill="#fff"/>',
    drawPicture(puzzleDiagram(puzzle), contents, 'x="15" y="15" width="180" height="249"'),
    '</svg>',
  ].join('\n');
}
