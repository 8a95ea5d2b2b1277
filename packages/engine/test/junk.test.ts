import { inspect } from 'node:util';
import { createContext, Script } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import manifest from '../package.json';
import * as engine from '../src';
import * as formats from '../src/formats';
import * as svg from '../src/svg';
import { engineMade, validCalls, withoutResult } from './junk-calls';

/** Every function that can be reached from the exports, by its path. */
function functionsIn(holder, prefix = '') {
  return Object.entries(holder).flatMap(([key, value]) => {
    if (typeof value === 'function') return [[prefix + key, value]];
    return typeof value === 'object' && value ? functionsIn(value, `${prefix}${key}.`) : [];
  });
}

const exported = new Map(functionsIn({ ...engine, formats, svg }));

test('the main entry holds each game under its name, and leaves out formats and pictures', async () => {
  const names = Object.keys(manifest.exports).flatMap(
    (path) => /^\.\/([\w-]+)$/.exec(path)?.[1] ?? [],
  );
  expect(names).not.toEqual([]);
  const apart = ['formats', 'svg'];
  for (const name of apart) expect(engine).not.toHaveProperty(name);
  for (const name of names.filter((name) => !apart.includes(name)))
    expect({ ...engine[name] }).toEqual({ ...(await import(`../src/${name}/index.ts`)) });
});

test('every exported function is either tried on junk or listed as returning no result', () => {
  const listed = [...Object.keys(validCalls), ...withoutResult];
  expect(listed.filter((path) => !exported.has(path))).toEqual([]);
  // One function may be exported under several paths.
  const known = new Set(listed.map((path) => exported.get(path)));
  expect([...exported.keys()].filter((path) => !known.has(exported.get(path)))).toEqual([]);
});

const nest = (wrap) => Array.from({ length: 20_000 }).reduce(wrap, 0);
const circular = {};
circular.self = circular;
const endless = new Array(2 ** 32 - 1);

const oddities = [
  ...[undefined, null, true, false, 1n, Symbol('junk'), () => undefined],
  ...[0, -0, 1, -1, 0.5, NaN, Infinity, -Infinity, 2 ** 31, -(2 ** 31), 2 ** 53 - 1, 1e308],
  ...['', '1', '__proto__', 'constructor', '\ud800', '\x1b[2J', 'x'.repeat(100_000)],
  ...[{}, { toString: 1, valueOf: 1 }, Object.create(null), { length: 2 ** 32 }, circular],
  ...[[], [[]], [null], [1n], [Symbol('junk')], new Array(3), new Array(50_000), endless],
  ...[nest((inner) => [inner]), nest((inner) => ({ inner }))],
  ...[new Map(), new Date(NaN), new BigInt64Array(5), new DataView(new ArrayBuffer(5))],
];

const junk = fc.oneof(
  { weight: 5, arbitrary: fc.nat(oddities.length - 1).map((index) => oddities[index]) },
  { weight: 1, arbitrary: fc.anything({ maxDepth: 1, withBigInt: true, withNullPrototype: true }) },
);

/** A copy of `value` with junk in place of the part that `path` leads to, or spliced into its text. */
function damage(value, [choice, ...path], part) {
  if (choice === undefined) return part;
  if (typeof value === 'string' && typeof part === 'string') {
    const cut = choice % (value.length + 1);
    return value.slice(0, cut) + part + value.slice(cut + 1);
  }
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (keys.length === 0 || ArrayBuffer.isView(value)) return part;
  // A list inside a state, view or match is walked to its end, as the engine's own always can be.
  if (part === endless && engineMade.has(value)) return value;
  const key = keys[choice % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: damage(value[key], path, part) });
}

function argumentsFor(valid) {
  const choice = fc.noBias(fc.nat(9999));
  const damaged = fc
    .tuple(fc.nat(valid.length - 1), fc.array(choice, { minLength: 1, maxLength: 7 }), junk)
    .map(([call, path, part]) => damage(valid[call], path, part));
  return fc.oneof(
    { weight: 6, arbitrary: damaged },
    { weight: 1, arbitrary: fc.array(junk, { maxLength: valid[0].length }) },
    { weight: 1, arbitrary: fc.nat(valid.length - 1).map((call) => valid[call]) },
  );
}

// A test's own timeout cannot interrupt a loop that never ends, but a script's can.
const context = createContext();
const script = new Script('call()');

function interruptibly(call) {
  context.call = call;
  return script.runInContext(context, { timeout: 20_000 });
}

const show = (value) => inspect(value, { depth: 6, maxArrayLength: 9, maxStringLength: 200 });

test.each(Object.entries(validCalls))('%s gives a result for any arguments', (path, valid) => {
  const reached = new Set();
  // fast-check would print a failing case in full, which for some junk never ends.
  for (const args of fc.sample(fc.noBias(argumentsFor(valid)), 100 + 20 * valid.length)) {
    try {
      const result = interruptibly(() => exported.get(path)(...args));
      reached.add(result._tag);
      if (!engine.failed(result)) continue;
      expect(result.left.code).toMatch(/^[a-z-]+$/);
      expect(result.left.message).toMatch(/^\P{Cc}{1,400}$/u);
    } catch (cause) {
      throw new Error(`${path} fails on ${show(args)}`, { cause });
    }
  }
  expect(reached).toEqual(new Set(['Left', 'Right']));
});
