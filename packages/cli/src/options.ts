import { presetNames } from '@gridops/engine';
import { wholeNumberIn } from '@gridops/table';
import { Command, InvalidArgumentError, Option } from 'commander';

export const presetArgument = ['[preset]', presetNames.join(', ')] as const;

/** A command of `gridops`, whose subcommands are of this class too. */
export class GridopsCommand extends Command {
  override createCommand(name?: string): GridopsCommand {
    return new GridopsCommand(name);
  }

  examples(...lines: string[]): this {
    return this.addHelpText('after', ['\nExamples:', ...lines].join('\n  '));
  }

  /** Its code is loaded only when it runs, so that no command waits for another's libraries. */
  runs(load: () => Promise<(...given: never[]) => Promise<void>>): this {
    return this.action(async (...given) => (await load())(...(given as never[])));
  }
}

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
