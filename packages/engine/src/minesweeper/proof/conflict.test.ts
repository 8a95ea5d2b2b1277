import { expect, test } from 'vitest';
import { randomStream, shuffled } from '../../core/random';
import { failed, orThrow } from '../../core/result';
import { clueGrid } from '../layout';
import { explainGuess, parsePosition, probabilities, suggest, type Position } from '../solver';
import { findConflict } from './conflict';

const read = (mines: number, ...rows: string[]): Position =>
  orThrow(parsePosition(JSON.stringify({ mines, rows })));

/** An 8×6 board of ten bombs with so many of its safe cells open. */
function dealt(seed: number, opened: number): Position {
  const order = shuffled([...Array(48).keys()], randomStream(String(seed), 'position'));
  const grid = <T>(at: (place: number) => T): T[][] =>
    Array.from({ length: 6 }, (_, row) =>
      Array.from({ length: 8 }, (_, column) => at(order[8 * row + column])),
    );
  const clues = orThrow(clueGrid(grid((place) => Number(place < 10))));
  const rows = grid((place) => place >= 48 - opened).map((line, row) =>
    line.map((isOpen, column) => (isOpen ? clues[row][column] : null)),
  );
  return { mines: 10, rows };
}

test.each([
  [read(1, '?2'), 'The 2 at B1 has room for only 1 bomb around it.'],
  [read(1, '1?0'), 'The 1 at A1 and the 0 at C1 cannot both be right.'],
  [read(1, '1??1'), 'The 1 at A1 and the 1 at D1 cannot both be right on a board with 1 bomb.'],
  [read(3, '??'), 'The covered cells cannot hold exactly 3 bombs.'],
  [read(1, '1?1'), undefined],
])('a conflict is put in words: %#', (position, sentence) => {
  expect(orThrow(findConflict(position))?.sentence).toBe(sentence);
});

test('a conflict includes the one number that was mistyped', () => {
  let conflicts = 0;
  for (let seed = 0; seed < 150; seed++) {
    const { mines, rows } = dealt(seed, 26);
    const column = rows[2].findIndex((clue) => clue !== null);
    if (column < 0) continue;
    const wrong = rows.with(2, rows[2].with(column, ((rows[2][column] ?? 0) + 1) % 8));
    const conflict = orThrow(findConflict({ mines, rows: wrong }));
    expect(conflict !== null).toBe(failed(probabilities({ mines, rows: wrong })));
    if (!conflict) continue;
    conflicts++;
    expect(conflict.clues).toContainEqual({ row: 2, column });
  }
  expect(conflicts).toBeGreaterThan(50);
});

test('the guess that is explained is the one suggested, with figures that hold', () => {
  const bases = new Set<string>();
  for (let seed = 0; seed < 150; seed++) {
    let position = dealt(seed, seed % 10 === 0 ? 2 : 34);
    const odds = orThrow(probabilities(position)).cells;
    // Safe cells are opened, so that most positions come to a guess.
    const truth = dealt(seed, 38).rows;
    const rows = position.rows.map((line, row) =>
      line.map((clue, column) => (odds[row][column] === 0 ? truth[row][column] : clue)),
    );
    position = { ...position, rows };
    const guess = explainGuess(position);
    if (failed(guess)) continue;
    const { basis, best, next } = guess.right;
    bases.add(basis);
    expect([best.cell]).toEqual(orThrow(suggest(position)).cells);
    expect(next?.cell).not.toEqual(best.cell);
    expect(best.progress).toBeLessThanOrEqual(1 - best.risk + 1e-9);
    expect(best.clears ?? 1).toBeGreaterThanOrEqual(next?.clears ?? 0);
  }
  expect([...bases]).toEqual(expect.arrayContaining(['fifty-fifty', 'lookahead']));
});

test('an ending is weighed by the layouts that each guess wins', () => {
  // An end shows whether its neighbour is the bomb, which settles all. The middle leaves a 50/50.
  expect(orThrow(explainGuess(read(1, '???')))).toMatchObject({
    basis: 'ending',
    best: { clears: 2 / 3, progress: expect.closeTo(2 / 3) as number },
  });
  expect(failed(explainGuess(read(1, '?1??')))).toBe(true);
});
