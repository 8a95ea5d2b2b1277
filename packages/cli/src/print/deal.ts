import {
  battleship,
  cellName,
  faceText,
  minesweeper,
  orThrow,
  parseCell,
  placeFleet,
  setups,
  solitaire,
  viewOf,
  type Cell,
  type Setup,
  type ShapeSettings,
} from '@gridops/engine';
import { toSvg } from '@gridops/engine/svg';
import { newMatch, openAt } from '@gridops/table';
import { orUsage, UsageError } from '../failure';
import { puzzleCaption } from './book';
import { drawDiagram } from './diagram';
import { drawHulls } from './screen';
import { drawGrid, type Glyph } from './grid';
import { harmless, jsonOf } from './output';

export interface DealOptions {
  readonly format: 'text' | 'json' | 'mbf' | 'hex' | 'mine' | 'svg' | 'html';
  /** The first click, as it was typed. */
  readonly start?: string;
}

/** Deals a seed's board, and gives it as text or as the bytes of a file. */
type Dealer = (seed: string) => string | Uint8Array;

/** A board as `--json` prints it. */
interface Deal extends ShapeSettings {
  readonly seed: string;
  readonly rows: readonly string[];
  readonly start?: Cell;
}

const shipLetters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';

const headingOf = ({ seed, start }: Deal): string =>
  `Seed: ${harmless(seed)}${start ? `   Start: ${cellName(start)}` : ''}`;

function drawDeal(dealt: Deal, key: readonly string[] = []): string {
  const { rows, neighbourhood } = dealt;
  const glyphAt = ({ row, column }: Cell): Glyph => {
    const text = rows[row][column];
    return { text, style: text === '.' ? 'dim' : 'bold' };
  };
  const size = { width: rows[0].length, height: rows.length };
  const board = drawGrid(size, glyphAt, { hexagons: neighbourhood === 'hex' });
  return [headingOf(dealt), ...board, ...key, ''].join('\n');
}

/** Refuses what only another game's boards can be dealt with. */
function checkFormat({ format, start }: DealOptions, formats: readonly string[]): void {
  if (start !== undefined) throw new UsageError('--start is for Minesweeper only.');
  if (formats.includes(format)) return;
  const owner = format === 'html' ? 'solitaire' : 'Minesweeper';
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(formats);
  throw new UsageError(`--format ${format} holds ${owner} only. Use ${choices}.`);
}

const letterOf = ({ ships }: battleship.FleetConfig, name: string): string =>
  shipLetters[ships.findIndex((ship) => ship.name === name)];

/** A board with a letter for each ship, in the order of the config. */
function fleetRows(config: battleship.FleetConfig, fleet: battleship.Fleet): string[] {
  const marks = Array.from({ length: config.height }, () => Array<string>(config.width).fill('.'));
  for (const { row, column } of config.islands ?? [])
    marks[row][column] = faceText({ kind: 'island' });
  for (const { name, cells } of fleet) {
    for (const { row, column } of cells) marks[row][column] = letterOf(config, name);
  }
  return marks.map((row) => row.join(''));
}

function fleetDealer(config: battleship.FleetConfig, options: DealOptions): Dealer {
  checkFormat(options, ['text', 'json', 'svg']);
  return (seed) => {
    const fleet = orUsage(placeFleet(config, seed));
    const dealt = { seed, rows: fleetRows(config, fleet) };
    if (options.format === 'json') return jsonOf(dealt);
    if (options.format === 'svg')
      return orUsage(
        toSvg(battleship.fleetDiagram(config, fleet), { labels: true, caption: headingOf(dealt) }),
      );
    return drawDeal(dealt, [
      fleet.map(({ name }) => `${letterOf(config, name)} ${name}`).join(', '),
    ]);
  };
}

/** The centre, or if that is a hole, the next cell that is not. */
function centreOf({ width, height, holes = [] }: minesweeper.Rules): Cell {
  const gaps = new Set(holes.map(({ row, column }) => row * width + column));
  let index = Math.floor(height / 2) * width + Math.floor(width / 2);
  while (gaps.has(index)) index = (index + 1) % (width * height);
  return { row: Math.floor(index / width), column: index % width };
}

function dealMines(
  rules: minesweeper.Rules,
  seed: string,
  click?: string,
): minesweeper.NoGuessBoard {
  if (rules.noGuess) return orUsage(minesweeper.placeMinesNoGuess(rules, seed));
  const start = click === undefined ? centreOf(rules) : orUsage(parseCell(click, rules));
  return { layout: orUsage(minesweeper.placeMines(rules, seed, start)), start };
}

function openingPosition(
  rules: minesweeper.Rules,
  { layout, start }: minesweeper.NoGuessBoard,
): string {
  const config = { ...rules, noGuess: false, layout };
  const ready = orThrow(newMatch({ game: 'minesweeper', config }, 'unused'));
  const view = viewOf(orThrow(openAt(ready, start))) as minesweeper.View;
  return orUsage(minesweeper.formatPosition(minesweeper.toPosition(view)));
}

const hexOf = (byte: number): string => byte.toString(16).toUpperCase().padStart(2, '0');

function mineDealer(config: minesweeper.Config, { format, start }: DealOptions): Dealer {
  checkFormat({ format }, ['text', 'json', 'mbf', 'hex', 'mine', 'svg']);
  const rules = orUsage(minesweeper.checkConfig(config));
  if (rules.noGuess && start !== undefined)
    throw new UsageError(
      'On a no-guess board the seed picks the start, so --start does not apply.',
    );
  const markOf = (mines: number): string => (rules.maxPerCell === 1 ? '.*' : '.123456')[mines];
  return (seed) => {
    const board = dealMines(rules, seed, start);
    if (format === 'mine') return openingPosition(rules, board);
    if (format === 'hex' || format === 'mbf') {
      const bytes = orUsage(minesweeper.formatMbf(board.layout, rules));
      // Binary would only garble a terminal, where hex can be read and copied.
      return format === 'mbf' && !process.stdout.isTTY ? bytes : Array.from(bytes, hexOf).join(' ');
    }
    const { neighbourhood, wrap, holes } = rules;
    const marks = board.layout.map((row) => row.map(markOf));
    for (const { row, column } of holes ?? []) marks[row][column] = faceText({ kind: 'hole' });
    const rows = marks.map((row) => row.join(''));
    const dealt = { seed, rows, start: board.start, neighbourhood, wrap, holes };
    if (format !== 'svg') return format === 'json' ? jsonOf(dealt) : drawDeal(dealt);
    const covered = minesweeper.view(
      orThrow(minesweeper.create({ ...rules, noGuess: false }, seed)),
    );
    const shown = { solution: board.layout, highlights: [board.start], caption: headingOf(dealt) };
    return orUsage(toSvg(covered, { ...shown, labels: true }));
  };
}

function puzzleDealer(config: solitaire.Config, options: DealOptions): Dealer {
  checkFormat(options, ['text', 'json', 'svg', 'html']);
  const rules = orUsage(solitaire.checkConfig(config));
  return (seed) => {
    if (options.format === 'text') {
      const view = solitaire.view(orUsage(solitaire.create(rules, seed)));
      const board = [...drawDiagram(solitaire.diagramOf(view)), ...drawHulls(view.ships)];
      return [`Seed: ${harmless(seed)}`, ...board, ''].join('\n');
    }
    const { puzzle, fleet } = orUsage(solitaire.generate(rules, seed));
    if (options.format === 'svg') return solitaire.toSvg(puzzle, puzzleCaption(rules, seed));
    const position = solitaire.toPosition(puzzle);
    return jsonOf({ seed, rows: fleetRows(position, fleet), position });
  };
}

export function dealerFor({ game, config }: Setup, options: DealOptions): Dealer {
  switch (game) {
    case 'minesweeper':
      return mineDealer(config, options);
    case 'duel':
      return mineDealer({ ...(config.board ?? setups.duel.config.board), noGuess: true }, options);
    case 'battleship':
    case 'versus':
      return fleetDealer(config, options);
    case 'solitaire':
      return puzzleDealer(config, options);
  }
}
