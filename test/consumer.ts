// A TypeScript program that uses the engine as an app would, and the ways in which apps compile.
import releasedTypes from './fixtures/type-names.json';

const importsReleasedTypes = Object.entries(releasedTypes).map(
  ([entry, names], index) =>
    `import type { ${names.map((name) => `${name} as ${name}${index}`).join(', ')} } from '${entry}';`,
);

export const consumer = `
${importsReleasedTypes.join('\n')}
import { battleship, minesweeper, orThrow, replay, setups, startMatch, viewOf, type Result } from '@gridops/engine';
import { create, presets, view } from '@gridops/engine/battleship';
import { readAny } from '@gridops/engine/formats';
import * as mines from '@gridops/engine/minesweeper';
import { toSvg } from '@gridops/engine/svg';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';

export const match = orThrow(startMatch(setups.beginner, 's'));
export const minesLeft: number = viewOf(orThrow(replay(match.record))).minesLeft;
export const cell: minesweeper.Cell = { row: 0, column: 0 };
export const named: string = mines.cellName(mines.neighbours(mines.presets.beginner, cell)[0]);
export const kind: string = orThrow(readAny('1?', { mines: 1 })).kind;
export const picture: string = orThrow(toSvg(viewOf(match), { colours: { ink: 'navy' } }));
export const target: battleship.Cell = cell;
export const state: minesweeper.State = orThrow(mines.create(mines.presets.beginner, 's'));
export const seen = pipe(create(presets.sonar, 's'), E.map(view), E.map((v) => v.target));

// A declaration that fails to resolve would make these \`any\`, and let them through.
// @ts-expect-error
export const notCell: minesweeper.Cell = { row: 0 };
// @ts-expect-error
export const notText: Result<string> = seen;
`;

export const compilations = [
  { file: 'consumer.mts', module: 'nodenext', moduleResolution: 'nodenext' },
  { file: 'consumer.cts', module: 'nodenext', moduleResolution: 'nodenext' },
  { file: 'consumer.cts', module: 'node16', moduleResolution: 'node16' },
  { file: 'consumer.ts', module: 'esnext', moduleResolution: 'bundler' },
];

export const strictOptions = {
  strict: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  lib: ['es2022'],
  types: [],
  // A library built on the engine must be able to name the types that it infers.
  declaration: true,
  outDir: 'compiled',
};
