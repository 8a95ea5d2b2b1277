// dependency-cruiser's own rule for folders sees no circle in a/x → b/y and b/z → a/w. Here each
// import counts at the depth where its two paths part, with a folder and all below it as one.

const isSource = (path) => /^packages\/[^/]+\/src\//.test(path) && !/\.test\.|\/test\//.test(path);

/** For each file or folder, the others beside it that it imports, each with one import as proof. */
function importsBetweenSiblings(modules) {
  const imports = new Map();
  for (const { source, dependencies } of modules.filter(({ source }) => isSource(source))) {
    for (const { resolved } of dependencies.filter(({ resolved }) => isSource(resolved))) {
      const paths = [source.split('/'), resolved.split('/')];
      const depth = paths[0].findIndex((name, index) => name !== paths[1][index]);
      const [from, to] = paths.map((path) => path.slice(0, depth + 1).join('/'));
      imports.set(from, (imports.get(from) ?? new Map()).set(to, `${source} → ${resolved}`));
    }
  }
  return imports;
}

/** The circles among the folders of dependency-cruiser's modules, each as the imports that close it. */
export function folderCircles(modules) {
  const imports = importsBetweenSiblings(modules);
  const seen = new Set();
  const circles = [];
  const visit = (name, trail) => {
    const start = trail.findIndex(({ from }) => from === name);
    if (start >= 0) circles.push(trail.slice(start).map(({ proof }) => proof));
    if (seen.has(name)) return;
    seen.add(name);
    for (const [next, proof] of imports.get(name) ?? [])
      visit(next, [...trail, { from: name, proof }]);
  };
  for (const name of imports.keys()) visit(name, []);
  return circles;
}
