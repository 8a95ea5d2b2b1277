import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gridops, jsonLines, scratch } from './gridops';

const at = (file) => join(scratch, file);
const read = (file) => fs.readFileSync(at(file), 'utf8');
const bot = (args) => gridops(`bot sonar --strength easy --games 1 ${args}`);

describe.runIf(process.platform !== 'win32').concurrent('no command destroys a file', () => {
  it('keeps every earlier log, and a link to it stays a link', async () => {
    fs.symlinkSync('runs.jsonl', at('latest.jsonl'));
    await bot('--seed a --log latest.jsonl');
    await bot('--seed b --log latest.jsonl');
    const { errors } = await bot('--seed c --log latest.jsonl');
    const logs = ['runs.1.jsonl', 'runs.2.jsonl', 'runs.jsonl'];
    expect(logs.map((log) => JSON.parse(read(log)).seed)).toEqual(['a', 'b', 'c']);
    expect(fs.readlinkSync(at('latest.jsonl'))).toBe('runs.jsonl');
    expect(errors).toMatch(/is now in .*runs\.2\.jsonl/);
  });

  it('leaves a log alone when the bot cannot run', async () => {
    fs.writeFileSync(at('results.csv'), 'seed,result\n');
    expect((await gridops('bot sonar --run ./nothing --log results.csv')).status).toBe(1);
    expect([read('results.csv'), fs.existsSync(at('results.1.csv'))]).toEqual([
      'seed,result\n',
      false,
    ]);
  });

  it.each([
    ['game.json', 'play sonar --save game.json'],
    ['home/gridops.db', 'scores'],
  ])('refuses to log to %s', async (file, command) => {
    await gridops(command);
    const before = read(file);
    const { status, errors } = await bot(`--log ${file}`);
    expect([status, errors, read(file)]).toEqual([1, expect.stringMatching(/not a log/), before]);
  });

  it('keeps a lost game that a rerun would replace with another', async () => {
    const lose = (game) => gridops(`bot ${game} --games 1 --seed s --keep-lost lost --run true`);
    for (const game of ['sonar', 'salvo', 'salvo']) await lose(game);
    expect(fs.readdirSync(at('lost'))).toEqual(['1.s.1.json', '1.s.json']);
    expect(read('lost/1.s.1.json')).not.toBe(read('lost/1.s.json'));
  });

  it('writes to /dev/stdout in turn with the results', async () => {
    const { output } = await bot('--seed s --json --log /dev/stdout');
    expect(jsonLines(output)).toMatchObject([{ number: 1 }, { games: 1 }]);
  });
});

describe.runIf(process.platform !== 'win32').concurrent('text stays text', () => {
  const hostile = 'a\x1b[2J\x7f\x9b\u202e\u2028z';
  const controls = /[^\P{Cc}\n]|[\u202e\u2028]/u;

  it.each([
    'deal beginner --json',
    'deal sonar --json',
    'deal solitaire --json',
    'bot sonar --games 1 --json --log -',
    'play sonar --save -',
  ])('%s escapes a seed, and loses none of it', async (args) => {
    const { output } = await gridops([...args.split(' '), '--seed', hostile]);
    expect(output).not.toMatch(controls);
    expect(JSON.parse(/\{".*/.exec(output)[0]).seed).toBe(hostile);
  });

  it('solve --json escapes an id', async () => {
    const position = JSON.stringify({ id: hostile, mines: 1, rows: ['1?'] });
    const { output } = await gridops('solve - --json', position);
    expect(output).not.toMatch(controls);
    expect(JSON.parse(output).id).toBe(hostile);
  });

  it("a bot's answer is harmless in a CSV log", async () => {
    const run = ['--run', `read _; read _; echo '${hostile}'`];
    const { errors } = await gridops([...'bot sonar --games 1 --log said.csv'.split(' '), ...run]);
    expect(read('said.csv')).toContain('it wrote: a\uFFFD[2J');
    expect(read('said.csv') + errors).not.toMatch(controls);
  });

  it.each([[[hostile]], [['deal', `--${hostile}`]], [['deal', '--count', hostile]]])(
    'a mistake in usage is quoted harmlessly: %#',
    async (args) => expect((await gridops(args)).errors).not.toMatch(controls),
  );
});
