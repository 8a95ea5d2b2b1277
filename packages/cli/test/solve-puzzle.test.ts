import { expect, test } from 'vitest';
import { gridops, jsonLines } from './gridops';

const puzzle = '< . . . 2\n. . . . 0\n. ~ . . 2\n2 1 0 1\n';

test('solve prints the solution of a typed puzzle, and says that it is the only one', async () => {
  const { output, status } = await gridops('solve -', puzzle);
  expect(status).toBe(0);
  expect(output).toContain('3 O ~ ~ O 2\n  2 1 0 1\nFleet: 2 1 1.\nThis is the only solution.');
  const json = await gridops('solve - --json', puzzle);
  expect(jsonLines(json.output)).toMatchObject([{ layouts: '2', solutions: '1' }]);
});

test('solve prints one solution of several', async () => {
  const { output } = await gridops('solve -', 'fleet: 1 1\n... 1\n... 0\n... 1\n101\n');
  expect(output).toContain('1 O ~ ~ 1\n2 ~ ~ ~ 0\n3 ~ ~ O 1');
  expect(output).toContain('This is not the only solution: there are 2.');
});

test('solve points at what is wrong with a puzzle', async () => {
  const { errors, status } = await gridops('solve -', puzzle.replace('<', '^'));
  expect(status).toBe(1);
  expect(errors).toContain("the top end at A1 and row 2's count of 0");
});
