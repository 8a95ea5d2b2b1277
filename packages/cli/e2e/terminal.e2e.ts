import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cellName, orThrow, parseRecord, replay, type Cell } from '@gridops/engine';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { gridops, Pane, type PaneOptions } from '../../../test/support/tmux';

let home: string;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'gridops-terminal-'));
  // These hooks run last to first, so the folder outlasts the games that write to it.
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
});

function run(command: string[], options: PaneOptions = {}): Pane {
  const pane = new Pane(command, { ...options, env: { GRIDOPS_HOME: home, ...options.env } });
  onTestFinished(() => pane.kill());
  return pane;
}

/** A ranked game's seed cannot be chosen, so the test learns its secrets from the save file. */
function play(preset: string, flags: string[] = [], options: PaneOptions = {}) {
  const file = join(home, `${preset}.json`);
  const pane = run([...gridops, 'play', preset, '--save', file, ...flags], options);
  const read = () => orThrow(replay(orThrow(parseRecord(readFileSync(file, 'utf8'))))).state;
  const secret = (pick) => vi.waitUntil(() => pick(read()), { timeout: 30_000 });
  return Object.assign(pane, { secret });
}

function cellsWhere(layout: number[][], mined: boolean): Cell[] {
  return layout.flatMap((counts, row) =>
    counts.flatMap((count, column) => (count > 0 === mined ? [{ row, column }] : [])),
  );
}

/** Finds a board of wide cells by its column letters, and gives the place of each cell. */
async function placesOn(pane: Pane) {
  const { x, y } = await pane.find('A  B  C');
  return ({ row, column }: Cell) => ({ x: x + 3 * column, y: y + 1 + row });
}

async function quit(pane: Pane): Promise<void> {
  pane.press('q');
  expect(await pane.exited()).toBe(0);
  expect(pane.isRestored()).toBe(true);
}

describe('by keys', () => {
  it('wins at sonar, and finds the name and the score after a restart', async () => {
    const game = play('sonar');
    await game.waitFor('What name');
    game.type("Zoë O'Hara 名前\r");
    await game.waitFor('Misses in a row');
    const fleet = await game.secret(({ target }) => target.fleet);
    const [first, second, ...rest] = fleet.flatMap(({ cells }) => cells);

    const steps = (key: string, count: number) => Array<string>(count).fill(key);
    game.press(...steps('Up', 9), ...steps('Left', 9));
    game.press(...steps('Down', first.row), ...steps('Right', first.column), 'Space');
    await game.waitFor(`${cellName(first)}: hit.`);
    game.press(...steps('k', 9), ...steps('h', 9));
    game.press(...steps('j', second.row), ...steps('l', second.column), 'Enter');
    await game.waitFor(`${cellName(second)}: hit.`);
    game.type(rest.map((cell) => `${cellName(cell).toLowerCase()}\r`).join(''));
    await game.waitFor(/You win[^]*Hits 20[^]*This game ranks 1 of 1[^]*Seed \w+[^]*Play again\?/);
    await quit(game);

    const menu = run(gridops);
    await menu.waitFor(/Menu +Zoë O'Hara 名前[^]*gridops serve/);
    menu.press('Left', ...steps('Down', 3), 'Enter', ...steps('Down', 8));
    await menu.waitFor(/1 +Zoë O'Hara 名前 +20 points/);
  });

  it('loses at Minesweeper with a bell, in plain ASCII', async () => {
    const flags = ['--name', 'Ada', '--kits', '0'];
    const game = play('expert', flags, { env: { LC_ALL: 'C', NO_COLOR: '1' } });
    await game.waitFor(/099[^]*:-\)/);
    game.press('Space');
    const [bomb] = cellsWhere(await game.secret(({ layout }) => layout), true);
    game.type(`${cellName(bomb)}\r`);
    await game.waitFor(/X-\([^]*You lose: you struck a bomb/);
    await expect.poll(() => game.variable('window_bell_flag')).toBe('1');
    // eslint-disable-next-line no-control-regex
    expect(game.screen({ colours: true })).not.toMatch(/[^\0-~]|\x1b\[[34][0-8]/);
    game.press('y');
    await game.waitFor(/099[^]*:-\)/);
  });
});

describe('by mouse', () => {
  it('wins at Minesweeper, and finds the score after a restart', async () => {
    const game = play('beginner', ['--name', '100%s ^r']);
    const at = await placesOn(game);
    game.click(at({ row: 0, column: 0 }), 'right');
    await game.waitFor(/009[^]*⚑/);
    game.click(at({ row: 0, column: 0 }), 'right');
    game.click(at({ row: 4, column: 4 }));
    const layout = await game.secret(({ layout }) => layout);
    // Only cells that are still covered, since the board moves aside at the end.
    for (const cell of cellsWhere(layout, false)) {
      const { x, y } = at(cell);
      const lines = game.screen().split('\n');
      if (lines[y][x] !== '·' || lines.some((line) => line.includes('B-)'))) continue;
      game.click({ x, y });
      await game.waitFor((screen) => screen.includes('B-)') || screen.split('\n')[y][x] !== '·');
    }
    const screen = await game.waitFor(/B-\)[^]*You win[^]*This game ranks 1 of 1[^]*y play again/);
    const [, time] = /Time (\S+)/.exec(screen);
    game.click(await game.find('q leave'));
    expect(await game.exited()).toBe(0);

    const menu = run(gridops);
    await menu.waitFor('What name');
    menu.click(await menu.find('Esc skip'));
    menu.click(await menu.find('Leaderboards'));
    await menu.waitFor(new RegExp(`1 +100%s \\^r +${time}`));
  });

  it('loses at sonar, with a hit in green and misses in red', async () => {
    const game = play('sonar', ['--name', 'Ada']);
    const at = await placesOn(game);
    const ships = (await game.secret(({ target }) => target.fleet)).flatMap(({ cells }) => cells);
    // A shot in a line with no ship left to find is declined, so each miss shares its lines with ships.
    const afloat = ships.slice(1);
    const water = Array.from({ length: 100 }, (_, index) => ({
      row: index % 10,
      column: Math.floor(index / 10),
    })).filter(
      (cell) =>
        !ships.some((ship) => cellName(ship) === cellName(cell)) &&
        ['row', 'column'].every((axis) => afloat.some((ship) => ship[axis] === cell[axis])),
    );
    for (const cell of [ships[0], ...water.slice(0, 4)]) game.click(at(cell));
    await game.waitFor(/too many misses in a row[^]*Ada +-3 points[^]*y play again/);
    const painted = game.screen({ colours: true });
    expect(painted).toMatch(/38;5;120m\S* ● /);
    expect(painted).toMatch(/38;5;203m\S* × /);
  });
});

it('redraws on a resize, and says when the window is too small', async () => {
  const game = play('expert', ['--name', 'Ada']);
  await game.waitFor('A B C');
  game.resize(120, 30);
  await game.waitFor(/A {2}B {2}C.*AD/);
  game.resize(50, 12);
  await game.waitFor('Window too small');
  game.resize(80, 24);
  await game.waitFor(/A B C[^]*q leave/);
});

it('names a damaged database, leaves it alone, and still plays', async () => {
  const [file, damage] = [join(home, 'gridops.db'), 'This is no database. '.repeat(50)];
  writeFileSync(file, damage);
  const menu = run(gridops, { width: 200 });
  await menu.waitFor(/gridops\.db[^]*gridops serve/);
  menu.click(await menu.find('Salvo  '));
  await menu.waitFor('1 of 6');
  for (const row of [1, 2, 3, 4, 5, 6]) menu.type(`a${row} b${row} c${row} d${row} e${row}\r`);
  await menu.waitFor(/Out of rounds[^]*damaged/);
  expect(readFileSync(file, 'utf8')).toBe(damage);
});

describe('the terminal is restored', () => {
  /** Starts the game from a shell, which outlives it and can tell if its own modes came back. */
  async function underShell(nodeFlags = '') {
    const pane = run(['sh', '-i'], { env: { PS1: 'ready> ' } });
    await pane.waitFor('ready>');
    const modes = () =>
      execFileSync('sh', ['-c', `stty -g < ${pane.variable('pane_tty')}`], { encoding: 'utf8' });
    const before = modes();
    const [node, bin] = gridops;
    const command = `echo $$ > "$GRIDOPS_HOME/pid"; exec "${node}" ${nodeFlags} "${bin}" play sonar --name Ada --seed harbour`;
    pane.type(`sh -c '${command}'; echo "status $?"\r`);
    await pane.waitFor('Misses in a row');
    expect(modes()).not.toBe(before);
    const pid = Number(readFileSync(join(home, 'pid'), 'utf8'));
    const restored = () => expect([pane.isRestored(), modes()]).toEqual([true, before]);
    return { pane, pid, restored };
  }

  it.each([
    ['q', 0],
    ['C-c', 0],
    ['SIGTERM', 143],
    ['SIGINT', 130],
    ['SIGHUP', 129],
    ['SIGQUIT', 131],
  ])('after %s', async (ending, status) => {
    const { pane, pid, restored } = await underShell();
    if (ending.startsWith('SIG')) process.kill(pid, ending);
    else pane.press(ending);
    await pane.waitFor(`status ${status}`);
    restored();
  });

  it('after a crash, whose message is left on the screen', async () => {
    const fault = join(home, 'fault.cjs');
    writeFileSync(fault, `process.on('SIGUSR2', () => { throw new Error('A planted fault'); });`);
    const { pane, pid, restored } = await underShell(`--require "${fault}"`);
    process.kill(pid, 'SIGUSR2');
    await pane.waitFor(/A planted fault[^]*status 1/);
    restored();
  });

  it.each(['C-z', 'SIGTSTP'])('while suspended by %s, and the game comes back', async (cause) => {
    const { pane, pid, restored } = await underShell();
    if (cause === 'SIGTSTP') process.kill(pid, cause);
    else pane.press(cause);
    await pane.waitFor(/status \d+/);
    restored();
    pane.resize(100, 30);
    pane.type('fg\r');
    await pane.waitFor(/Misses in a row[^]*r new game +\? help +q leave/);
    pane.click((await placesOn(pane))({ row: 0, column: 0 }));
    await pane.waitFor('A1: miss');
  });
});
