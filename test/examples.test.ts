import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, describe, expect, test } from 'vitest';
import { examples, makeProject } from './examples';

const inLanguage = (...languages) =>
  examples.filter(({ language }) => languages.includes(language));

const project = makeProject();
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

  // react-example.e2e.ts goes on to play it.
  test.each(inLanguage('tsx').filter(({ page }) => page === 'docs/building/react.md'))(
    '$name, rendered on a server',
    ({ name, code }) => {
      write(`${name}.mjs`, compile(code, 'esnext'));
      const page = `import { createElement } from 'react';
      import { renderToStaticMarkup } from 'react-dom/server';
      import Example from './${name}.mjs';
      console.log(renderToStaticMarkup(createElement(Example)));`;
      expect(run(`${name}-page.mjs`, page)[0].match(/: covered"/g)).toHaveLength(81);
    },
  );
});

test('the TypeScript examples pass a strict check against the built types', () => {
  const files = inLanguage('ts', 'tsx').map(({ name, language, code }) =>
    write(`${name}.${language}`, code),
  );
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      noEmit: true,
      skipDefaultLibCheck: true,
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
