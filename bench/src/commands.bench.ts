import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { report, rounded, wanted } from './measure';

const bin = fileURLToPath(new URL('../../packages/cli/dist/bin.js', import.meta.url));

/** Runs a program under Python, which can tell what it and all that it waited for have used. */
function measure(command: readonly string[]): { seconds: number; megabytes: number } {
  const script = `
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)`;
  const { stdout, stderr, status } = spawnSync('python3', ['-c', script, ...command]);
  if (status !== 0) throw new Error(String(stderr));
  const [seconds, megabytes] = String(stdout).split(' ').map(Number);
  return { seconds, megabytes };
}

for (const args of [
  'positions --width 600 --height 600 --mines 54000 --count 1',
  'positions expert --count 10000',
  'deal expert --count 10000 --json',
  'deal expert --no-guess --count 1000 --json',
  'deal --width 1000 --height 1000 --mines 150000',
  'deal sea-battle --count 1000 --json',
  'deal solitaire --count 200 --json',
].filter(wanted)) {
  const { seconds, megabytes } = measure([
    process.execPath,
    bin,
    ...args.split(' '),
    '--seed=bench',
  ]);
  report(args, `${rounded(seconds)} CPU s, ${rounded(megabytes)} MB`);
}

const learner = `
import json, random, subprocess, sys
*command, count, lines = sys.argv[1:]
games = subprocess.Popen([*command, "--count", count], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
for _ in range(int(lines)):
    boards = json.loads(games.stdout.readline())["boards"]
    cells = [max(board.find("#", random.randrange(480)), 0) for board in boards]
    print(json.dumps(cells), file=games.stdin, flush=True)
games.communicate()`;

for (const [count, lines] of [
  [256, 400],
  [16, 3000],
  [1, 20_000],
]) {
  const name = `env expert --count ${count}, from Python`;
  if (!wanted(name)) continue;
  const env = [process.execPath, bin, 'env', 'expert', '--seed=bench'];
  const { seconds } = measure(['python3', '-c', learner, ...env, String(count), String(lines)]);
  report(name, `${rounded((count * lines) / seconds)} steps a CPU second, of both processes`);
}
