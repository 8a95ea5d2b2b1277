import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { gridops, scratch } from './gridops';

it('hunts a fleet from a file, by the house rules that the flags name', async () => {
  writeFileSync(join(scratch, 'fleet.txt'), '# # . .\r\n. . . .\r\n. . . #\r\n');
  const rules = '--width 4 --height 3 --ships 2,1 --salvo 1 --rounds 2 --no-touching';
  const { output } = await gridops(
    `play salvo ${rules} --extra-shot-on-hit --mark-around-sunk --fleet fleet.txt`,
    'A1\nB1\nC1\nD3\n',
  );
  expect(output).toMatch(/X X ~ \.\n2 +~ ~ ~ \.[^]*Round: 1 of 2/);
  expect(output).toMatch(/C1 is beside a sunk ship[^]*Fleet sunk[^]*Unranked: a custom game/);
});

it('refuses a rule that makes no sense, and measures the bot under one that does', async () => {
  const refused = await gridops('play classic --mark-around-sunk');
  expect(refused).toMatchObject({ status: 2, errors: expect.stringContaining('may not touch') });
  const { output } = await gridops('bot classic --salvo-by-ships --games 1 --json');
  expect(JSON.parse(output).meanShots % 5).toBe(0);
});
