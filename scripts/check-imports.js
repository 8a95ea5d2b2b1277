import { cruise, format } from 'dependency-cruiser';
import config from '../.dependency-cruiser.js';
import { folderCircles } from './folder-circles.js';

const { output } = await cruise(
  ['packages', 'bench', 'test'],
  {
    ...config.options,
    ruleSet: { forbidden: config.forbidden },
    validate: true,
  },
  config.options.enhancedResolveOptions,
);
const report = await format(output, { outputType: 'err-long' });
const circles = folderCircles(output.modules);

console.log(report.output);
for (const imports of circles)
  console.error(`Folders import each other, by:\n  ${imports.join('\n  ')}\n`);
if (report.exitCode > 0 || circles.length > 0) process.exitCode = 1;
