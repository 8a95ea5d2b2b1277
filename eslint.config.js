import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/test/**', '**/e2e/**'];

/** The functions of `Math` whose results ECMAScript does not specify to the last bit. */
const approximated = 'a?(sin|cos|tan)h?|atan2|cbrt|exp|expm1|hypot|log|log1p|log2|log10|pow';
const differsByRuntime = 'The engine gives the same answer on every runtime, and this may not.';

export default defineConfig(
  globalIgnores(['**/dist/', 'docs/api/', '**/test-results/', '**/playwright-report/']),
  js.configs.recommended,
  {
    files: ['{packages/*,bench}/src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: [...tests.map((glob) => [glob, '**/*.{ts,tsx}']), '*.ts', '**/*.config.ts'],
    extends: [tseslint.configs.recommended],
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['packages/web-demo/src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['packages/engine/src/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'The engine has no clock.' },
        { name: 'Intl', message: differsByRuntime },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded stream.' },
      ],
      'no-restricted-syntax': [
        'error',
        ...[
          "[operator='**']",
          "[operator='**=']",
          `MemberExpression[object.name='Math'][property.name=/^(${approximated})$/]`,
          "VariableDeclarator[init.name='Math']",
        ].map((selector) => ({ selector, message: `${differsByRuntime} Use core/exact-math.` })),
        {
          selector: 'MemberExpression[property.name=/^(localeCompare|toLocale)/]',
          message: differsByRuntime,
        },
      ],
    },
  },
  {
    files: ['packages/{board,cli,terminal,web-demo}/src/**'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'ImportSpecifier[imported.name=/^(step|advance|advanceAll)$/]',
          "MemberExpression[object.name=/^(minesweeper|battleship|solitaire|game)$/][property.name='step']",
        ].map((selector) => ({ selector, message: 'A front end sends its moves to a Table.' })),
      ],
    },
  },
  {
    files: ['packages/*/src/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^fp-ts(?!/lib/\\w+\\.js$)',
              message:
                "Import 'fp-ts/lib/NAME.js': other forms fail in Node's ESM or bundle all of fp-ts.",
            },
          ],
        },
      ],
    },
  },
);
