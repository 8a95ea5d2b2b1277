import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as engine from '../src';
import { sampleDeals } from './sample-deals';

// The fixtures are what released versions dealt, stored and exported. Add to them; never change them.

const { fromShareCode, orThrow, parseRecord, replay, viewOf } = engine;
const folder = new URL('fixtures/', import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), 'utf8');

test.each(Object.entries(JSON.parse(read('deals.json'))))(
  'the seed %j deals what it always has',
  (seed, deals) => {
    expect(sampleDeals(seed)).toMatchObject(deals);
  },
);

const endings = JSON.parse(read('endings.json'));

test.each(readdirSync(new URL('records/', folder)))(
  'the record %s and its share code open, and end as they did',
  (file) => {
    const { shareCode, ...ending } = endings[file];
    const record = orThrow(parseRecord(read(`records/${file}`)));
    expect(viewOf(orThrow(replay(record)), 0)).toMatchObject(ending);
    expect(orThrow(fromShareCode(shareCode))).toEqual(record);
  },
);

test('every released export is still there', () => {
  const entries = { root: engine, minesweeper: engine.minesweeper, battleship: engine.battleship };
  for (const [entry, names] of Object.entries(JSON.parse(read('exports.json')))) {
    expect(Object.keys(entries[entry])).toEqual(expect.arrayContaining(names));
  }
});
