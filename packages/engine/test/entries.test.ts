import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const pathOf = (file) => fileURLToPath(new URL(`../src/${file}`, import.meta.url));
const withSolvers = ['minesweeper/index.ts', 'battleship/index.ts'];
const subpaths = [...withSolvers, 'solitaire/index.ts'];

const program = ts.createProgram(['index.ts', ...subpaths].map(pathOf), {
  module: ts.ModuleKind.Preserve,
  noLib: true,
  types: [],
});
const checker = program.getTypeChecker();

const original = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf(entry))));

const isOurs = ({ declarations = [] }) =>
  declarations.some(
    (node) => ts.isStatement(node) && !node.getSourceFile().fileName.includes('node_modules'),
  );

/** The engine's own types that a declaration names, outside its body and its type defaults. */
function* typesNamedIn(node) {
  if (ts.isBlock(node) || node === node.parent.default) return;
  if (ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node)) {
    const symbol = original(checker.getSymbolAtLocation(node.typeName ?? node.expression) ?? {});
    if (isOurs(symbol)) yield symbol;
  }
  for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* typesNamedIn(child);
}

/** The names that a declaration's comments link to, put in backticks or call in an example. */
function wordsIn(node) {
  const statement = ts.findAncestor(node, ts.isStatement);
  const comments = statement.getFullText().match(/\/\*\*.*?\*\//gs) ?? [];
  const names = comments.join().matchAll(/\{@link (\w+)|`(\w+)`|(?<![.\w])(\w+)\(/g);
  return [...names].map(([, link, quoted, called]) => link ?? quoted ?? called);
}

const namesOf = (entry) => exportsOf(entry).map(({ name }) => name);

/** What `missingIn` finds in an entry's declarations, each with the export that names it. */
const gaps = (entry, missingIn) =>
  exportsOf(entry).flatMap((symbol) =>
    original(symbol)
      .declarations.flatMap(missingIn)
      .map((name) => `${name}, named by ${symbol.name}`),
  );

test.each(subpaths)('%s exports every type that its signatures name', (entry) => {
  const exported = new Set(exportsOf(entry).map(original));
  const named = (node) => [...typesNamedIn(node)];
  const names = (symbols) => symbols.map(({ name }) => name);
  expect(gaps(entry, (node) => names(named(node)))).toContain('Transition, named by step');
  expect(gaps(entry, (node) => names(named(node).filter((type) => !exported.has(type))))).toEqual(
    [],
  );
});

test.each(subpaths)('%s exports what its comments refer to', (entry) => {
  // These work on any game, so they stay in the root entry: here they would bring every game along.
  const forAnyGame = 'Match advance replay undo stamp oddsFor hint botTurn'.split(' ');
  const here = [...namesOf(entry), ...forAnyGame];
  const elsewhere = new Set(namesOf('index.ts').filter((name) => !here.includes(name)));
  expect(gaps(entry, wordsIn)).toContain('orThrow, named by create');
  expect(gaps(entry, (node) => wordsIn(node).filter((word) => elsewhere.has(word)))).toEqual([]);
});

test.each(withSolvers)('%s has the names that the games share', (entry) => {
  const shared = `create step view solo presets legalMoves toText toPosition parsePosition
    formatPosition probabilities suggest cellName parseCell neighbours
    Config State Action Event View Position PresetName SoloTypes`.split(/\s+/);
  expect(namesOf(entry)).toEqual(expect.arrayContaining(shared));
});
