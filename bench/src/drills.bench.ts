import { orThrow } from '@gridops/engine';
import { drillGrades, makeDrill } from '@gridops/engine/minesweeper';
import { report, spread } from './measure';

/** In milliseconds of processor time, which other work on the machine does not add to. */
function timeToMake(...args: Parameters<typeof makeDrill>): number {
  const before = process.cpuUsage();
  orThrow(makeDrill(...args));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

for (const grade of drillGrades) {
  for (let warm = 0; warm < 10; warm++) timeToMake(grade, `warm/${warm}`);
  const times = Array.from({ length: 200 }, (_, index) => timeToMake(grade, `bench/${index}`));
  report(grade, spread(times));
}
