import {
  cellName,
  minesweeper,
  orThrow,
  parseCell,
  placeFleet,
  type battleship,
  type Cell,
} from '@gridops/engine';
import { freshSeed } from '@gridops/table';
import { orUsage, UsageError } from '../failure';
import type { RuleFlags } from '../options';
import { drawGrid } from '../print/grid';
import { harmless, printEach } from '../print/output';
import { seedsFrom } from '../seeds';
import { setupFor } from '../setup';

type Format = 'text' | 'json' | 'mbf' | 'hex' | 'mine';

export interface DealFlags extends RuleFlags {
  readonly seed?: string;
  readonly count: number;
  readonly start?: string;
  readonly json?: boolean;
  readonly format?: Format;
}

/** A board as `--json` prints it. */
interface Deal {
  readonly seed: string;
  readonly rows: readonly string[];
  readonly start?: Cell;
}

const shipLetters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';

function drawDeal({ seed, rows, start }: Deal, key: readonly string[] = []): string {
  const board = drawGrid({ width: rows[0].length, height: rows.length }, ({ row, column }) => {
    const text = rows[row][column];
    return { text, style: text === '.' ? 'dim' : 'bold' };
  });
  const heading = `Seed: ${harmless(seed)}${start ? `   Start: ${cellName(start)}` : ''}`;
  return [heading, ...board, ...key, ''].join('\n');
}

function fleetDealer(config: battleship.FleetConfig, format: Format): (seed: string) => string {
  const { width, height, ships } = config;
  const letters = new Map(ships.map(({ name }, index) => [name, shipLetters[index]]));
  return (seed) => {
    const fleet = orUsage(placeFleet(config, seed));
    const marks = Array.from({ length: height }, () => Array<string | undefined>(width).fill('.'));
    for (const { name, cells } of fleet) {
      for (const { row, column } of cells) marks[row][column] = letters.get(name);
    }
    const dealt = { seed, rows: marks.map((row) => row.join('')) };
    if (format === 'json') return JSON.stringify(dealt);
    return drawDeal(dealt, [
      fleet.map(({ name }) => `${letters.get(name) ?? ''} ${name}`).join(', '),
    ]);
  };
}

function dealMines(
  rules: minesweeper.Rules,
  seed: string,
  click?: string,
): minesweeper.NoGuessBoard {
  if (rules.noGuess) return orUsage(minesweeper.placeMinesNoGuess(rules, seed));
  const centre = { row: Math.floor(rules.height / 2), column: Math.floor(rules.width / 2) };
  const start = click === undefined ? centre : orUsage(parseCell(click, rules));
  return { layout: orUsage(minesweeper.placeMines(rules, seed, start)), start };
}

function openingPosition(
  rules: minesweeper.Rules,
  { layout, start }: minesweeper.NoGuessBoard,
): string {
  const ready = orThrow(minesweeper.create({ ...rules, noGuess: false, layout }, 'unused'));
  const { state } = orThrow(minesweeper.step(ready, { type: 'reveal', cell: start, at: 0 }));
  return orUsage(minesweeper.formatPosition(minesweeper.toPosition(minesweeper.view(state))));
}

function mineDealer(
  rules: minesweeper.Rules,
  format: Format,
  click?: string,
): (seed: string) => string {
  const markOf = (mines: number): string => (rules.maxPerCell === 1 ? '.*' : '.123456')[mines];
  return (seed) => {
    const board = dealMines(rules, seed, click);
    if (format === 'mine') return openingPosition(rules, board);
    if (format === 'hex' || format === 'mbf') {
      const bytes = orUsage(minesweeper.formatMbf(board.layout));
      return Array.from(bytes, (byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(
        ' ',
      );
    }
    const rows = board.layout.map((row) => row.map(markOf).join(''));
    const dealt = { seed, rows, start: board.start };
    return format === 'json' ? JSON.stringify(dealt) : drawDeal(dealt);
  };
}

export async function deal(preset: string | undefined, flags: DealFlags): Promise<void> {
  const { seed = freshSeed(), count, start, format = flags.json ? 'json' : 'text' } = flags;
  const { game, config } = setupFor(preset, flags);
  const dealAll = (dealOne: (seed: string) => string): Promise<void> =>
    printEach(seedsFrom(seed, count), dealOne);

  if (game === 'battleship' || game === 'versus') {
    if (start !== undefined) throw new UsageError('--start is for Minesweeper only.');
    if (format !== 'text' && format !== 'json') {
      throw new UsageError(`--format ${format} holds Minesweeper only. Use text or json.`);
    }
    return dealAll(fleetDealer(config, format));
  }

  const board = game === 'duel' ? { ...config.board, noGuess: true } : config;
  const rules = orUsage(minesweeper.checkConfig(board));
  if (rules.noGuess && start !== undefined) {
    throw new UsageError(
      'On a no-guess board the seed picks the start, so --start does not apply.',
    );
  }
  // Binary would only garble a terminal, where hex can be read and copied.
  if (format !== 'mbf' || process.stdout.isTTY) return dealAll(mineDealer(rules, format, start));
  if (count > 1)
    throw new UsageError('An MBF file holds one board. For several, use --format hex.');
  process.stdout.write(orUsage(minesweeper.formatMbf(dealMines(rules, seed, start).layout)));
}
