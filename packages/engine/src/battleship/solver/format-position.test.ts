import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPosition, parsePosition } from '.';
import { errorOf } from '../../../test/play';
import { orThrow } from '../../core/result';
import { emptyBoard, fleetOf, smallPositions } from './test/positions';

test('a position is read back as it was written', () => {
  const keys = new Set();
  fc.assert(
    fc.property(smallPositions, (position) => {
      expect(orThrow(parsePosition(orThrow(formatPosition(position))))).toEqual(position);
      for (const [key, value] of Object.entries(position)) if (value) keys.add(key);
      if (position.turns.some(({ sunk }) => sunk?.length)) keys.add('sunk');
    }),
    { seed: 1, numRuns: 200 },
  );
  expect([...keys]).toEqual(expect.arrayContaining(['rowCounts', 'deployed', 'sunk']));
});

test('what could not be read back is not written', () => {
  expect(errorOf(formatPosition(null)).code).toBe('invalid-position');
  expect(errorOf(formatPosition(emptyBoard(3, 3, []))).message).toBe('The position has no ships.');
  expect(errorOf(formatPosition(emptyBoard(65, 3, fleetOf(2)))).code).toBe('too-large');
});
