// How long the engine takes to refuse input that is small to send, or cheap to make, but costly to obey.
import {
  battleship,
  failed,
  fromShareCode,
  minesweeper,
  orThrow,
  parseRecord,
  replay,
  toShareCode,
  type Result,
} from '@gridops/engine';
import { report, rounded } from './measure';

const mostMilliseconds = 1000;

/** One call, with no warming up, since that is how a refusal is met. */
function measure(name: string, call: () => Result<unknown>): void {
  globalThis.gc?.();
  const before = process.cpuUsage();
  const result = call();
  const { user, system } = process.cpuUsage(before);
  const milliseconds = (user + system) / 1000;
  if (!failed(result)) throw new Error(`${name} was not refused.`);
  report(name, `${rounded(milliseconds)} ms of CPU (${result.left.code})`);
  if (milliseconds > mostMilliseconds) process.exitCode = 1;
}

for (const maxPerCell of [1, 6]) {
  const board = { width: 1000, height: 1000, mines: 1, maxPerCell };
  const code = orThrow(
    toShareCode({ format: 1, game: 'duel', config: { board }, seed: 'bench', actions: [] }),
  );
  measure(`1000×1000 duel, one bomb, ${maxPerCell} a cell`, () =>
    replay(orThrow(fromShareCode(code))),
  );
}

const many = 10_000_000;
const waters = { width: 10, height: 10, touching: true, announceSunk: true, turns: [] };
const cells = new Array<readonly [number, number]>(many).fill([0, 0]);
const position = { ...waters, ships: [{ name: 'Carrier', cells }] };
measure('a ship of 10 million cells', () => battleship.probabilities(position));
const text = JSON.stringify(position);
measure('the same, as 60 MB of text', () => battleship.parsePosition(text));

const layout = new Array<number[]>(10_000).fill(new Array<number>(1000).fill(0));
measure('a layout of 10 million cells', () =>
  minesweeper.create({ width: 9, height: 9, mines: 1, layout }, 'bench'),
);

const config = '['.repeat(100_000) + ']'.repeat(100_000);
const nested = `{"format":1,"game":"duel","seed":"s","actions":[],"config":${config}}`;
measure('sharing a record nested 100,000 deep', () => toShareCode(orThrow(parseRecord(nested))));
