import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { flatMap } from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { checkParser, damagedJsonText, damagedText } from '../../test/damage';
import { botGame } from '../../test/play';
import { failed, fromShareCode, orThrow, parseRecord, replay, setups, toShareCode } from '..';

const board = { width: 6, height: 6, mines: 6 };

/** The opening moves of a game of each kind. */
const records = fc.constantFrom(
  ...[
    { game: 'minesweeper', config: { ...board, kits: 1 } },
    { game: 'duel', config: { board } },
    setups.salvo,
    setups.classic,
  ].flatMap((setup) => {
    const { record } = botGame(setup, 'damage', 'easy');
    return [1, 4, 12].map((length) => ({ ...record, actions: record.actions.slice(0, length) }));
  }),
);

const junk = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), fc.base64String());

/** Whatever replays can be saved and shared again. */
function check({ record, state }) {
  expect(orThrow(replay(orThrow(parseRecord(JSON.stringify(record))))).state).toEqual(state);
  expect(orThrow(fromShareCode(orThrow(toShareCode(record))))).toEqual(record);
}

const jsonIn = (code) => JSON.parse(strFromU8(inflateSync(base64urlnopad.decode(code).slice(3))));

/** A share code of any text, with a true checksum, so that damage gets past it. */
function sealed(text) {
  const body = deflateSync(strToU8(text));
  const hash = body.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  const folded = hash ^ (hash >>> 16);
  return base64urlnopad.encode(Uint8Array.from([1, folded >>> 8, folded, ...body]));
}

test('sound or damaged, a record file gives an error or a match', () => {
  checkParser({
    parse: (text) => flatMap(parseRecord(text), (record) => replay(record)),
    valid: records.map((record) => JSON.stringify(record)),
    damage: (text) => damagedJsonText(JSON.parse(text)),
    junk,
    check,
    numRuns: 300,
  });
});

test('sound or damaged, outside or in, a share code gives an error or a match', () => {
  checkParser({
    parse: (code) => flatMap(fromShareCode(code), (record) => replay(record)),
    valid: records.map((record) => sealed(JSON.stringify(jsonIn(orThrow(toShareCode(record)))))),
    damage: (code) =>
      fc.oneof(
        { weight: 1, arbitrary: damagedText(code) },
        { weight: 4, arbitrary: damagedJsonText(jsonIn(code)).map(sealed) },
      ),
    junk,
    check,
    numRuns: 300,
  });
});

test('arbitrary text is neither a record nor a share code', () => {
  fc.assert(fc.property(junk, (text) => failed(parseRecord(text)) && failed(fromShareCode(text))));
});
