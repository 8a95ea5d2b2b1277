import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const manual = readdirSync('docs').filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'packages/engine/README.md', ...manual.map((name) => `docs/${name}`)];

const examples = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(js|ts|tsx)\n(.*?)^```/gms)].map(
    ([, language, code], index) => ({
      name: `${page.replace(/\W/g, '-')}-${index + 1}`,
      language,
      code,
      prints: [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line),
    }),
  ),
);
const inLanguage = (...languages) =>
  examples.filter(({ language }) => languages.includes(language));

/** A project that has the built engine, and React, installed. */
let project;

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'gridops-examples-'));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  for (const name of ['@gridops/engine', '@types/react', 'react', 'react-dom']) {
    mkdirSync(join(project, 'node_modules', name, '..'), { recursive: true });
    symlinkSync(
      resolve('packages/web-demo/node_modules', name),
      join(project, 'node_modules', name),
      'junction',
    );
  }
});
afterAll(() => rmSync(project, { recursive: true }));

function write(file, code) {
  writeFileSync(join(project, file), code);
  return join(project, file);
}

function run(file, code) {
  const env = { ...process.env, FORCE_COLOR: '0' };
  return execFileSync(process.execPath, [write(file, code)], { encoding: 'utf8', env })
    .trimEnd()
    .split('\n');
}

const compile = (code, module) =>
  ts.transpileModule(code, {
    fileName: 'example.tsx',
    compilerOptions: { module, target: 'es2022', jsx: 'react-jsx' },
  }).outputText;

describe('the examples print what they say', () => {
  test.each(inLanguage('js'))('$name, as an ES module', ({ name, code, prints }) => {
    expect(run(`${name}.mjs`, code)).toEqual(prints);
  });

  test.each(inLanguage('js'))('$name, as CommonJS', ({ name, code, prints }) => {
    const script = compile(code.replace('new URL(import.meta.url)', '__filename'), 'commonjs');
    expect(run(`${name}.cjs`, script)).toEqual(prints);
  });

  test.each(inLanguage('ts'))('$name, compiled', ({ name, code, prints }) => {
    expect(run(`${name}.mjs`, compile(code, 'esnext'))).toEqual(prints);
  });

  test.each(inLanguage('tsx'))('$name, rendered', ({ name, code }) => {
    write(`${name}.mjs`, compile(code, 'esnext'));
    const page = `import { createElement } from 'react';
      import { renderToStaticMarkup } from 'react-dom/server';
      import Example from './${name}.mjs';
      console.log(renderToStaticMarkup(createElement(Example)));`;
    expect(run(`${name}-page.mjs`, page)[0].match(/<button>/g)).toHaveLength(81);
  });
});

test('the TypeScript examples pass a strict check against the built types', () => {
  const files = inLanguage('ts', 'tsx').map(({ name, language, code }) =>
    write(`${name}.${language}`, code),
  );
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      module: 'nodenext',
      jsx: 'react-jsx',
      types: [],
    },
    project,
  );
  const faults = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
  expect(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([]);
});
