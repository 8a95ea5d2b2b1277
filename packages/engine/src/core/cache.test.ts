import { expect, test } from 'vitest';
import { Cache } from './cache';

test('a cache computes a value once, until it is the least recently used of too many', () => {
  const cache = new Cache(2);
  const computed = [];
  for (const key of 'abacab') cache.recall(key, () => void computed.push(key));
  expect(computed.join('')).toBe('abcb');
});
