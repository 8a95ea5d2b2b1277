import { expect, test } from 'vitest';
import { folderCircles } from '../scripts/folder-circles.js';

const circlesIn = (...imports) =>
  folderCircles(
    imports
      .map((pair) => pair.split(' ').map((path) => `packages/p/src/${path}.ts`))
      .map(([source, resolved]) => ({ source, dependencies: [{ resolved }] })),
  );

test.for([
  ['two folders', 'a/1 b/1', 'b/2 a/2'],
  ['three folders', 'a/1 b/1', 'b/2 c/1', 'c/2 a/2'],
  ['folders whose subfolders differ', 'a/x/1 b/y/1', 'b/z/1 a/w/1'],
  ['subfolders', 'a/x/1 a/y/1', 'a/y/2 a/x/2'],
  ['a folder and a file beside it', 'a/1 middle', 'middle a/2'],
])('finds a circle of %s', ([, ...imports]) => {
  expect(circlesIn(...imports).map((circle) => circle.length)).toEqual([imports.length]);
});

test('allows files above and below a folder, two ways down, and any import in a test', () => {
  expect(circlesIn('top a/1', 'top b/1', 'a/1 b/1', 'b/1 bottom', 'b/1.test a/1')).toEqual([]);
});
