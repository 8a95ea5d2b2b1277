import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minesweeper, orThrow } from '../..';
import { readLayout } from '..';
import { avf, won } from '../test/encoders';

const rowsOf = (input) =>
  orThrow(readLayout(input)).config.layout.map((row) => row.map((mines) => '.*'[mines]).join(''));

const { rows } = won;

test.each([
  ['stars and dots', rows.join('\n')],
  ['crosses and dashes among prose', 'Try this one:\n```\n--x-\n----\n---x\n```'],
  ['hashes, with a heading', '4x3x2\n..#.\n....\n...#'],
  ['stars and zeros, with options', 'Width: 4\nHeight: 3\nMines: 2\nBoard:\n00*0\n0000\n000*'],
  ['ones and zeros', '0010\n0000\n0001'],
  ['ones and zeros, with commas', '0,0,1,0\n0,0,0,0\n0,0,0,1\n'],
  ['ones and zeros in a padded sheet', ',,,,\n,0,0,1,0\n,0,0,0,0\n,0,0,0,1\n,,,,'],
  ['a list of lists', '[[0,0,1,0],[0,0,0,0],[0,0,0,1]]'],
  ['a solved board', '01*1\n0122\n001*'],
  ['a solved board with spaces', ' 1*1\n 122\n  1*'],
  ['a solved board with -1', '0 1 -1 1\n0 1 2 2\n0 0 1 -1'],
  ['a dealt board', 'Seed: lunch   Start: A1\n  A B C D\n1 . . * .\n2 . . . .\n3 . . . *'],
  ['a dealt board in JSON', JSON.stringify({ seed: 's', rows })],
  [
    '.board',
    '# MINESWEEPER-BOARD v0.1\nrows: 3\ncolumns: 4\nmines: 2\n[real]\n01*1\n0122\n001*\n[view]\nUUUU',
  ],
  ['MBF in hex', '04 03 00 02\n02 00 03 02'],
  ['MBF', Uint8Array.of(4, 3, 0, 2, 2, 0, 3, 2)],
  ['an unmasked Tatham ID', '4x3n2:0,0,u201'],
  ['a Tatham link', 'See https://example.org/mines.html#4x3%3A0%2C0%2Cu201.'],
  ['a PTT string', 'b=43&m=408'],
  ['a PTT link', '[this](https://example.org/#/editor?m=408&amp;b=0403)'],
  ['a replay', avf(won)],
])('reads %s', (_, input) => {
  expect(rowsOf(input)).toEqual(rows);
});

test.each([
  ['01*1\n0112\n001*', 'C2 is "1", but has 2 bombs around it'],
  ['.1*.\n....', 'A layout must show every bomb'],
  ['01??\n02??', 'C1 is "?"'],
  ['.*#\n...', 'one mark for a bomb'],
  ['3x2x2\n.*.\n...', 'shows 1 bomb, not 2'],
  ['...\n...', 'no bomb'],
  ['4x3:0,0,u20', 'has 3 hex digits, but this has 2'],
  ['4x3:2,0,u201', 'first click'],
  ['9x9n10#12345', 'random seed'],
  ['5000x5000:0,0,m00', 'at most 1000'],
  ['b=1&m=408', 'has 17 digits of bombs, but this has 3'],
  ['b=43&m=4z8', '"z"'],
  ['b=7&m=4', 'unknown size'],
  ['04 03 00 02 02 00', 'MBF layout lists 2 bombs'],
])('refuses %j', (text, words) => {
  expect(readLayout(text).left?.message).toContain(words);
});

/** Tatham's masking, forwards, with another SHA-1 than the reader's. */
function masked(bits) {
  const bytes = Buffer.from(bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
  const halves = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  for (const [target, seed] of [halves, halves.toReversed()]) {
    for (const at of target.keys())
      target[at] ^= createHash('sha1')
        .update(seed)
        .update(String(Math.floor(at / 20)))
        .digest()[at % 20];
  }
  bytes[bytes.length - 1] &= 0xff00 >> (bits.length % 8 || 8);
  return bytes.toString('hex').slice(0, Math.ceil(bits.length / 4));
}

test('reads any dealt board from a masked ID, a PTT string and the text that the engine writes', () => {
  const side = fc.integer({ min: 4, max: 30 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const start = { row: 1, column: 2 };
      const config = { width, height, mines: Math.ceil((width * height) / 6) };
      const layout = orThrow(minesweeper.placeMines(config, String(seed), start));
      const bits = layout.flat().join('');
      const digits = bits.replace(/.{1,5}/g, (five) =>
        parseInt(five.padEnd(5, '0'), 2).toString(32),
      );
      const size = [width, height].map((each) => String(each).padStart(2, '0')).join('');
      const id = `${width}x${height}:2,1,m${masked(bits)}`;
      const drawn = ['plain', 'emoji', 'spoilers'].map((style) =>
        orThrow(minesweeper.layoutToText(layout, { style, start })),
      );
      for (const text of [id, `?b=${size}&m=${digits}`, ...drawn])
        expect(orThrow(readLayout(text)).config.layout).toEqual(layout);
      expect(orThrow(readLayout(id)).start).toEqual(start);
    }),
    { numRuns: 40 },
  );
});
