import { periods } from '@gridops/engine';
import { Command, Option } from 'commander';
import { version } from '../package.json';
import { addAdmin } from './admin-program';
import { addBot, addEnv, addPositions } from './bot-program';
import { databaseOption, GridopsCommand, presetArgument, wholeNumber } from './options';
import { withRuleFlags } from './rule-flags';
import { harmlessLines } from './print/output';

function addPlay(parent: GridopsCommand): void {
  const command = parent
    .command('play')
    .description('play a game')
    .argument(...presetArgument)
    .option('--seed <text>', 'deal the board that this text names (unranked)')
    .option(
      '--daily [date]',
      "today's minesweeper or solitaire, or that of a YYYY-MM-DD (unranked)",
    )
    .option('--name <name>', 'your name on the leaderboard')
    .option('--plain', 'type moves a line at a time, as with a pipe')
    .option('--save <file>', "keep the game's record in a file")
    .option('--resume <file>', 'carry on from a saved record (unranked)')
    .option(
      '--board <file>',
      'play a Minesweeper layout from MBF, a Tatham ID, a PTT link or a grid',
    )
    .option(
      '--fleet <file>',
      'hunt a fleet drawn in rows of dots and letters, in Battleship for one',
    );
  withRuleFlags(command, { inPlay: true })
    .examples(
      'gridops play sonar',
      'gridops play expert --no-guess',
      'gridops play solitaire --daily',
      'gridops play classic --computer easy --plain',
      'gridops play custom --width 20 --height 12 --mines 45',
      'gridops play salvo --seed lunch --save lunch.json',
      'gridops play --resume lunch.json --save lunch.json',
      'echo "E5" | gridops play beginner',
    )
    .runs(async () => (await import('./commands/play')).play);
}

function addReplay(parent: GridopsCommand): void {
  parent
    .command('replay')
    .description('replay a saved game, checking every move')
    .argument('<file>', 'a record, or a RAWVF, AVF, RMV or EVF replay; - for standard input')
    .option('--review', 'judge each move against the odds at the time')
    .option('--json', 'print { seed, status, score, view, review? }')
    .addOption(
      new Option(
        '--format <format>',
        'write the game in this format instead; svg is its last board',
      )
        .choices(['rawvf', 'record', 'svg'])
        .conflicts(['review', 'json']),
    )
    .examples('gridops replay expert.avf --review', 'gridops replay lunch.json --format rawvf')
    .runs(async () => (await import('./commands/replay')).replayFile);
}

function addDeal(parent: GridopsCommand): void {
  const command = parent
    .command('deal')
    .description('print boards, each with the seed that deals it')
    .argument(...presetArgument)
    .option('--seed <text>', "the first board's seed, from which the others follow")
    .option('--count <n>', 'how many boards', wholeNumber(1), 1)
    .option('--start <cell>', 'the first click in Minesweeper (default: the centre)')
    .addOption(
      new Option('--json', 'print { seed, rows, start?, position? }, one a line').conflicts(
        'format',
      ),
    )
    .addOption(
      new Option(
        '--format <format>',
        'mbf and hex hold a Minesweeper layout, and mine its position after the first click; svg is a picture, and html a book of solitaire puzzles to print',
      ).choices(['text', 'json', 'mbf', 'hex', 'mine', 'svg', 'html']),
    );
  withRuleFlags(command)
    .examples(
      'gridops deal sonar --seed lunch',
      'gridops deal expert --no-guess --count 100 --json',
      'gridops deal expert --format mbf > expert.mbf',
      'gridops deal solitaire --grade hard --format svg > puzzle.svg',
      'gridops deal solitaire --count 20 --format html > book.html',
      'gridops deal beginner --format mine | gridops solve -',
    )
    .runs(async () => (await import('./commands/deal')).deal);
}

function addSolve(parent: GridopsCommand): void {
  parent
    .command('solve')
    .description("show a position's odds and its best move")
    .argument('<file>', 'a pasted board, JSON positions or a saved game; - for standard input')
    .option('--mines <n>', 'the bombs on the whole board, if the text does not say', wholeNumber(0))
    .option('--salvo <n>', 'how many shots to suggest in Battleship', wholeNumber(1))
    .option('--json', 'print { id?, exact, cells, layouts?, best }, one a line')
    .addOption(
      new Option(
        '--coprocess',
        'as --json, with one line out, or { error }, for each line in',
      ).implies({ json: true }),
    )
    .addOption(
      new Option('--format <format>', 'draw one position with its odds instead')
        .choices(['svg'])
        .conflicts(['json', 'coprocess']),
    )
    .examples(
      'gridops solve stuck.mine',
      'gridops solve pasted.txt --mines 99',
      'gridops solve positions.jsonl --json',
      `echo '{"mines":3,"rows":["01??","02??","02??"]}' | gridops solve -`,
    )
    .runs(async () => (await import('./commands/solve')).solve);
}

function addScores(parent: GridopsCommand): void {
  parent
    .command('scores')
    .description('show the best games played on this machine')
    .argument('[preset]', 'one leaderboard, rather than all')
    .addOption(
      new Option('--period <period>', 'by the UTC calendar').choices(periods).default('all'),
    )
    .examples('gridops scores', 'gridops scores expert --period month')
    .runs(async () => (await import('./commands/scores')).scores);
}

function addServe(parent: GridopsCommand): void {
  const port = wholeNumber(0, 65_535);
  parent
    .command('serve')
    .description('serve the web app, its API, and the game over SSH')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <n>', 'the port for the web; 0 picks a free one', port, 3000)
    .option('--ssh-port <n>', 'the port for SSH; 0 picks a free one', port, 2222)
    .addOption(databaseOption())
    .option('--origin <url>', 'the public address, when behind a proxy')
    .option('--trust-proxy <addresses>', 'proxies whose X-Forwarded headers are believed')
    .option(
      '--limit <name=value>',
      'set a limit; repeat it for more',
      (setting, earlier: string | undefined) => `${earlier ?? ''} ${setting}`,
    )
    .option('--metrics-port <n>', 'serve Prometheus metrics on this port', port)
    .option('--metrics-host <address>', 'the address to serve them on', '127.0.0.1')
    .addOption(
      new Option('--log-level <level>', 'of the JSON log on standard error')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .examples(
      'gridops serve',
      'gridops serve --host 0.0.0.0 --port 8080',
      'gridops serve --database postgres://gridops@localhost/gridops',
      'gridops serve --limit guest-games-per-address=2000 --metrics-port 9464',
    )
    .runs(async () => (await import('./commands/serve')).serve);
}

/** The `gridops` command. It throws where commander would exit. */
export function program(): Command {
  const gridops = new GridopsCommand('gridops')
    .description('Minesweeper and Battleship. With no command, opens the menu.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(harmlessLines(text)) })
    .showHelpAfterError('(add --help for usage and examples)')
    .examples(
      'gridops play beginner',
      'gridops play sonar --seed lunch --plain',
      'gridops bot expert --games 1000',
      'gridops serve',
      'gridops play --help',
    );
  const games = [addPlay, addReplay, addDeal, addSolve, addBot, addPositions, addEnv];
  for (const add of [...games, addScores, addServe, addAdmin]) add(gridops);
  return gridops;
}
