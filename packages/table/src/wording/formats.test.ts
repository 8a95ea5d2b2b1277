import { expect, test } from 'vitest';
import { formatClock, formatScore, formatTime } from './formats';

test('times are cut, never rounded up', () => {
  expect([7319, 59_999, 127_310].map(formatTime)).toEqual(['7.31 s', '59.99 s', '2:07.31']);
  expect([180_000, 10_000, 9999, 0].map(formatClock)).toEqual(['3:00', '0:10', '0:09.9', '0:00.0']);
});

test('a score carries its unit', () => {
  expect([
    formatScore('salvo', -1),
    formatScore('classic', 41),
    formatScore('expert', 5000),
  ]).toEqual(['-1 point', '41 shots', '5.00 s']);
});
