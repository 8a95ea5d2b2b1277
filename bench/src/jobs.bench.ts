import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { report, rounded, time, wanted } from './measure';

const bin = fileURLToPath(new URL('../../packages/cli/dist/bin.js', import.meta.url));

/** The whole command by the wall clock, start-up included, so it needs two idle cores. */
function run(preset: string, games: number, jobs: number): { seconds: number; output: string } {
  const args = `bot ${preset} --games ${games} --jobs ${jobs} --seed bench --json`.split(' ');
  let output = '';
  const took = time(() => (output = execFileSync(process.execPath, [bin, ...args]).toString()));
  return { seconds: took / 1000, output };
}

for (const [preset, games] of [
  ['expert', 10_000],
  ['classic', 1000],
] as const) {
  if (!wanted(preset)) continue;
  const [one, two] = [run(preset, games, 1), run(preset, games, 2)];
  if (one.output !== two.output) throw new Error(`The results differ:\n${one.output}${two.output}`);
  report(
    `${preset}, ${rounded(games)} games`,
    `${rounded(one.seconds)} s on one job, ${rounded(two.seconds)} s on two: ${rounded(one.seconds / two.seconds)}×`,
  );
}
