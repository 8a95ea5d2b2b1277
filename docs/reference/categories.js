// A TypeDoc plugin that files each export under a category, going by the file that declares it. The
// engine's folders already say what belongs together, so its comments need no tags.
import { Converter, ReflectionCategory, ReflectionKind } from 'typedoc';

/** For each page, its categories in the order shown. The longest path that fits an export wins. */
const categories = {
  '@gridops/engine': {
    Games: ['minesweeper/index', 'battleship/index', 'solitaire/index'],
    "Other programs' formats": ['formats/index'],
    Pictures: ['svg/index'],
    'In a page': ['index', 'element/'],
    'Presets and setups': ['catalogue', 'presets', 'daily'],
    'Matches and records': ['record/'],
    'Odds, hints and bots': ['advice/', 'core/odds', 'core/advice', 'any-view', 'typed-moves'],
    Drills: ['minesweeper/drills/'],
    'Results and limits': ['core/result', 'core/limits'],
    'Cells and grids': ['core/grid', 'core/adjacency', 'core/cell-names', 'core/diagram'],
    'Scores and time': ['scoring/', 'core/chess-clock'],
    'Building a game': ['core/', 'minesweeper/', 'battleship/'],
  },
  minesweeper: {
    Playing: ['minesweeper/'],
    'Configs and presets': ['minesweeper/config', 'minesweeper/presets'],
    'Layouts and dealing': ['dealing', 'layout', 'no-guess/', 'flood', 'figures', 'mbf'].map(
      (path) => `minesweeper/${path}`,
    ),
    Drills: ['minesweeper/drills/'],
    Duel: ['minesweeper/duel/'],
    'Solver and proofs': ['minesweeper/solver/', 'minesweeper/proof/', 'minesweeper/either-view'],
    'Shared with every game': ['core/', 'scoring/'],
  },
  battleship: {
    Playing: ['battleship/'],
    'Configs and presets': [
      'battleship/config',
      'battleship/house-rules',
      'battleship/islands',
      'battleship/solo/config',
      'battleship/presets',
    ],
    'Ships and fleets': ['battleship/fleet/', 'battleship/shapes'],
    'For one player': ['battleship/solo/'],
    'For two players': ['battleship/versus/'],
    'Solver and proofs': [
      'battleship/solver/',
      'battleship/proof/',
      'battleship/typed/',
      'battleship/either-view',
    ],
    'Shared with every game': ['core/', 'scoring/'],
  },
  formats: {
    'Any input': ['formats/'],
    'Positions and layouts': ['formats/boards/'],
    Replays: ['formats/replays/'],
  },
  svg: { Pictures: ['svg/', 'picture/'] },
  board: { 'A board alone': ['create-board', 'config'] },
  element: { 'A whole game': ['element/'] },
  solitaire: {
    Playing: ['solitaire/'],
    'Configs and presets': ['solitaire/config'],
    Puzzles: [
      'solitaire/generate',
      'solitaire/puzzle',
      'solitaire/position',
      'solitaire/svg',
      'battleship/',
    ],
    Deductions: ['solitaire/deduction/', 'solitaire/advice/'],
    'Shared with every game': ['core/', 'scoring/'],
  },
};

function sourceOf(reflection) {
  const declared = reflection.isReference() ? reflection.getTargetReflectionDeep() : reflection;
  return reflection.project.getSymbolIdFromReflection(declared).packagePath.replace(/^src\//, '');
}

function titleFor(source, table) {
  const fits = Object.entries(table).flatMap(([title, paths]) =>
    paths.filter((path) => source.startsWith(path)).map((path) => ({ title, path })),
  );
  return fits.sort((a, b) => b.path.length - a.path.length)[0]?.title;
}

function categorise(page, logger) {
  const table = categories[page.name] ?? {};
  const byTitle = new Map(
    Object.keys(table).map((title) => [title, new ReflectionCategory(title)]),
  );
  for (const child of page.children) {
    const source = sourceOf(child);
    const category = byTitle.get(titleFor(source, table));
    if (category) category.children.push(child);
    else logger.error(`${child.getFullName()} has no category. Add ${source} to categories.js.`);
  }
  page.categories = [...byTitle.values()].filter(({ children }) => children.length > 0);
}

export function load({ converter, logger }) {
  const afterTypeDocsOwn = -1000;
  converter.on(
    Converter.EVENT_RESOLVE_END,
    ({ project }) => {
      const namespaces = project.getChildrenByKind(ReflectionKind.Namespace);
      for (const page of [project, ...namespaces]) categorise(page, logger);
    },
    afterTypeDocsOwn,
  );
}
