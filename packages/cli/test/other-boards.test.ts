import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gridops, scratch } from './gridops';

writeFileSync(join(scratch, 'ring.txt'), '.###.\r\n#####\r\n##.##\r\n#####\r\n.###.\r\n');

describe.concurrent('other boards', () => {
  it('sets every second row of hexagons half a cell over, in the board and in its odds', async () => {
    const { output } = await gridops('play hex --seed s', 'H8\nodds');
    expect(output).toContain('in the six cells around it');
    expect(output).toMatch(/^ 1 {4}#( {3}#){17}\n 2 {6}#( {3}#){17}$/m);
    expect(output).toMatch(/^15 +\d+%.*\n16 {4,5}\d+%/m);
  });

  it('takes a shape from a file, for holes or for islands', async () => {
    const dealt = await gridops('deal --shape ring.txt --mines 3 --seed s --json');
    expect(JSON.parse(dealt.output)).toMatchObject({
      start: { row: 2, column: 3 },
      holes: { length: 5 },
    });
    const dug = await gridops('play --shape ring.txt --mines 3', 'C3');
    expect(dug.output).toMatch(/^3 {2}# # {3}# #$[^]*C3 is a hole/m);
    const fired = await gridops('play salvo --shape ring.txt --ships 3,2', 'C3');
    expect(fired.output).toMatch(/^3 {2}\. \. \^ \. \.$[^]*C3 is an island/m);
  });

  it('does not let a wrapped deal be played as a plain one', async () => {
    writeFileSync(join(scratch, 'torus.json'), (await gridops('deal torus --json')).output);
    expect((await gridops('play --board torus.json')).errors).toContain('wrapped edges');
  });
});
