import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, botGame, errorOf } from '../../test/play';
import {
  advance,
  fail,
  fromShareCode,
  orThrow,
  parseRecord,
  rematchOf,
  replay,
  setups,
  startMatch,
  succeed,
  toShareCode,
  undo,
  viewOf,
} from '..';

const { record } = botGame(setups.intermediate, 'record');
const text = JSON.stringify(record, null, 2);
const code = orThrow(toShareCode(record));

test('a file opens with a byte-order mark and CRLF', () => {
  expect(orThrow(parseRecord(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`))).toEqual(record);
});

test.each([
  [text.slice(0, -20), 'invalid-record', 'cut off'],
  ['', 'invalid-record', 'empty'],
  ['[]', 'invalid-record', 'lacks format'],
  [JSON.stringify({ ...record, seed: 7 }), 'invalid-record', 'seed'],
  [JSON.stringify({ format: 2 }), 'newer-format', 'newer version'],
  [' '.repeat(2 ** 26 + 1), 'too-large', '64 MiB'],
])('a bad file names its cause: %#', (bad, code, words) => {
  expect(errorOf(parseRecord(bad))).toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});

test('replay names the action that it refuses', () => {
  const actions = record.actions.with(2, { type: 'reveal', cell: at(0, 0), at: 0 });
  expect(errorOf(replay({ ...record, actions })).message).toMatch(/^Action 3 .* backwards/);
  expect(errorOf(replay({ ...record, game: 'chess' })).message).toContain('no game "chess"');
});

test('a share code is safe in a URL, far smaller than the file, and survives line wrapping', () => {
  expect(code).toMatch(/^[\w-]+$/);
  expect(code.length).toBeLessThan(JSON.stringify(record).length / 8);
  expect(orThrow(fromShareCode(`${code.replace(/.{60}/g, '$&\n')} `))).toEqual(record);
});

test('a share code keeps fractional times exactly', () => {
  const actions = record.actions.map((action, index) => ({ ...action, at: index * 0.75 }));
  expect(orThrow(fromShareCode(orThrow(toShareCode({ ...record, actions })))).actions).toEqual(
    actions,
  );
});

test('a share code that is cut or mistyped is refused', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: code.length - 1 }), (place) => {
      const mistyped =
        code.slice(0, place) + (code[place] === 'A' ? 'B' : 'A') + code.slice(place + 1);
      for (const bad of [mistyped, code.slice(0, place)])
        expect(errorOf(fromShareCode(bad)).message).toContain('damaged');
    }),
  );
  const newer = base64urlnopad.decode(code).with(0, 2);
  expect(errorOf(fromShareCode(base64urlnopad.encode(newer))).code).toBe('newer-format');
});

test('a game too long for a share code is refused, both ways', () => {
  const actions = Array.from({ length: 20_000 }, (_, index) => ({
    type: 'tick',
    at: index * index,
  }));
  expect(errorOf(toShareCode({ ...record, actions })).code).toBe('too-large');
  expect(errorOf(fromShareCode('A'.repeat(200_000))).code).toBe('too-large');
});

test('what is not a record gets an error in place of a share code', () => {
  expect(errorOf(toShareCode(null)).code).toBe('invalid-record');
  expect(errorOf(toShareCode({ ...record, actions: 3 })).message).toContain('actions');
});

test('undo against the computer takes back its reply too, and a rematch swaps who starts', () => {
  const match = botGame(setups.classic, 'undo');
  const earlier = orThrow(undo(match, 0));
  expect(viewOf(earlier, 0)).toMatchObject({
    turn: 0,
    targets: { 0: { tally: { shots: match.state.targets[0].tally.shots - 1 } } },
  });
  expect(earlier.record.unranked).toBe('undo');
  expect(orThrow(startMatch(rematchOf(viewOf(match)), 'again')).state.first).toBe(
    1 - match.state.first,
  );
});

test('a game of your own gets records, replay and share codes', () => {
  const countdown = {
    name: 'countdown',
    players: 1,
    timed: false,
    create: (config, seed) => succeed({ config, seed, left: config.from }),
    step: (state, { by }) =>
      by > state.left
        ? fail('invalid-action', 'Too many.')
        : succeed({ state: { ...state, left: state.left - by }, events: [] }),
    view: ({ left }) => ({
      game: 'countdown',
      status: 'playing',
      over: left === 0,
      seed: null,
      score: left,
    }),
  };
  const start = orThrow(startMatch({ game: 'countdown', config: { from: 5 } }, 'seed', countdown));
  const { match } = orThrow(advance(start, { type: 'take', by: 3 }));
  expect(
    viewOf(orThrow(replay(orThrow(fromShareCode(orThrow(toShareCode(match.record)))), countdown)))
      .score,
  ).toBe(2);
});

test('a record keeps its own copy of an action, with no stray field', () => {
  const action = { type: 'fire', cell: { ...at(0, 0), label: 'A1' }, player: 1 };
  const { match } = orThrow(advance(orThrow(startMatch(setups.salvo, 'seed')), action));
  action.cell.column++;
  expect(match.record.actions).toEqual([{ type: 'fire', cell: at(0, 0) }]);
  expect(orThrow(replay({ ...match.record, actions: [action] })).record.actions).toEqual([
    { type: 'fire', cell: at(0, 1) },
  ]);
});

test('undo passes over a pause, and over a click that did nothing', () => {
  const [first] = record.actions;
  const idle = [
    first,
    { type: 'pause', at: 500 },
    { type: 'resume', at: 900 },
    { ...first, at: 950 },
  ];
  expect(orThrow(undo(orThrow(replay({ ...record, actions: idle })))).record.actions).toEqual([]);
});
