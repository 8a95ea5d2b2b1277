// A TypeDoc plugin that names and groups the pages in docs/. TypeDoc would take both from front
// matter, but the pages are read in the repository too, where that would show.
import { Converter, ReflectionCategory } from 'typedoc';

/** The pages to start with, in order. The rest of a folder follows by name. */
const first = ['building/installing', 'building/engine', 'building/react', 'building/board'];

const rank = ({ name }) => (first.includes(name) ? first.indexOf(name) : first.length);

function arrange({ project }) {
  const pages = project.documents.toSorted((one, other) => rank(one) - rank(other));
  const category = (title, folder) =>
    Object.assign(new ReflectionCategory(title), {
      children: pages.filter(({ name }) => name.startsWith(folder)),
    });
  project.categories = [
    category('Guides', 'building'),
    ...(project.categories ?? []),
    category('Playing', 'playing'),
    category('Hosting', 'hosting'),
    category('Contributing', 'contributing'),
  ];
  for (const page of pages) page.name = /^# (.+)/.exec(page.content[0].text)[1];
}

export function load({ converter }) {
  const afterCategories = -2000;
  converter.on(Converter.EVENT_RESOLVE_END, arrange, afterCategories);
}
