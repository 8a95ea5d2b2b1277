import { once } from 'node:events';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { limits } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { gridops, jsonLines, scratch, start } from './gridops';

describe.concurrent('gridops', () => {
  it('lists its commands and presets where there is no terminal', async () => {
    const { status, output } = await gridops('');
    expect(status).toBe(0);
    expect(output).toMatch(/replay[^]*serve[^]*beginner[^]*salvo-versus/);
  });

  it.each([
    ['ply', /Did you mean play/],
    ['play chess', /no preset "chess". Choose from: beginner/],
    ['play sonar --mines 3', /--mines does not apply to sonar/],
    ['play beginner --mines 81', /room for 80 bombs/],
    ['play beginner --width 101', /at most 100 cells a side/],
    ['play classic --salvo 3 --salvo-by-ships', /--salvo means nothing/],
    ['play duel --clock 3', /like 3\+2/],
    ['bot classic --computer easy', /unknown option/],
    ['play beginner --name \x1b[2J', /escape sequences/],
    ['deal expert --count 1.5', /whole number/],
    ['deal solitaire --width 16', /width must be a whole number from 6 to 15/],
    ['deal sonar --format html', /html holds solitaire only/],
    ['deal solitaire --format html --count 1001', /at most 1000 puzzles/],
    ['deal solitaire --format svg --count 2', /holds one board/],
    ['scores duel', /duel has no leaderboard/],
  ])('exits with 2 for %j', async (args, message) => {
    const { status, output, errors } = await gridops(args);
    expect([status, output]).toEqual([2, '']);
    expect(errors).toMatch(message);
  });

  it.each([
    ['replay absent.json', '', /Cannot read absent.json: no such file/],
    ['replay -', '{"format":1,"game":"mines', /standard input: .*cut off/],
    ['solve -', '{"mines":1,"rows":["2?"]}', /standard input: /],
    ['deal classic --width 3 --height 3', '', /cannot fit/],
  ])('exits with 1 and one line for %j', async (args, input, message) => {
    const { status, errors } = await gridops(args, input);
    expect([status, errors.trim().split('\n').length]).toEqual([1, 1]);
    expect(errors).toMatch(message);
  });

  it('deals a solitaire puzzle that solve answers with its rows, and a sheet of it', async () => {
    const deal = 'deal --grade hard --seed paper';
    const [{ rows, position }] = jsonLines((await gridops(`${deal} --json`)).output);
    const [{ cells }] = jsonLines(
      (await gridops('solve - --json', JSON.stringify(position))).output,
    );
    expect(cells).toEqual(rows.map((row) => [...row].map((mark) => Number(mark !== '.'))));
    expect((await gridops(`${deal} --format svg`)).output).toMatch(/^<svg [^]*hard · Seed: paper/);
  });

  it('draws a deal, a position and a game, and binds puzzles into a book', async () => {
    const picture = /^<svg [^]*<\/svg>\n$/;
    for (const preset of ['hex', 'islands'])
      expect((await gridops(`deal ${preset} --format svg`)).output).toMatch(picture);
    const position = '{"mines":1,"rows":["1??","???"],"neighbourhood":"knight"}';
    expect((await gridops('solve - --format svg', position)).output).toContain('open B1, C1');
    expect((await gridops('solve - --format svg', `[${position},${position}]`)).status).toBe(2);
    await gridops('play beginner --seed lunch --save drawn.json', 'E5');
    expect((await gridops('replay drawn.json --format svg')).output).toMatch(picture);
    const { output } = await gridops('deal solitaire --count 3 --seed <i> --format html');
    const parts = output.split('Solutions</h1>');
    expect(parts.map((part) => part.match(/<svg /g).length)).toEqual([3, 3]);
    expect(output).not.toContain('<i>');
  });

  it('refuses a file past the limit', async () => {
    writeFileSync(join(scratch, 'huge'), '');
    truncateSync(join(scratch, 'huge'), limits.fileBytes + 1);
    expect((await gridops('replay huge')).errors).toMatch(/limit of 64 MiB/);
  });

  it('stops quietly when its reader goes away', async () => {
    const child = start('deal classic --count 100,000,000 --json');
    const errors = text(child.stderr);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(await errors).toBe('');
  });
});

describe.concurrent('deal', () => {
  it.each(['expert --no-guess', 'salvo'])(
    'gives each %s board a seed that deals it',
    async (game) => {
      const seed = 'é'.repeat(limits.seedLength);
      const boards = jsonLines(
        (await gridops(`deal ${game} --seed ${seed} --count 3 --json`)).output,
      );
      expect(new Set(boards.map(({ rows }) => rows.join())).size).toBe(3);
      const again = await gridops(`deal ${game} --seed ${boards[2].seed} --json`);
      expect(jsonLines(again.output)).toEqual([boards[2]]);
    },
  );

  it('writes MBF that play reads', async () => {
    const args = 'deal beginner --seed s --start A1';
    writeFileSync(join(scratch, 'dealt.mbf'), (await gridops(`${args} --format mbf`)).bytes);
    const { output } = await gridops('play --board dealt.mbf', 'A1');
    const dealt = await gridops('play beginner --kits 0 --seed s', 'A1');
    const lastBoard = (transcript) => transcript.match(/^\d .*$/gm).slice(-9);
    expect(lastBoard(output)).toEqual(lastBoard(dealt.output));
  });

  it('writes .mine positions that solve reads', async () => {
    const { output } = await gridops('deal expert --no-guess --count 2 --format mine');
    const answers = jsonLines((await gridops('solve - --json', output)).output);
    expect(answers.map(({ cells }) => cells.flat().includes(0))).toEqual([true, true]);
  });
});

describe.concurrent('solve', () => {
  const mines = { id: 'corner', mines: 1, rows: ['1?', '??'] };
  const boat = { name: 'boat', cells: [[0, 0]] };
  const ships = { width: 2, height: 1, touching: true, announceSunk: true, ships: [boat] };

  it('answers each position, and names the line of a bad one', async () => {
    const input = [JSON.stringify(mines), '{"mines": 1, "rows": [', JSON.stringify(ships)].join(
      '\n',
    );
    const { status, output, errors } = await gridops('solve - --json', input);
    const third = expect.closeTo(1 / 3, 12);
    expect(jsonLines(output)).toEqual([
      {
        id: 'corner',
        exact: true,
        cells: [
          [null, third],
          [third, third],
        ],
        best: [expect.any(Object)],
      },
      {
        exact: true,
        cells: [[0.5, 0.5]],
        layouts: '2',
        solutions: '2',
        best: [expect.any(Object)],
      },
    ]);
    expect(status).toBe(1);
    expect(errors).toMatch(/^gridops: standard input, line 2: /);
  });

  function converse(args: string) {
    const child = start(args);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const ask = async (line: string) => {
      child.stdin.write(`${line}\n`);
      return JSON.parse((await lines.next()).value);
    };
    return { ask, end: () => child.stdin.end() };
  }

  it('answers a line before the next is sent, even after a bad one', async () => {
    const { ask, end } = converse('solve - --json --salvo 2');
    expect((await ask('{"mines":1,"rows":["?1??"]}')).best).toEqual([{ row: 0, column: 3 }]);
    expect((await ask(`{"rows": [\n${JSON.stringify(ships)}`)).best).toHaveLength(2);
    end();
  });

  it('answers a bad line too, as a coprocess', async () => {
    const { ask, end } = converse('solve - --coprocess');
    for (const bad of ['{"rows": [', 'hello', '', '[1, 2]'])
      expect(await ask(bad)).toEqual({ error: expect.any(String) });
    expect((await ask(JSON.stringify(mines))).id).toBe('corner');
    end();
  });

  it.each([
    `[\n${JSON.stringify(mines)},\n${JSON.stringify(mines)}\n]`,
    `${JSON.stringify(ships, null, 2)}\n${JSON.stringify(mines, null, 2)}\n`,
    `${JSON.stringify(mines)}\r\n\r\n${JSON.stringify(mines, null, 2)}`,
  ])('reads positions that span lines from a pipe: %#', async (input) => {
    const { output, errors } = await gridops('solve - --json', input);
    expect([jsonLines(output).length, errors]).toEqual([2, '']);
  });

  it('goes on past an id that is too deep to print', async () => {
    const deep = JSON.stringify(mines).replace('"corner"', '['.repeat(1e5) + ']'.repeat(1e5));
    const { output, errors } = await gridops(
      'solve - --json',
      `[${deep}, ${JSON.stringify(mines)}]`,
    );
    expect(jsonLines(output).map(({ id }) => id)).toEqual(['corner']);
    expect(errors).toMatch(/position 1: .*nested too deeply/);
  });

  it('draws a heat map and names the best move, from UTF-16', async () => {
    const { output } = await gridops(
      'solve -',
      Buffer.from('\uFEFF4x1x1\r\nH1HH\r\n', 'utf16le').swap16(),
    );
    expect(output).toMatch(/1 +50% +1 50% +ok\nExact .*\nBest move: open D1, with no risk/);
  });
});

it.concurrent('reviews a saved game', async () => {
  writeFileSync(join(scratch, 'row.mbf'), '04 01 00 01 00 00');
  await gridops('play --board row.mbf --save risky.json', 'B1\nA1\n');
  const { output } = await gridops('replay risky.json --review');
  expect(output).toMatch(/needless risk +A1 had a risk of 50%; D1 was certainly safe/);
});

it.concurrent('reports the bot with standard errors', async () => {
  const [result] = jsonLines(
    (await gridops('bot custom --width 4 --height 4 --mines 5 --games 40 --seed s --json')).output,
  );
  const { wins, winRate, winRateError } = result;
  expect(wins).toBeGreaterThan(0);
  expect(wins).toBeLessThan(40);
  expect(winRate).toBe(wins / 40);
  expect(winRateError).toBeCloseTo(Math.sqrt((winRate * (1 - winRate)) / 39), 12);
});
