import { expect, test } from 'vitest';
import { errorOf } from '../../test/play';
import { randomStream, readSeed, shuffled } from './random';
import { orThrow } from './result';

test('seeds and purposes that a plain key would confuse give different streams', () => {
  const keys = [
    ['1', 'a'],
    ['11', 'a'],
    ['a', 'a'],
    ['š', 'a'],
    ['1', 'b'],
    ['b1', ''],
  ];
  expect(new Set(keys.map(([seed, purpose]) => randomStream(seed, purpose).fraction())).size).toBe(
    keys.length,
  );
});

test('a stream leaves Math.random alone', () => {
  const before = Object.getOwnPropertyDescriptor(Math, 'random');
  randomStream('seed', 'purpose').fraction();
  expect(Object.getOwnPropertyDescriptor(Math, 'random')).toEqual(before);
});

test('a seed is 1 to 256 characters of valid Unicode', () => {
  expect(orThrow(readSeed('e\u0301'.repeat(256)))).toBe('é'.repeat(256));
  expect(orThrow(readSeed('💣'.repeat(256)))).toHaveLength(512);
  expect(errorOf(readSeed('x'.repeat(257)))).toEqual({
    code: 'too-large',
    message: expect.stringContaining('256'),
  });
  for (const seed of ['', '\ud800', 7, null])
    expect(errorOf(readSeed(seed)).code).toBe('invalid-seed');
});

test('a shuffle leaves its input alone, and gives each order about as often', () => {
  const items = Object.freeze(['a', 'b', 'c']);
  const random = randomStream('seed', 'deck');
  const orders = Array.from({ length: 6000 }, () => shuffled(items, random).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(100);
  }
});
