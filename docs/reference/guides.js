// A TypeDoc plugin that names and orders the pages in docs/. TypeDoc would take both from front
// matter, but the pages are read in the repository too, where that would show.
import { Converter, ReflectionCategory } from 'typedoc';

/** Shown before the exports. */
const library = [
  'installing',
  'engine',
  'react',
  'board',
  'custom-games',
  'glossary',
  'rules',
  'formats',
  'other-formats',
  'minesweeper-solver',
  'battleship-solver',
  'solitaire',
  'figures',
];

function category(title, children) {
  return Object.assign(new ReflectionCategory(title), { children });
}

function arrange({ project }) {
  const { documents } = project;
  const guides = library.flatMap((file) => documents.filter(({ name }) => name === file));
  const others = documents.filter((page) => !guides.includes(page));
  for (const page of documents) page.name = /^# (.+)/.exec(page.content[0].text)[1];
  project.categories = [
    category('Guides', guides),
    ...project.categories,
    category('The apps and the project', others),
  ];
}

export function load({ converter }) {
  const afterCategories = -2000;
  converter.on(Converter.EVENT_RESOLVE_END, arrange, afterCategories);
}
