import { presetNames } from '@gridops/engine';
import { wholeNumberIn } from '@gridops/table';
import { InvalidArgumentError, Option } from 'commander';

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

export const presetArgument = ['[preset]', presetNames.join(', ')] as const;

/** A parser for a flag's value. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    const value = wholeNumberIn(text);
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };
}

/** The database that `serve` serves and `admin` looks after. */
export function databaseOption(): Option {
  return new Option(
    '--database <url>',
    'postgres://… or a SQLite file, by default in the data folder',
  ).env('GRIDOPS_DATABASE');
}
