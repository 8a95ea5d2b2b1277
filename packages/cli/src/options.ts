import type { minesweeper, Preset, Strength } from '@gridops/engine';
import { InvalidArgumentError, Option, type Command } from 'commander';

/** The flags that vary a preset's rules. The engine judges their values. */
export interface RuleFlags {
  readonly width?: number;
  readonly height?: number;
  readonly mines?: number;
  readonly maxPerCell?: number;
  readonly kits?: number;
  readonly firstClick?: minesweeper.Rules['firstClick'];
  /** False for `--no-guess`. */
  readonly guess?: boolean;
  readonly ships?: readonly number[];
  readonly touching?: boolean;
  readonly lineCounts?: boolean;
  readonly salvo?: number;
  readonly rounds?: number;
  readonly computer?: Strength;
  readonly duelBoard?: Preset;
  readonly clock?: { readonly initial: number; readonly increment: number };
}

/** A parser for a flag's value. It takes `1,000` and `1_000` as well as `1000`. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    const digits = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim());
    const value = Number(text.replace(/[,_]/g, ''));
    if (digits && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };
}

function shipLengths(text: string): number[] {
  if (/^\s*[1-9]\d?([\s,]+[1-9]\d?)*\s*$/.test(text)) return text.match(/\d+/g)?.map(Number) ?? [];
  throw new InvalidArgumentError('It must list the lengths of the ships, like 5,4,3,3,2.');
}

export function timeControl(text: string): RuleFlags['clock'] {
  const parts = /^\s*(\d*\.?\d+)\s*\+\s*(\d*\.?\d+)\s*$/.exec(text);
  if (!parts) throw new InvalidArgumentError('It must be minutes, then seconds a move, like 3+2.');
  const [minutes, seconds] = parts.slice(1).map(Number);
  return { initial: Math.round(minutes * 60_000), increment: Math.round(seconds * 1000) };
}

/** Adds the {@link RuleFlags} that every command which deals a game takes. */
export function withRuleFlags(command: Command): Command {
  const count = wholeNumber(0);
  return command
    .optionsGroup('Custom games:')
    .option('--width <n>', 'columns', count)
    .option('--height <n>', 'rows', count)
    .optionsGroup('Custom Minesweeper:')
    .option('--mines <n>', 'bombs on the board', count)
    .option('--max-per-cell <n>', 'the most bombs in one cell', count)
    .addOption(
      new Option('--first-click <rule>', 'what it is sure to find').choices([
        'opening',
        'safe',
        'unprotected',
      ]),
    )
    .option('--no-guess', 'a board that logic alone can clear')
    .optionsGroup('Custom Battleship:')
    .option('--ships <lengths>', 'a fleet of straight ships, like 4,3,3,2', shipLengths)
    .option('--touching', 'ships may touch')
    .option('--no-touching', 'ships may not touch, even at a corner')
    .option('--line-counts', 'show the ship cells in each row and column')
    .option('--salvo <n>', 'shots a turn', count)
    .option('--rounds <n>', 'turns allowed, in a game for one', count);
}
