import { minesweeper, orThrow, placeFleet, setups } from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { gridops } from './gridops';

async function answers(args, lines) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line)));
  const { output, errors, status } = await gridops(`env ${args}`, input.join('\r\n'));
  expect([status, errors]).toEqual([0, '']);
  return output.trimEnd().split('\n').map(JSON.parse);
}

const layoutOf = (seed) =>
  orThrow(minesweeper.placeMines(setups.beginner.config, seed, { row: 4, column: 4 })).flat();

describe.concurrent('env', () => {
  it('steps each game, and puts the next seed in the place of one that ends', async () => {
    const [first, second, third] = ['s', 's-2', 's-3'].map(layoutOf);
    const [start, opened, struck, next] = await answers('beginner --count 2 --seed s', [
      [40, 40],
      [40, second.indexOf(1)],
      [first.indexOf(1), 40],
    ]);
    expect(start).toEqual({ boards: ['#'.repeat(81), '#'.repeat(81)] });
    expect(opened).toMatchObject({ results: [null, null], refused: [false, false] });
    expect(struck).toEqual({
      boards: [opened.boards[0], start.boards[1]],
      results: [null, 'lost'],
      scores: [null, null],
      refused: [true, false],
    });
    const clues = minesweeper.clueGrid(
      orThrow(minesweeper.placeMines(setups.beginner.config, 's-3', { row: 4, column: 4 })),
    );
    const shown = [...next.boards[1]].flatMap((mark, cell) => (mark === '#' ? [] : [[mark, cell]]));
    expect(shown.length).toBeGreaterThan(8);
    for (const [mark, cell] of shown)
      expect([mark, third[cell]]).toEqual([String(orThrow(clues).flat()[cell]), 0]);
  });

  it('answers a bad line with an error, and changes nothing', async () => {
    const bad = ['', '[40', [40], [40, 81], [40, -1], [40, 1.5], [40, '1'], { length: 2 }];
    const [plain, mixed] = await Promise.all([
      answers('beginner --count 2 --seed s', [[40, 40]]),
      answers('beginner --count 2 --seed s', [...bad, [40, 40]]),
    ]);
    expect(mixed.slice(1, -1)).toEqual(bad.map(() => ({ error: expect.any(String) })));
    expect(mixed.at(-1)).toEqual(plain[1]);
  });

  it('wins sonar by its counts, with the score', async () => {
    const cells = orThrow(placeFleet(setups.sonar.config, 's')).flatMap((ship) => ship.cells);
    const lines = await answers(
      'sonar --seed s',
      cells.map(({ row, column }) => [10 * row + column]),
    );
    expect(lines[0].counts[0].reduce((sum, total) => sum + total)).toBe(40);
    expect(lines.at(-2).boards[0].match(/X/g)).toHaveLength(19);
    expect(lines.at(-1)).toMatchObject({
      results: ['won'],
      scores: [20],
      boards: ['.'.repeat(100)],
    });
  });

  it('takes a puzzle’s mark off when its cell is named again', async () => {
    const [start, marked, cleared] = await answers('solitaire --seed lunch', [[44], [44]]);
    expect(marked.boards).not.toEqual(start.boards);
    expect(cleared.boards).toEqual(start.boards);
  });

  it('refuses a game for two', async () => {
    expect(await gridops('env classic')).toMatchObject({ status: 2, output: '' });
  });
});
