import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cellName, minesweeper, presetNames } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { finish, gridops, jsonLines, scratch, start } from './gridops';

const posix = process.platform !== 'win32';
const saved = (file: string) => JSON.parse(readFileSync(join(scratch, file), 'utf8'));

/** The cells that win a dealt board: its safe ones from the start, or its ships. */
async function winningCells(preset: string, seed: string): Promise<string[]> {
  const [{ rows, start }] = jsonLines(
    (await gridops(`deal ${preset} --seed ${seed} --json`)).output,
  );
  const cells = rows.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) =>
      (mark === '.') === Boolean(start) ? [{ row, column }] : [],
    ),
  );
  return (start ? [start, ...cells] : cells).map(cellName);
}

const edgeCells = ['P16', 'O16', 'N16', 'M16', 'L16', 'K16', 'J16', 'I16'];

describe.concurrent('a game through a pipe', () => {
  it.each(presetNames)('plays %s to an end that replays', async (preset) => {
    // The last salvo needs its full five shots.
    const padding = preset.startsWith('salvo') ? edgeCells : [];
    const moves = [...(await winningCells(preset, 'pipe')), ...padding];
    const flags = preset === 'duel' ? '--computer hard' : '';
    const played = await gridops(
      `play ${preset} ${flags} --seed pipe --save ${preset}.json`,
      moves.join(' '),
    );
    expect(played).toMatchObject({ status: 0, errors: '' });
    expect(played.output).toMatch(/Seed: pipe\s+Saved to /);

    const [{ seed, status, view }] = jsonLines(
      (await gridops(`replay ${preset}.json --json`)).output,
    );
    expect([seed, view.over]).toEqual(['pipe', true]);
    expect(played.output).toContain(status === 'won' ? 'You win' : 'You lose');
    if (preset !== 'duel') expect(status).toBe('won');
  });

  it('marks stretches of a solitaire puzzle, a line at a time, and hints at a wrong mark', async () => {
    const lines = ['c5-F5', 'W b5, g5', 'water H1', 'hint', 'x h1', 'w K1-K3', 'clear'];
    const { output } = await gridops('play solitaire --seed lunch', lines.join('\n'));
    expect(output).toMatch(/ 5 +\. +~ +< +# +# +> +~ [^]*To find: <#> /);
    expect(output).toMatch(/H1 is marked wrongly[^]*"K1" is off the board[^]*Say where/);
  });

  it('gathers a salvo across lines, refuses bad cells at no cost, and takes shots back', async () => {
    const lines = ['a1, b 2', 'B2', 'Z99', 'nonsense', '3c;4 4', 'back', 'back a1', '5,5'];
    const { output } = await gridops('play salvo --seed s', lines.join('\n'));
    expect(output).toContain('You have already aimed at B2.');
    expect(output).toContain('"Z99" is off the board');
    expect(output).toContain('"nonsense" is not a cell');
    expect(output.split('\n').findLast((line) => line.includes('Aimed'))).toMatch(
      /Round: 1 of 6 .* Aimed: 3 of 5 \(B2 C3 E5\)/,
    );
  });

  it('flags, chords and defuses on a board from a file', async () => {
    writeFileSync(join(scratch, 'two.mbf'), '04 02 00 02 00 00 03 00');
    const args = 'play --board two.mbf --kits 1 --seed s';
    await gridops(`${args} --save struck.json`, 'A2\nf A1\nA2\nD1\n');
    const [{ view }] = jsonLines((await gridops('replay struck.json --json')).output);
    expect(view.board[0].map(({ kind }) => kind)).toEqual(['flag', 'clue', 'covered', 'covered']);

    const { puzzle } = view.defusal;
    const ends = puzzle.live.map((lane) => minesweeper.traceWire(puzzle, lane).at(-1) + 1);
    const { output } = await gridops(
      'play --resume struck.json',
      `C1\n${ends.join(' ')}\nC1 C2 D2`,
    );
    expect(output).toMatch(/Defuse the bomb first[^]*Defused[^]*Field cleared/);
  });

  it('places a fleet by hand', async () => {
    const lines = ['A1 across', 'A1 down', 'A2 h', 'J1 down', 'back', 'a 3 across', 'J8 v', 'A5 d'];
    const { output } = await gridops('play classic --save fleet.json', lines.join('\n'));
    expect(output).toContain('The Battleship overlaps the Carrier at A1.');
    const { fleet } = saved('fleet.json').actions.find(({ player }) => player === 0);
    expect(fleet.map(({ cells }) => `${cellName(cells[0])}-${cellName(cells.at(-1))}`)).toEqual([
      'A1-E1',
      'A2-D2',
      'A3-C3',
      'J8-J10',
      'A5-A6',
    ]);
  });

  it('gives hints and undoes moves, which unranks the game', async () => {
    const { output } = await gridops(
      'play salvo --save hinted.json',
      'hint\nA1 B1 C1 D1 E1\nundo\n',
    );
    expect(output).toMatch(/Fire at [A-P]\d+.+\nUnranked: a hint was used\./);
    expect(saved('hinted.json').unranked).toBe('hint');
    expect(saved('hinted.json').actions.length).toBeLessThan(5);
  });

  it('declines a shot at a ruled-out cell, at no cost', async () => {
    const game = 'sonar --width 3 --height 3 --ships 1,1';
    const ships = await winningCells(game, 's');
    const { output } = await gridops(
      `play ${game} --seed s --save declined.json`,
      `${ships[0]} B2`,
    );
    expect(output).toContain('B2 is ruled out');
    expect(saved('declined.json').actions).toHaveLength(1);
  });

  it('shows no risk before a first click that is safe', async () => {
    const { output } = await gridops('play expert', 'odds');
    expect(output).toContain('ok  ok');
    expect(output).not.toContain('%');
  });

  it('reads moves that were saved in UTF-16 with CRLF', async () => {
    await gridops('play salvo --save utf16.json', Buffer.from('\uFEFFA1\r\nB2\r\n', 'utf16le'));
    expect(saved('utf16.json').actions).toHaveLength(2);
  });

  it('colours the board only when asked to', async () => {
    expect((await gridops('play sonar', 'A1')).output).not.toContain('\x1b');
    expect((await gridops('play sonar', 'A1', { FORCE_COLOR: '1' })).output).toContain('\x1b[');
  });
});

describe.concurrent('saving', () => {
  it.for(['quit', 'SIGINT', 'SIGTERM'])(
    'keeps the game on %s, with input still open',
    async (how, { skip }) => {
      skip(!posix && how !== 'quit', 'Windows ends a process without signalling it.');
      const child = start(`play salvo --save ${how}.json`);
      child.stdin.write('A1\n');
      for (let seen = ''; !seen.includes('1 of 5');) seen += await once(child.stdout, 'data');
      if (how === 'quit') child.stdin.write('quit\n');
      else child.kill(how);
      expect(await finish(child)).toMatchObject({ status: 0, errors: '' });
      expect(saved(`${how}.json`).actions).toHaveLength(1);
    },
  );

  it('keeps a finished game until the next one has a move', async () => {
    await gridops('play classic --seed first --save again.json', 'resign\ny\n');
    expect(saved('again.json').seed).toBe('first');
    await gridops('play classic --seed first --save again.json', 'resign\ny\nrandom');
    expect(saved('again.json').seed).not.toBe('first');
  });

  it.runIf(posix)('writes one record to a named pipe, and leaves it a pipe', async () => {
    const pipe = join(scratch, 'pipe');
    execFileSync('mkfifo', [pipe]);
    const [record, played] = await Promise.all([
      readFile(pipe, 'utf8'),
      gridops('play salvo --save pipe', 'A1\nB2'),
    ]);
    expect([played.status, JSON.parse(record).actions.length]).toEqual([0, 2]);
    expect(statSync(pipe).isFIFO()).toBe(true);
  });

  it('refuses a file that it cannot write before the game begins', async () => {
    expect(await gridops('play sonar --save missing/game.json', 'A1')).toMatchObject({
      status: 1,
      output: '',
      errors: 'gridops: Cannot write missing/game.json: no such file or directory.\n',
    });
  });
});

describe.concurrent('scores', () => {
  const thirtyShots = Array.from({ length: 30 }, (_, n) => `${'AB'[n % 2]}${1 + (n >> 1)}`).join(
    '\n',
  );

  it('ranks a game, and shows it after a restart', async () => {
    const env = { GRIDOPS_HOME: join(scratch, 'ranked') };
    const { output } = await gridops(['play', 'salvo', '--name', '100%s 名前'], thirtyShots, env);
    expect(output).toMatch(/1\. +100%s 名前 +-?\d+ points? .*this game\nThis game ranks 1 of 1\./);
    const unranked = await gridops('play salvo --seed chosen --name Bo', thirtyShots, env);
    expect(unranked.output).toMatch(/100%s 名前.*\nUnranked: the seed was chosen\./);
    const board = (await gridops('scores salvo --period month', '', env)).output;
    expect(board).toContain('100%s 名前');
    expect(board).not.toContain('Bo');
  });

  it('plays on when the database is damaged, and leaves it alone', async () => {
    const home = join(scratch, 'damaged');
    const file = join(home, 'gridops.db');
    mkdirSync(home);
    writeFileSync(file, 'not a database');
    const { status, output, errors } = await gridops('play salvo', thirtyShots, {
      GRIDOPS_HOME: home,
    });
    expect([status, readFileSync(file, 'utf8')]).toEqual([0, 'not a database']);
    expect(output).toContain('Seed: ');
    expect(errors).toContain(file);
  });
});
