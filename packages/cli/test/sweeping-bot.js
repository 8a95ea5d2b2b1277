// A bot that plays the first cells not yet played, and misbehaves in game 2 as its argument says.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const mischief = {
  illegal: () => console.log('{"cells":[{"row":-1,"column":0}]}'),
  unreadable: () => console.log('=thinking\x1b[2J'),
  crash: () => process.exit(3),
  flood: () => process.stdout.write('x'.repeat(2 ** 26)),
  timeout: () => setInterval(() => undefined, 1000),
}[process.argv[2]];

function unplayed({ rows, width, height, turns }) {
  const played = new Set(
    turns?.flatMap(({ shots }) => shots).map(({ row, column }) => row * width + column),
  );
  const grid = rows ?? Array.from({ length: height }, () => Array(width).fill(null));
  return grid.flatMap((line, row) =>
    line.flatMap((clue, column) =>
      clue !== null || played.has(row * width + column) ? [] : { row, column },
    ),
  );
}

// It holds standard error open, so a test that reads that to its end has seen this die.
spawn('sleep', ['600'], { stdio: 'inherit' }).unref();
console.error('started');

let number;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  number = message.number ?? number;
  if (message.type !== 'turn') continue;
  if (mischief && number === 2) {
    console.error('misbehaving');
    mischief();
  } else console.log(JSON.stringify({ cells: unplayed(message.position).slice(0, message.shots) }));
}
