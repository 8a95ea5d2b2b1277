/** The packages that each may import, in its tests too. docs/contributing/architecture.md draws this. */
const mayImport = {
  engine: [],
  table: ['engine'],
  board: ['table', 'engine'],
  server: ['table', 'engine'],
  terminal: ['server', 'table', 'engine'],
  cli: ['terminal', 'server', 'table', 'engine'],
  'web-demo': ['board', 'table', 'engine'],
};

/** An import that cannot be resolved, as of a package that is no dependency, keeps its name. */
const anyPackage = '^(packages|@gridops)/';

const web = '^packages/web-demo/src/';
/** The web app's folders, from the top. docs/contributing/architecture.md describes them. */
const webLayers = ['app', 'pages', 'game', 'saved', 'kit'];

// scripts/check-imports.js runs these rules, and also refuses any circle between folders.
export default {
  forbidden: [
    ...Object.entries(mayImport).map(([name, allowed]) => ({
      name: `${name}-imports`,
      comment: `${name} may import only: ${allowed.join(', ') || 'its own files'}.`,
      severity: 'error',
      from: { path: `^packages/${name}/` },
      to: { path: anyPackage, pathNot: `${anyPackage}(${[name, ...allowed].join('|')})(/|$)` },
    })),
    ...webLayers.slice(1).map((layer, above) => ({
      name: `web-${layer}-imports`,
      comment: `The web app's folders point one way: ${webLayers.join(', ')}.`,
      severity: 'error',
      from: { path: `${web}${layer}/`, pathNot: '\\.test\\.tsx?$' },
      to: { path: `${web}(${webLayers.slice(0, above + 1).join('|')})/` },
    })),
    {
      name: 'page-imports-page',
      comment: 'Link to another page by its address, and move what both need to a lower folder.',
      severity: 'error',
      from: { path: `${web}pages/([^/]+)/` },
      to: { path: `${web}pages/`, pathNot: `${web}pages/$1/` },
    },
    {
      name: 'unlisted-package',
      comment: 'Say in .dependency-cruiser.js what this package may import.',
      severity: 'error',
      from: { path: anyPackage, pathNot: `${anyPackage}(${Object.keys(mayImport).join('|')})/` },
      to: {},
    },
    {
      name: 'by-name',
      comment: 'Import another package by its name, and not by a relative path.',
      severity: 'error',
      from: { path: '^packages/([^/]+)/src/', pathNot: '\\.test\\.tsx?$' },
      to: { path: '^packages/', pathNot: '^packages/$1/', dependencyTypes: ['local'] },
    },
    {
      name: 'shared-test-code',
      comment: 'Any package’s tests may use test/support, so it may import no package.',
      severity: 'error',
      from: { path: '^test/support/' },
      to: { path: anyPackage },
    },
    {
      name: 'circle',
      comment: 'Move what both files need, often a type, to the lower one or to a file of its own.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: '(^|/)(node_modules|dist|test-results|playwright-report)/',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
