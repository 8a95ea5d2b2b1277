// What an app pays for the engine: its built package bundled and minified by esbuild, with every
// dependency, then gzipped. The board's files are bundles already.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { report, rounded } from './measure';

const mostBytes = 15_000;
const resolveDir = fileURLToPath(new URL('..', import.meta.url));

async function bundle(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
    // An app has no alias to the engine's source, as this repository's tsconfig does.
    tsconfigRaw: {},
  });
  return outputFiles[0].text;
}

const gzipped = (code: string): number => gzipSync(code, { level: 9 }).length;
const kilobytes = (bytes: number): string => `${rounded(bytes / 1000)} kB`;

function reportSize(app: string, code: string): void {
  report(app, `${kilobytes(gzipped(code))} gzipped, ${kilobytes(code.length)} minified`);
}

const using = (names: string, entry: string): string =>
  `export { ${names} } from '@gridops/engine${entry}';`;

const rulesNames = 'presets, create, step, view';
const rules = await bundle(using(rulesNames, '/minesweeper'));
reportSize('Minesweeper rules', rules);

// `create` always carries no-guess dealing. It is the only part that the two dealers do not share.
const plainDealing = await bundle(using('placeMines', '/minesweeper'));
const bothDealings = await bundle(using('placeMines, placeMinesNoGuess', '/minesweeper'));
report('  of which no-guess dealing', kilobytes(gzipped(bothDealings) - gzipped(plainDealing)));

const solverNames = `${rulesNames}, toPosition, probabilities, suggest`;
const withSolver = await bundle(using(solverNames, '/minesweeper'));
reportSize('Minesweeper rules and solver', withSolver);
const battleship = await bundle(using(rulesNames, '/battleship'));
reportSize('Battleship rules', battleship);
reportSize('Battleship rules and solver', await bundle(using(solverNames, '/battleship')));
reportSize('The whole engine', await bundle("export * from '@gridops/engine';"));
for (const file of ['index.js', 'gridops-game.js']) {
  const built = new URL(`../node_modules/@gridops/board/dist/${file}`, import.meta.url);
  reportSize(`The board's ${file}, as it ships`, readFileSync(built, 'utf8'));
}

// Error codes survive minifying, so they tell which parts a bundle holds.
const parts = [
  { part: 'a solver', code: 'impossible-position', holder: withSolver },
  { part: 'Battleship', code: 'already-fired', holder: battleship },
];
for (const { part, code, holder } of parts) {
  if (!holder.includes(code)) throw new Error(`"${code}" no longer marks ${part}.`);
  if (rules.includes(code)) throw new Error(`The Minesweeper rules bring ${part} with them.`);
}
if (gzipped(rules) > mostBytes) {
  throw new Error(`The Minesweeper rules must bundle to at most ${kilobytes(mostBytes)}.`);
}
