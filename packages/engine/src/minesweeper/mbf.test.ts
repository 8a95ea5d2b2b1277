import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkParser, damagedBytes, damagedText } from '../../test/damage';
import { at, errorOf } from '../../test/play';
import { orThrow } from '../core/result';
import { create, formatMbf, parseMbf, placeMines, presets } from '.';

const bytes = Uint8Array.from([3, 2, 0, 2, 2, 0, 0, 1]);
const layout = [
  [0, 0, 1],
  [1, 0, 0],
];

test.each([
  ['bytes', bytes],
  ['hex', '03 02 00 02 02 00 00 01'],
  ['hex from a program', '0x3, 0x2, 0x0, 0x2,\r\n0x2, 0x0, 0x0, 0x1\r\n'],
  ['unspaced hex', '0302000202000001'],
  ['a file of hex with a byte-order mark', Buffer.from('\uFEFF03 02 00 02 02 00 00 01\n')],
  ['a UTF-16 file of hex', Buffer.from('\uFEFF03 02 00 02 02 00 00 01\r\n', 'utf16le')],
])('reads %s', (_, input) => {
  expect(orThrow(parseMbf(input))).toMatchObject({ width: 3, height: 2, mines: 2, layout });
});

test('writes what it reads, several bombs a cell included', () => {
  expect(orThrow(formatMbf(layout))).toEqual(bytes);
  const stacked = orThrow(placeMines({ ...presets.extreme, mines: 300 }, 'mbf', at(0, 0)));
  expect(orThrow(parseMbf(orThrow(formatMbf(stacked))))).toMatchObject({
    mines: 300,
    maxPerCell: 3,
    layout: stacked,
  });
});

test.each([
  [bytes.slice(0, 7), 'should be 8 bytes, not 7'],
  ['03 02 00 01 03 00', 'off its 3×2 board'],
  ['03 02', 'too short'],
  ['three by two', 'neither binary MBF nor bytes in hex'],
])('refuses %j', (input, words) => {
  expect(errorOf(parseMbf(input))).toEqual({
    code: 'invalid-layout',
    message: expect.stringContaining(words),
  });
});

const files = fc
  .record({
    width: fc.integer({ min: 3, max: 12 }),
    height: fc.integer({ min: 3, max: 12 }),
    mines: fc.integer({ min: 1, max: 8 }),
    maxPerCell: fc.integer({ min: 1, max: 3 }),
  })
  .map((config) => orThrow(formatMbf(orThrow(placeMines(config, 'mbf', at(0, 0))))));

const asHex = (file, separator) =>
  Array.from(file, (byte) => byte.toString(16).padStart(2, '0')).join(separator);

test.each([
  ['bytes', files, damagedBytes, fc.uint8Array()],
  [
    'hex',
    fc.tuple(files, fc.constantFrom('', ' ', ', 0x', '\r\n')).map((parts) => asHex(...parts)),
    damagedText,
    fc.string(),
  ],
])('sound or damaged, %s give an error or a config that plays', (_, valid, damage, junk) => {
  checkParser({
    parse: parseMbf,
    valid,
    damage,
    junk,
    check: (config) => {
      expect(orThrow(create(config, 'seed')).layout).toEqual(config.layout);
      expect(orThrow(parseMbf(orThrow(formatMbf(config.layout))))).toEqual(config);
    },
  });
});
