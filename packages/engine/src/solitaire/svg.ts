import { printable } from '../core/text';
import { piecesOf, type Piece, type Puzzle } from './puzzle';

// Lengths are in millimetres. The page is A4's width and Letter's height, so that it fits both.
const page = { width: 210, height: 279, margin: 20 };
const gridTop = 46;
const widestGrid = 150;
const largestCell = 16;
const fleetCell = 7;

/** An end piece that points up, in a cell one unit wide whose middle is at 0, 0. */
const end = (turn: number): string =>
  `<path d="M-.4 .4V0a.4 .4 0 0 1 .8 0V.4z" transform="rotate(${turn})"/>`;

const shapes: Readonly<Record<Piece, string>> = {
  water:
    '<path d="M-.3-.1q.15-.14 .3 0t.3 0M-.3 .12q.15-.14 .3 0t.3 0" fill="none" stroke="#000" stroke-width=".06" stroke-linecap="round"/>',
  single: '<circle r=".4"/>',
  middle: '<rect x="-.4" y="-.4" width=".8" height=".8"/>',
  top: end(0),
  right: end(90),
  bottom: end(180),
  left: end(270),
  ship: '<path d="M0-.3 .3 0 0 .3-.3 0z"/>',
};

const pieceAt = (piece: Piece, x: number, y: number, side: number): string =>
  `<g transform="translate(${x} ${y}) scale(${side})">${shapes[piece]}</g>`;

function textAt(words: string, x: number, y: number, size: number, weight = 'normal'): string {
  // XML has no way to write these two.
  const allowed = printable(words).replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
  const escaped = allowed.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" font-weight="${weight}">${escaped}</text>`;
}

function drawGrid(
  { width, height, rowCounts, columnCounts, clues }: Puzzle,
  side: number,
): string[] {
  const [left, across, down] = [(page.width - side * width) / 2, side * width, side * height];
  const xOf = (column: number): number => left + side * (column + 0.5);
  const yOf = (row: number): number => gridTop + side * (row + 0.5);
  const lines = [
    ...rowCounts.map((_, row) => `M${left} ${gridTop + side * row}h${across}`),
    ...columnCounts.map((_, column) => `M${left + side * column} ${gridTop}v${down}`),
  ];
  return [
    `<path d="${lines.join('')}" stroke="#000" stroke-width=".2"/>`,
    `<path d="M${left} ${gridTop}h${across}v${down}h${-across}z" fill="none" stroke="#000" stroke-width=".8"/>`,
    ...rowCounts.map((count, row) =>
      textAt(`${count}`, left + across + 6, yOf(row) + 2, 6, 'bold'),
    ),
    ...columnCounts.map((count, at) => textAt(`${count}`, xOf(at), gridTop + down + 8, 6, 'bold')),
    ...clues.map(({ row, column, piece }) => pieceAt(piece, xOf(column), yOf(row), side)),
  ];
}

/** A row of ships for each length, to cross off. */
function drawFleet(lengths: readonly number[], top: number): string[] {
  return [...new Set(lengths)].flatMap((length, row) => {
    const places = lengths
      .filter((other) => other === length)
      .flatMap(() => [null, ...piecesOf(length)]);
    const left = (page.width - fleetCell * places.length) / 2;
    return places.flatMap((piece, place) =>
      piece ? pieceAt(piece, left + fleetCell * place, top + (fleetCell + 2) * row, fleetCell) : [],
    );
  });
}

/**
 * A puzzle as an SVG sheet to print, in black on white, with its rules and its fleet. It fits both A4
 * and Letter paper.
 *
 * @param caption - A line to put under the title, such as the puzzle's grade and seed.
 */
export function toSvg(puzzle: Puzzle, caption = ''): string {
  const { width, height } = page;
  const side = Math.min(
    Math.floor(widestGrid / Math.max(puzzle.width, puzzle.height)),
    largestCell,
  );
  const short = caption.length > 70 ? `${Array.from(caption).slice(0, 69).join('')}…` : caption;
  const parts = [
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    textAt('Battleship Solitaire', width / 2, page.margin, 9, 'bold'),
    textAt(short, width / 2, page.margin + 7, 4),
    textAt(
      'Find the fleet. Each number counts the ship cells in its row or column.',
      width / 2,
      35,
      4,
    ),
    textAt('Ships lie across or down, and never touch, not even at a corner.', width / 2, 40, 4),
    ...drawGrid(puzzle, side),
    ...drawFleet(puzzle.lengths, gridTop + side * puzzle.height + 22),
  ];
  const size = `width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}"`;
  const font = 'font-family="Helvetica, Arial, sans-serif" text-anchor="middle"';
  return [`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>`, ...parts, '</svg>'].join(
    '\n',
  );
}
