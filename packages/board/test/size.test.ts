import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundleBoard } from './bundle.ts';

const { code, files } = await bundleBoard();

test('createBoard is at most 32 kB gzipped', () => {
  expect(gzipSync(code).length).toBeLessThanOrEqual(32_000);
});

test('createBoard holds no rules and no solver', () => {
  const fromEngine = files.flatMap((file) => /engine\/src\/(.*)/.exec(file)?.[1] ?? []);
  expect(fromEngine).toContain('core/cell-names.ts');
  const rulesOrSolver = /solver\/|advice\/|record\/|^minesweeper\/|^battleship\/(solo|versus)\//;
  // For the course of a wire.
  expect(fromEngine.filter((file) => rulesOrSolver.test(file))).toEqual(['minesweeper/defusal.ts']);
});
