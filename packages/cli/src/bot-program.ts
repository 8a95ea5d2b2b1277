import { strengths } from '@gridops/engine';
import { InvalidArgumentError, Option } from 'commander';
import { presetArgument, wholeNumber, type GridopsCommand } from './options';
import { withRuleFlags } from './rule-flags';

function seconds(text: string): number {
  const value = Number(text.replace(/s$/, ''));
  if (value > 0 && value <= 86_400) return value;
  throw new InvalidArgumentError('It must be a number of seconds, above 0 and up to 86,400.');
}

function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

export function addBot(parent: GridopsCommand): void {
  const command = parent
    .command('bot')
    .description('let the solver or your own program play, and report how it does')
    .argument(...presetArgument)
    .option('--games <n>', 'how many games', wholeNumber(1), 100)
    .option('--seed <text>', "the first game's seed, from which the others follow")
    .addOption(
      new Option('--strength <strength>', 'how well it plays Battleship (default: hard)')
        .choices(strengths)
        .conflicts('run'),
    )
    .option('--run <command>', 'a program to play instead, in JSON lines', notBlank)
    .option('--timeout <seconds>', 'how long a program may take over a turn', seconds, 10)
    .option('--against <bot>', 'compare with easy, medium, hard or a command', notBlank)
    .option('--head-to-head', 'in a game for two, let them meet, from both sides')
    .option('--jobs <n>', 'how many games to play at once', wholeNumber(1, 256), 1)
    .option('--log <file>', 'write a line for each game: CSV in a .csv file, or else JSON')
    .option('--keep-lost <folder>', 'save the records of lost games, for replay --review')
    .option('--json', 'print the results as JSON');
  withRuleFlags(command)
    .examples(
      'gridops bot expert --games 1000 --jobs 2',
      'gridops bot classic --strength easy --json',
      "gridops bot beginner --run 'python3 bot.py' --against hard --log games.csv",
      "gridops bot classic --run 'python3 bot.py' --against easy --head-to-head",
    )
    .runs(async () => (await import('./commands/bot')).bot);
}

export function addPositions(parent: GridopsCommand): void {
  const command = parent
    .command('positions')
    .description('stream positions with their exact odds and true layout, for training')
    .argument(...presetArgument)
    .option('--seed <text>', "the first game's seed, from which the others follow")
    .option('--count <n>', 'how many positions', wholeNumber(1), 100);
  withRuleFlags(command)
    .examples('gridops positions expert --count 100,000 > train.jsonl')
    .runs(async () => (await import('./commands/positions')).positions);
}

export function addEnv(parent: GridopsCommand): void {
  const command = parent
    .command('env')
    .description('step many games at once, a line of JSON at a time, for training')
    .argument(...presetArgument)
    .option('--seed <text>', "the first game's seed, from which the others follow")
    .option('--count <n>', 'how many games are in play at once', wholeNumber(1, 10_000), 1);
  withRuleFlags(command)
    .examples("echo '[40, 0]' | gridops env beginner --count 2 --seed lunch")
    .runs(async () => (await import('./commands/env')).env);
}
