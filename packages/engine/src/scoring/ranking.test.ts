import { expect, test } from 'vitest';
import { botGame, errorOf } from '../../test/play';
import {
  nameKey,
  orThrow,
  parseName,
  parsePreset,
  rank,
  rankedScore,
  replay,
  setups,
  startMatch,
  unrank,
  viewOf,
  whyUnranked,
} from '..';

const entry = (name, score, date) => ({ name, score, finishedAt: Date.parse(date) });
const games = [
  entry('last year', 1, '2030-12-31T23:59:59.999Z'),
  entry('january', 2, '2031-01-01T00:00:00Z'),
  entry('ana', 3, '2031-02-01T00:00:00Z'),
  entry('bo', 3, '2031-02-02T00:00:00Z'),
  entry('ana', 4, '2031-02-03T00:00:00Z'),
];
const names = (preset, options) => rank(preset, games, options).map(({ name }) => name);

test('times rank low first and points high first, newest first among equals', () => {
  expect(names('expert')).toEqual(['last year', 'january', 'bo', 'ana', 'ana']);
  expect(names('classic')).toEqual(names('expert'));
  expect(names('salvo')).toEqual(['ana', 'bo', 'ana', 'january', 'last year']);
});

test('periods follow the UTC calendar', () => {
  const now = Date.parse('2031-02-28T23:59:59Z');
  expect(names('expert', { within: { period: 'month', now }, bestPerPlayer: true })).toEqual([
    'bo',
    'ana',
  ]);
  expect(names('expert', { within: { period: 'year', now }, bestPerPlayer: true })).toEqual([
    'january',
    'bo',
    'ana',
  ]);
  expect(names('expert', { within: { period: 'month', now: now + 1000 } })).toEqual([]);
});

test('only a finished, unaided game of a preset has a ranked score', () => {
  const sonar = botGame(setups.sonar, 'ranked');
  const { score, status } = viewOf(sonar);
  expect(rankedScore(sonar)).toEqual({ preset: 'sonar', score, won: status === 'won' });
  expect(rankedScore(unrank(sonar, 'hint'))).toBeNull();
  expect(rankedScore(orThrow(startMatch(setups.sonar, 'ranked')))).toBeNull();
});

test('a record says why it is unranked', () => {
  const why = ({ game, config }, change) =>
    whyUnranked(orThrow(startMatch({ game, config: { ...config, ...change } }, 'seed')).record);
  expect([
    why(setups.expert),
    why(setups.expert, { kits: 2 }),
    why(setups.classic, { computer: 'hard', first: 1 }),
    why(setups.classic, { computer: 'easy' }),
  ]).toEqual([null, 'custom', null, 'opponent']);
  const { record } = botGame(setups.expert, 'paused');
  expect(
    whyUnranked(
      orThrow(replay({ ...record, actions: [record.actions[0], { type: 'pause', at: 999 }] }))
        .record,
    ),
  ).toBe('pause');
});

test('names are trimmed and composed, in any script, with nothing that controls a terminal', () => {
  for (const name of ["Zoë O'Hara", '名前', '100%s ^r', '👩‍🚀'])
    expect(orThrow(parseName(` ${name.normalize('NFD')} `))).toBe(name);
  for (const name of ['', '  ', '\u200b', 'x'.repeat(25), 'a\x1b[2J', 'a\u202eb', 'a\nb', 3])
    expect(errorOf(parseName(name)).code).toBe('invalid-name');
  expect(nameKey('Straße')).toBe(nameKey('STRASSE'));
});

test('a preset is found however it is typed', () => {
  expect(orThrow(parsePreset(' Sonar Easy'))).toBe('sonar-easy');
  expect(errorOf(parsePreset('constructor')).message).toContain('Choose from: beginner');
});
