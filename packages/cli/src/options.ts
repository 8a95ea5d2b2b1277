import {
  failed,
  presetNames,
  solitaire,
  type battleship,
  type minesweeper,
  type Strength,
} from '@gridops/engine';
import { readClock } from '@gridops/table';
import { InvalidArgumentError, Option, type Command } from 'commander';

/** The flags that vary a preset's rules. The engine judges their values. */
export interface RuleFlags extends battleship.HouseRules {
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
  readonly announceSunk?: boolean;
  readonly salvo?: number;
  readonly rounds?: number;
  readonly grade?: solitaire.Grade;
  readonly computer?: Strength;
  readonly duelBoard?: minesweeper.PresetName;
  readonly clock?: minesweeper.TimeControl;
}

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

export const presetArgument = ['[preset]', presetNames.join(', ')] as const;

/** Rules with some changed. A change that is `undefined` was not asked for. */
export function varied<Rules extends object>(rules: Rules, changes: object): Rules {
  const made = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...rules, ...Object.fromEntries(made) };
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
  const clock = readClock(parts[1], parts[2]);
  if (failed(clock)) throw new InvalidArgumentError(clock.left.message);
  return clock.right;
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
    .option('--announce-sunk', 'name each ship that sinks')
    .option('--salvo <n>', 'shots a turn', count)
    .addOption(
      new Option('--salvo-by-ships', 'a shot for each of your ships afloat').conflicts('salvo'),
    )
    .option('--extra-shot-on-hit', 'a turn with a hit is followed by another')
    .option('--no-extra-shot-on-hit', 'a hit earns no turn')
    .option('--mark-around-sunk', 'mark the water around a sunk ship, if ships may not touch')
    .option('--no-mark-around-sunk', 'mark no water')
    .option('--rounds <n>', 'turns allowed, in a game for one', count)
    .optionsGroup('Custom solitaire:')
    .addOption(new Option('--grade <grade>', 'the reasoning needed').choices(solitaire.grades));
}

/** The database that `serve` serves and `admin` looks after. */
export function databaseOption(): Option {
  return new Option(
    '--database <url>',
    'postgres://… or a SQLite file, by default in the data folder',
  ).env('GRIDOPS_DATABASE');
}
