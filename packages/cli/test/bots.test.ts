import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { gridops, jsonLines, scratch, start } from './gridops';

const script = fileURLToPath(new URL('sweeping-bot.js', import.meta.url));
const sweeper = (mischief = '') => `'${process.execPath}' '${script}' ${mischief}`;
const bot = (args: string, ...more: string[]) => gridops(['bot', ...args.split(' '), ...more]);
const read = (file: string) => readFileSync(join(scratch, file), 'utf8');

describe.runIf(process.platform !== 'win32').concurrent('bot --run', () => {
  it.each([
    ['illegal', 1],
    ['unreadable', 2],
    ['crash', 2],
    ['flood', 2],
    ['timeout', 2],
  ])('loses one game for the fault %s, and goes on', async (cause, starts) => {
    const timeout = cause === 'timeout' ? 8 : 60;
    const args = `classic --games 3 --seed s --json --timeout ${timeout} --log ${cause}.jsonl --run`;
    const { status, output, errors } = await bot(args, sweeper(cause));
    expect(status).toBe(0);
    expect(JSON.parse(output).faults).toMatchObject([{ seed: 's-2', cause }]);
    expect(errors).toContain(`seed s-2: the bot loses (${cause})`);
    expect(errors).not.toContain('\x1b');
    expect(errors.match(/started/g)).toHaveLength(starts);
    const lines = jsonLines(read(`${cause}.jsonl`));
    expect(lines.map(({ result }) => result)).toEqual(['won', 'lost', 'won']);
    expect(lines[1].shots).toBe(100);
  });

  it.each(['SIGINT', 'SIGKILL'] as const)('leaves no process behind on %s', async (signal) => {
    const child = start([
      'bot',
      'beginner',
      '--jobs',
      '2',
      '--timeout',
      '600',
      '--run',
      sweeper('timeout'),
    ]);
    for await (const line of createInterface(child.stderr)) if (line === 'misbehaving') break;
    child.stderr.resume();
    child.kill(signal);
    // Its standard error closes only once every bot, and every child of one, has gone.
    expect(await once(child, 'close')).toEqual([null, signal]);
  });

  it('stops at a command that is not there', async () => {
    const { status, output, errors } = await bot('beginner --jobs 2 --run no-such-bot');
    expect([status, output]).toEqual([1, '']);
    expect(errors).toMatch(/Cannot run the bot: no-such-bot\n$/);
  });

  it.each(['sonar', 'classic --head-to-head'])(
    'gives the same for %s on any number of jobs',
    async (game) => {
      const [one, three] = await Promise.all(
        [1, 3].map(async (jobs) => {
          const log = `${game.length}-${jobs}.jsonl`;
          const args = `${game} --games 7 --seed s --against easy --jobs ${jobs} --log ${log} --run`;
          return [(await bot(args, sweeper())).output, jsonLines(read(log))];
        }),
      );
      expect(one[1].length).toBeGreaterThanOrEqual(14);
      expect(three).toEqual(one);
    },
  );

  it('writes CSV that is safe in a spreadsheet, and records that replay reviews', async () => {
    await bot(
      'salvo --games 2 --seed =1+1,/../"x" --log games.csv --keep-lost lost --run',
      sweeper('unreadable'),
    );
    const [header, , second] = read('games.csv').split('\n');
    expect(header).toMatch(/^seed,result,score,moves,/);
    expect(second).toMatch(/^"'=1\+1,\/\.\.\/""x""-2",lost,-30,0,/);
    const [file] = readdirSync(join(scratch, 'lost'));
    expect((await gridops(['replay', join('lost', file), '--review'])).output).toMatch(/Review: /);
  });
});

describe.concurrent('bot', () => {
  it('finds no difference between a bot and itself', async () => {
    const { output } = await bot(
      'classic --games 5 --seed s --strength easy --against easy --json',
    );
    const { meanShotsError, difference } = JSON.parse(output);
    expect(meanShotsError).toBeGreaterThan(0);
    expect(difference).toEqual({ meanShots: 0, meanShotsError: 0 });
  });

  // The loop itself is run, and held to these lines, with the manual's other examples.
  it('plays the games that the manual’s library loop prints', async () => {
    const page = readFileSync(new URL('../../../docs/building/bots.md', import.meta.url), 'utf8');
    const { output } = await bot('sonar --seed lunch --games 3 --log - --json');
    const lines = jsonLines(output)
      .slice(0, -1)
      .map(({ seed, result, score, moves }) => [seed, result, score, moves].join(' '));
    expect(page.match(/(?<=\/\/ → ).*/g)).toEqual(lines);
  });

  it.each([
    ['expert --against hard --head-to-head', /needs a game for two/],
    ['classic --head-to-head', /needs --against/],
    ['classic --run x --strength easy', /cannot be used with/],
    ['expert --timeout 0', /number of seconds/],
    ['beginner --mines 81 --jobs 2', /room for 80 bombs/],
  ])('exits with 2 for %s', async (args, message) => {
    expect(await bot(args)).toMatchObject({ status: 2, errors: expect.stringMatching(message) });
  });
});

describe.concurrent('positions', () => {
  it('prints as many as are asked for, with the odds that solve gives', async () => {
    const lines = jsonLines((await gridops('positions beginner --seed s --count 30')).output);
    const input = lines.map(({ position }) => JSON.stringify(position)).join('\n');
    const answers = jsonLines((await gridops('solve - --json', input)).output);
    expect(lines).toHaveLength(30);
    expect(answers.map(({ cells }) => cells)).toEqual(lines.map(({ odds }) => odds));
  });

  it('stops quietly when its reader goes away', async () => {
    const child = start('positions beginner --count 100,000,000');
    const errors = text(child.stderr);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([await once(child, 'close'), await errors]).toEqual([[0, null], '']);
  });

  it('gives up on rules that have no middle game', async () => {
    const { status, errors } = await gridops('positions --width 2 --height 1 --mines 1');
    expect([status, errors]).toEqual([1, expect.stringMatching(/no mid-game position/)]);
  });
});
