import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const pagesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);

export const pages = [
  'README.md',
  'CHANGELOG.md',
  'packages/board/README.md',
  'packages/engine/README.md',
  'docs/reference/introduction.md',
  ...['docs/building', 'docs/playing', 'docs/hosting', 'docs/contributing'].flatMap(pagesIn),
];

/** Every block of code in the READMEs and the manual, with what its `// →` comments say it prints. */
export const examples = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(js|ts|tsx)\r?\n(.*?)^```/gms)].map(
    ([, language, code], index) => ({
      name: `${page.replace(/\W/g, '-')}-${index + 1}`,
      page,
      language,
      code,
      prints: [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line),
    }),
  ),
);

/** What a reader would install, each with a package of ours that already has it. */
const installed = {
  '@gridops/board': 'web-demo',
  '@gridops/engine': 'web-demo',
  '@types/react': 'web-demo',
  'fp-ts': 'engine',
  react: 'web-demo',
  'react-dom': 'web-demo',
};

/** Makes a project outside the repository that has the built engine, and gives its folder. */
export function makeProject() {
  const project = mkdtempSync(join(tmpdir(), 'gridops-examples-'));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  for (const [name, holder] of Object.entries(installed)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(join(link, '..'), { recursive: true });
    symlinkSync(resolve('packages', holder, 'node_modules', name), link, 'junction');
  }
  return project;
}
