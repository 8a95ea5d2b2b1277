import { expect, test } from 'vitest';
import * as engine from '../src';
import { errorOf } from './play';

const { battleship, fromShareCode, minesweeper, orThrow, parseRecord, toShareCode } = engine;

/** A list that fails the test if any entry is read. */
const unreadable = (length) =>
  new Proxy(new Array(length), {
    get(list, key) {
      if (typeof key === 'string' && /^\d/.test(key)) throw new Error(`Entry ${key} was read.`);
      return list[key];
    },
  });

const huge = unreadable(10_000_000);
const { classic } = battleship.presets;
const waters = { width: 9, height: 9, touching: true, announceSunk: true, ships: classic.ships };
const field = { width: 2, height: 1, mines: 1 };
const record = { format: 1, game: 'minesweeper', config: field, seed: 's', actions: [] };
const longShip = [{ name: 'Carrier', cells: huge }];
const longShipText = `{"ships":[{"name":"a","cells":[${'[0,0],'.repeat(400_000)}`;
const fullTurn = { shots: unreadable(4096) };

test.each(
  Object.entries({
    'a ship in a position': () => battleship.probabilities({ ...waters, ships: longShip }),
    'a ship in the text of a position': () => battleship.parsePosition(longShipText),
    'a ship in a config': () => battleship.create({ ...classic, ships: longShip }, 's'),
    'shots over many turns': () => battleship.suggest({ ...waters, turns: [fullTurn, fullTurn] }),
    'a fleet': () => battleship.checkFleet(classic, huge),
    'a placed ship': () => battleship.checkFleet(classic, longShip),
    'a layout': () => minesweeper.create({ ...field, layout: huge }, 's'),
    'a row of a layout': () => minesweeper.create({ ...field, layout: [huge] }, 's'),
    'a layout for MBF': () => minesweeper.formatMbf([unreadable(256)]),
    'known cells': () => minesweeper.probabilities({ mines: 1, rows: [[null]], known: huge }),
    'actions to share': () => toShareCode({ ...record, actions: huge }),
    'a config to share': () => toShareCode({ ...record, config: huge }),
    'a line of cells': () => engine.parseCells('A1 '.repeat(400_000), field),
  }),
)('too much of %s is refused unread', (_, call) => {
  expect(errorOf(call()).code).toBe('too-large');
});

const nested = (levels) =>
  orThrow(
    parseRecord(
      JSON.stringify({ ...record, actions: [{ type: 'tick', note: 'deep' }] }).replace(
        '"deep"',
        '['.repeat(levels) + ']'.repeat(levels),
      ),
    ),
  );

test('a nested record is shared whole, or refused for its depth', () => {
  expect(orThrow(fromShareCode(orThrow(toShareCode(nested(90)))))).toEqual(nested(90));
  expect(errorOf(toShareCode(nested(100_000))).message).toMatch(/at most 100 levels deep/);
});

test('no share code is made that would be too large to open', () => {
  const actions = new Array(5000).fill({ type: 'say', ['key'.repeat(300)]: true });
  expect(errorOf(toShareCode({ ...record, actions })).code).toBe('too-large');
});

test('a bad size is named as the cause', () => {
  for (const size of [undefined, {}, { width: 9, height: NaN }]) {
    expect(errorOf(engine.parseCell('B7', size)).message).toMatch(/width and a height/);
  }
});
