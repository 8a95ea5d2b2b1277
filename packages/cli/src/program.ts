import { periods, presetNames, strengths, minesweeper } from '@gridops/engine';
import { Command, Option } from 'commander';
import { version } from '../package.json';
import type { BotFlags } from './commands/bot';
import type { DealFlags } from './commands/deal';
import type { PlayFlags } from './commands/play';
import type { ReplayFlags } from './commands/replay';
import type { ScoresFlags } from './commands/scores';
import type { ServeFlags } from './commands/serve';
import type { SolveFlags } from './commands/solve';
import { timeControl, wholeNumber, withRuleFlags } from './options';

// Each command's code is loaded only when it runs, so that none waits for another's libraries.

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

const presetArgument = ['[preset]', presetNames.join(', ')] as const;

function addPlay(parent: Command): void {
  const command = parent
    .command('play')
    .description('play a game')
    .argument(...presetArgument)
    .option('--seed <text>', 'deal the board that this text names (unranked)')
    .option('--name <name>', 'your name on the leaderboard')
    .option('--plain', 'type moves a line at a time, as with a pipe')
    .option('--save <file>', "keep the game's record in a file")
    .option('--resume <file>', 'carry on from a saved record (unranked)')
    .option('--board <file>', 'play a Minesweeper layout from an MBF file, binary or hex')
    .option('--kits <n>', 'defusal kits in Minesweeper', wholeNumber(0))
    .addOption(
      new Option(
        '--computer <strength>',
        'your opponent: hard by default, medium in a duel',
      ).choices(strengths),
    );
  withRuleFlags(command)
    .optionsGroup('Duel:')
    .addOption(
      new Option('--duel-board <preset>', 'the board').choices(Object.keys(minesweeper.presets)),
    )
    .option('--clock <m+s>', 'minutes each, and seconds added a move', timeControl)
    .addHelpText(
      'after',
      examples(
        'gridops play sonar',
        'gridops play expert --no-guess',
        'gridops play classic --computer easy --plain',
        'gridops play custom --width 20 --height 12 --mines 45',
        'gridops play salvo --seed lunch --save lunch.json',
        'gridops play --resume lunch.json --save lunch.json',
        'echo "E5" | gridops play beginner',
      ),
    )
    .action(async (preset: string | undefined, flags: PlayFlags) => {
      await (await import('./commands/play')).play(preset, flags);
    });
}

function addReplay(parent: Command): void {
  parent
    .command('replay')
    .description('replay a saved game, checking every move')
    .argument('<file>', 'a record, or - for standard input')
    .option('--review', 'judge each move against the odds at the time')
    .option('--json', 'print { seed, status, score, view, review? }')
    .addHelpText(
      'after',
      examples('gridops replay lunch.json', 'gridops replay lunch.json --review'),
    )
    .action(async (file: string, flags: ReplayFlags) => {
      await (await import('./commands/replay')).replayFile(file, flags);
    });
}

function addDeal(parent: Command): void {
  const command = parent
    .command('deal')
    .description('print boards, each with the seed that deals it')
    .argument(...presetArgument)
    .option('--seed <text>', "the first board's seed, from which the others follow")
    .option('--count <n>', 'how many boards', wholeNumber(1), 1)
    .option('--start <cell>', 'the first click in Minesweeper (default: the centre)')
    .addOption(new Option('--json', 'print { seed, rows, start? }, one a line').conflicts('format'))
    .addOption(
      new Option(
        '--format <format>',
        'mbf and hex hold a Minesweeper layout, and mine its position after the first click',
      ).choices(['text', 'json', 'mbf', 'hex', 'mine']),
    );
  withRuleFlags(command)
    .addHelpText(
      'after',
      examples(
        'gridops deal sonar --seed lunch',
        'gridops deal expert --no-guess --count 100 --json',
        'gridops deal expert --format mbf > expert.mbf',
        'gridops deal beginner --format mine | gridops solve -',
      ),
    )
    .action(async (preset: string | undefined, flags: DealFlags) => {
      await (await import('./commands/deal')).deal(preset, flags);
    });
}

function addSolve(parent: Command): void {
  parent
    .command('solve')
    .description("show a position's odds and its best move")
    .argument('<file>', 'JSON positions, .mine text or a saved game; - for standard input')
    .option('--salvo <n>', 'how many shots to suggest in Battleship', wholeNumber(1))
    .option('--json', 'print { id?, exact, cells, layouts? }, one a line')
    .addHelpText(
      'after',
      examples(
        'gridops solve stuck.mine',
        'gridops solve positions.jsonl --json',
        `echo '{"mines":3,"rows":["01??","02??","02??"]}' | gridops solve -`,
      ),
    )
    .action(async (file: string, flags: SolveFlags) => {
      await (await import('./commands/solve')).solve(file, flags);
    });
}

function addBot(parent: Command): void {
  const command = parent
    .command('bot')
    .description('let the solver play, and report how it does')
    .argument(...presetArgument)
    .option('--games <n>', 'how many games', wholeNumber(1), 100)
    .option('--seed <text>', "the first game's seed, from which the others follow")
    .addOption(
      new Option('--strength <strength>', 'how well it plays Battleship (default: hard)').choices(
        strengths,
      ),
    )
    .option('--json', 'print the results as JSON');
  withRuleFlags(command)
    .addHelpText(
      'after',
      examples('gridops bot expert --games 1000', 'gridops bot classic --strength easy --json'),
    )
    .action(async (preset: string | undefined, flags: BotFlags) => {
      (await import('./commands/bot')).bot(preset, flags);
    });
}

function addScores(parent: Command): void {
  parent
    .command('scores')
    .description('show the best games played on this machine')
    .argument('[preset]', 'one leaderboard, rather than all')
    .addOption(
      new Option('--period <period>', 'by the UTC calendar').choices(periods).default('all'),
    )
    .addHelpText('after', examples('gridops scores', 'gridops scores expert --period month'))
    .action(async (preset: string | undefined, flags: ScoresFlags) => {
      await (await import('./commands/scores')).scores(preset, flags);
    });
}

function addServe(parent: Command): void {
  const port = wholeNumber(0, 65_535);
  parent
    .command('serve')
    .description('serve the web app, its API, and the game over SSH')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <n>', 'the port for the web; 0 picks a free one', port, 3000)
    .option('--ssh-port <n>', 'the port for SSH; 0 picks a free one', port, 2222)
    .addOption(
      new Option(
        '--database <url>',
        'postgres://… or a SQLite file, by default in the data folder',
      ).env('GRIDOPS_DATABASE'),
    )
    .option('--origin <url>', 'the public address, when behind a proxy')
    .option('--trust-proxy <addresses>', 'proxies whose X-Forwarded headers are believed')
    .addOption(
      new Option('--log-level <level>', 'of the JSON log on standard error')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .addHelpText(
      'after',
      examples(
        'gridops serve',
        'gridops serve --host 0.0.0.0 --port 8080',
        'gridops serve --database postgres://gridops@localhost/gridops',
      ),
    )
    .action(async (flags: ServeFlags) => {
      await (await import('./commands/serve')).serve(flags);
    });
}

/** The `gridops` command. It throws where commander would exit. */
export function program(): Command {
  const gridops = new Command('gridops')
    .description('Minesweeper and Battleship. With no command, opens the menu.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('(add --help for usage and examples)')
    .addHelpText(
      'after',
      examples(
        'gridops play beginner',
        'gridops play sonar --seed lunch --plain',
        'gridops bot expert --games 1000',
        'gridops serve',
        'gridops play --help',
      ),
    );
  for (const add of [addPlay, addReplay, addDeal, addSolve, addBot, addScores, addServe]) {
    add(gridops);
  }
  return gridops;
}
