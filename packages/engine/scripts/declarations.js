// Makes the declarations that tsc wrote to dist/types serve both `import` and `require`. tsup could
// bundle them, but it turns a type into a value when a namespace takes it from a shared chunk.
import { writeFileSync } from 'node:fs';
import { entries } from './entries.js';

// They import each other without extensions, as the source does, and only CommonJS allows that.
writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');

for (const { name, module } of entries) {
  for (const extension of ['d.ts', 'd.cts']) {
    writeFileSync(`dist/${name}.${extension}`, `export * from './types/${module}.js';\n`);
  }
}
