import {
  elapsed,
  fail,
  failed,
  parseCells,
  solitaire as puzzles,
  succeed,
  type Result,
} from '@gridops/engine';
import { cellsBetween } from '@gridops/table';
import { orUsage } from '../failure';
import { checkFormat, fleetRows, type Dealer, type DealOptions } from '../print/deal';
import { gauges } from '../print/gauges';
import { drawGrid, wrap, type Glyph } from '../print/grid';
import { harmless, jsonOf } from '../print/output';
import type { CliGame, LineMove } from './definition';

const verbs = new Map<string, puzzles.Mark>([
  ['ship', 'ship'],
  ['s', 'ship'],
  ['water', 'water'],
  ['w', 'water'],
  ['clear', 'unknown'],
  ['x', 'unknown'],
]);

/** A whole line is one move, and so one undo. */
function read(line: string, { config }: puzzles.View): Result<LineMove[]> {
  const [word] = line.split(/[\s,:]/, 1);
  const mark = verbs.get(word.normalize('NFKC').toLowerCase());
  // Every second part is a range, such as B2-B5.
  const parts = (mark ? line.slice(word.length + 1) : line).split(/([a-z]\d+\s*[-–]\s*[a-z]\d+)/i);
  const cells = [];
  for (const [index, part] of parts.entries()) {
    const named = parseCells(index % 2 ? part.replace(/[-–]/, ' ') : part, config);
    if (failed(named)) return named;
    cells.push(...(index % 2 ? cellsBetween(named.right[0], named.right[1]) : named.right));
  }
  if (cells.length === 0) return fail('invalid-cell', 'Say where, like water B7.');
  return succeed([{ type: 'mark', cells, mark: mark ?? 'ship' }]);
}

function glyphOf({ piece, given, clash }: puzzles.Square): Glyph {
  if (!piece) return { text: '.', style: 'dim' };
  const colour = clash ? 'red' : piece === 'water' ? 'blue' : 'green';
  return {
    text: `${clash ? '!' : ''}${puzzles.symbols[piece]}`,
    style: given ? ['bold', colour] : colour,
  };
}

const tallyGlyphs: readonly ((tally: puzzles.LineTally) => Glyph)[] = [
  ({ total, state }) => ({ text: String(total), style: state === 'met' ? 'dim' : 'bold' }),
  ({ state }) => ({
    text: { open: '', met: 'ok', broken: '!' }[state],
    style: state === 'met' ? 'dim' : 'red',
  }),
];

function drawPuzzle({ config, squares, lines, ships }: puzzles.View): string[] {
  const borders = tallyGlyphs.map((of) => ({
    rows: lines.rows.map(of),
    columns: lines.columns.map(of),
  }));
  const hulls = ships
    .filter(({ found }) => !found)
    .map(({ length }) =>
      puzzles
        .piecesOf(length)
        .map((piece) => puzzles.symbols[piece])
        .join(''),
    );
  return [
    ...drawGrid(config, ({ row, column }) => glyphOf(squares[row][column]), { pitch: 3, borders }),
    ...(hulls.length > 0 ? wrap(`To find: ${hulls.join(' ')}`) : []),
  ];
}

function dealer(config: puzzles.Config, options: DealOptions): Dealer {
  checkFormat(options, ['text', 'json', 'svg']);
  const rules = orUsage(puzzles.checkConfig(config));
  return (seed) => {
    if (options.format === 'text') {
      const board = drawPuzzle(puzzles.view(orUsage(puzzles.create(rules, seed))));
      return [`Seed: ${harmless(seed)}`, ...board, ''].join('\n');
    }
    const { puzzle, fleet } = orUsage(puzzles.generate(rules, seed));
    if (options.format === 'svg')
      return puzzles.toSvg(puzzle, `Grade: ${rules.grade} · Seed: ${seed}`);
    const position = puzzles.toPosition(puzzle);
    return jsonOf({ seed, rows: fleetRows(position, fleet), position });
  };
}

export const solitaire: CliGame<puzzles.View> = {
  dealer,
  botTask: (config) => ({ setup: { game: 'solitaire', config }, measures: ['wins'] }),
  positionOf: (view) => ({ game: 'battleship', position: puzzles.toPosition(view) }),

  key: '~ water, O a ship of one cell, < > ^ v ends, # middle, X any piece, ! a broken rule',
  firstMove: 'Type cells to mark them as ship (B7), or "w B7" or "w A1-A9" for water.',
  help: () => [
    ['B7, ship B7, s B7', 'mark a ship cell'],
    ['water B7, w B7', 'mark water'],
    ['clear B7, x B7', 'take a mark off'],
    ['w A1-A9', 'mark every cell from one to another'],
    ['pause, resume', 'stop the timer and hide the board (unranked)'],
  ],
  read,
  whyNothing: () => 'Nothing changed: those cells are clues, or have that mark already.',
  draw: (view, _names, now) => [
    ...drawPuzzle(view),
    ...gauges(!view.over && ['Time', `${Math.floor(elapsed(view.timer, now) / 1000)} s`]),
  ],
};
