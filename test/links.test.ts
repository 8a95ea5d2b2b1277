import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { pages } from './examples';

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** A page's anchors, as GitHub makes them from its headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const links = pages.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every relative link leads to a file, and to its heading', () => {
  const resolves = ({ file, anchor }) =>
    existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.filter((link) => !resolves(link))).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  const listed = links.filter(({ page }) => page === 'README.md').map(({ file }) => file);
  const manual = pages.filter((page) => /^docs\/(?!reference)/.test(page));
  expect(manual.filter((page) => !listed.includes(join(page)))).toEqual([]);
});
