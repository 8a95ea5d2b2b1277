import { expect, test } from 'vitest';
import { randomStream } from '../../../core/random';
import { failed, orThrow } from '../../../core/result';
import { probabilities } from '../probabilities';
import { bruteForce } from '../test/brute-force';
import { somePuzzle } from '../test/puzzles';

test('the search by lines agrees with brute force on small puzzles', () => {
  const random = randomStream('small puzzles', 'test');
  const met = new Set<number>();
  for (let run = 0; run < 150; run++) {
    const [width, height] = [4 + random.below(2), 4 + random.below(2)];
    const lengths = [
      [3, 2, 1],
      [2, 2, 1],
      [1, 1, 1],
      [4, 1],
    ][run % 4];
    const puzzle = somePuzzle(
      { width, height, lengths, clues: run % 3, hidden: random.below(8), lies: run % 5 === 0 },
      random,
    );
    const { solutions, chances } = bruteForce(puzzle);
    met.add(Math.min(solutions, 2));
    const odds = probabilities(puzzle);
    expect(failed(odds) ? 0n : odds.right.solutions).toBe(BigInt(solutions));
    if (!failed(odds)) expect(odds.right.cells.flat()).toEqual(chances);
  }
  expect(met).toEqual(new Set([0, 1, 2]));
});

test('a 15×15 puzzle of 20 ships is exact', () => {
  const lengths = [5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1];
  const puzzle = somePuzzle(
    { width: 15, height: 15, lengths, clues: 20, hidden: 2 },
    randomStream('large', 'test'),
  );
  expect(orThrow(probabilities(puzzle)).exact).toBe(true);
});
