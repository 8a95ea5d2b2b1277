import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { gridops, scratch } from './gridops';

it('solve shows a pasted board as it was read, and asks for a count that it lacks', async () => {
  const pasted = 'Any idea?\n```\n.1xx\n.2*x\n.2xx\n```\n';
  const [lacking, given, json] = await Promise.all([
    gridops('solve - --json', pasted),
    gridops('solve - --mines 3', pasted),
    gridops('solve - --mines 3 --json', pasted),
  ]);
  expect(lacking).toMatchObject({ status: 1, errors: expect.stringContaining('--mines N') });
  expect(given.output).toMatch(
    /^Read as 4×3 with 3 bombs\..*\n +A B C D\n1 +0 1 # #\n2 +0 2 F #\n/,
  );
  expect(given.output).toContain('"." is read as an open zero');
  expect(JSON.parse(json.output).notes).toHaveLength(1);
});

it('a layout can be played, written as RAWVF, and reviewed from that', async () => {
  writeFileSync(join(scratch, 'id.txt'), '4x1:0,0,u2');
  const played = await gridops('play --board id.txt --save id.json', 'A1\nD1\n');
  expect(played.output).toContain("This layout's first click is A1.");
  const { output: rawvf } = await gridops('replay id.json --format rawvf');

  const [report, record, cut] = await Promise.all([
    gridops('replay - --review', `Player: Ada\n${rawvf}`),
    gridops('replay - --format record', rawvf),
    gridops('replay -', rawvf.slice(0, -40)),
  ]);
  expect(report.output).toMatch(/3BV[^]*Read as RAWVF[^]*Review: Ada/);
  const saved = JSON.parse(readFileSync(join(scratch, 'id.json'), 'utf8'));
  expect(JSON.parse(record.output).config).toEqual(saved.config);
  expect(cut).toMatchObject({ status: 1, errors: expect.stringMatching(/RAWVF replay.*cut off/) });
});

it.each([
  ['a layout', '4x1:0,0,u2', /holds a layout/],
  ['an empty file', '', /is empty/],
  ['prose', 'Buy milk', /is neither a Gridops record nor/],
  ['a record that is cut off', '{"format":1,"game":', /record is not valid JSON/],
])('replay says what is wrong with %s', async (_, input, words) => {
  expect((await gridops('replay -', input)).errors).toMatch(words);
});
