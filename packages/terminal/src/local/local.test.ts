import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  cellName,
  columnName,
  fail,
  minesweeper,
  orThrow,
  placeFleet,
  presetNames,
  setups,
  startMatch,
  succeed,
} from '@gridops/engine';
import { openLeaderboard } from '@gridops/server/store';
import { inlineAdvisor, presetWords } from '@gridops/table';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { runPages } from '../index';
import { fullColour, keys, VirtualTerminal } from '../../test/virtual-terminal';

const hasty = {
  ...inlineAdvisor,
  async botTurn(view, options) {
    const turn = orThrow(await inlineAdvisor.botTurn(view, { ...options, strength: 'easy' }));
    return succeed({ ...turn, pause: 0 });
  },
};

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'gridops-screens-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'gridops.db');
}

function start(host = {}, env = fullColour, file = scratchFile()) {
  const openScores = () => openLeaderboard(file);
  return new VirtualTerminal(env).run({
    kind: 'local',
    advisor: hasty,
    openScores,
    name: 'Ada',
    ...host,
  });
}

/** Goes straight into a game. Its `moves` are those of the record, as "reveal B7". */
function play(setup, host = {}) {
  const match = orThrow(startMatch(setup, 'screens'));
  let { record } = match;
  const terminal = start({ game: { match, onRecord: (latest) => (record = latest) }, ...host });
  const moves = () =>
    record.actions.map(({ type, cell }) => (cell ? `${type} ${cellName(cell)}` : type));
  const played = (expected) => vi.waitFor(() => expect(moves()).toEqual(expected), 20_000);
  return Object.assign(terminal, { state: match.state, record: () => record, played });
}

/** A 20×9 field, walled by bombs in column B, with one more at T9. */
function walledField(kits = 0) {
  const row = (y) => Array.from({ length: 20 }, (_, x) => Number(x === 1 || (x === 19 && y === 8)));
  const layout = Array.from({ length: 9 }, (_, y) => row(y));
  return { game: 'minesweeper', config: { width: 20, height: 9, mines: 10, kits, layout } };
}

const shipCells = ({ target }) => target.fleet.flatMap(({ cells }) => cells.map(cellName));

describe('the menu', () => {
  it('fits every preset in 80×24, in plain ASCII where that is all there is', async () => {
    const terminal = start({}, { TERM: 'xterm', NO_COLOR: '1' });
    for (const preset of presetNames) {
      const { game, config } = setups[preset];
      const { width, height } = config.board ?? config;
      await terminal.shows('Menu');
      await terminal.choose(`${presetWords[preset].title}  `);
      terminal.type({ duel: '\r', versus: '\r\r' }[game] ?? '');
      const screen = await terminal.shows(game === 'versus' ? 'Enemy waters' : 'q leave');
      const letters = Array.from({ length: width }, (_, column) => columnName(column).at(-1));
      expect(screen).toMatch(new RegExp(letters.join(' +A?')));
      expect(screen).toMatch(new RegExp(`^ *${height} `, 'm'));
      terminal.type('qy');
    }
    expect(Buffer.byteLength(terminal.written)).toBe(terminal.written.length);
    expect(terminal.written).not.toMatch(/[[;][34]8;5;/);
  });

  it('asks for a name once, refuses escape sequences in it, and lets it be changed', async () => {
    const file = scratchFile();
    const first = start({ name: undefined, firstStart: true }, fullColour, file);
    first.type('\r');
    await first.shows('A name needs at least one character.');
    first.type('\x1b[31m');
    await first.shows('Escape sequences');
    first.type('100%s ^r\r');
    await first.shows(/Menu +100%s \^r\n/);
    await first.choose('Change name');
    first.type('名前\r');
    await first.shows(/Menu +名前\n/);
    await first.leave();
    await start({ name: undefined }, fullColour, file).shows(/Menu +名前\n/);
  });

  it.each(['Daily minefield', 'Daily solitaire'])('deals the %s', async (title) => {
    const terminal = start();
    await terminal.choose(title);
    await terminal.shows(new RegExp(`${title}, \\d{4}-`));
  });

  it('deals a solitaire of another size', async () => {
    const terminal = start();
    await terminal.choose('Custom Solitaire');
    terminal.type('16\t6\r');
    await terminal.shows(/▸ Width[^]*from 6 to 15/);
    terminal.type(`${keys.backspace}5\r`);
    await terminal.shows(/M +N +O\b/);
  });

  it('names the field at fault in a custom game, and scrolls a large one', async () => {
    const terminal = start();
    await terminal.choose('Custom');
    terminal.type('101\t100\t99999\r');
    await terminal.shows(/▸ Width[^]*from 1 to 100/);
    terminal.type(`${keys.backspace}0\r`);
    await terminal.shows(/▸ Bombs[^]*room for 9999 bombs/);
    terminal.type('\x152000\r');
    expect(await terminal.shows(':-)')).not.toMatch(/^100 /m);
    terminal.type('cv100f');
    await terminal.shows(/1999[^]*^ ?100 .*\[⚑\]/m);
  });

  it('says when the window is too small, and comes back', async () => {
    const terminal = start();
    terminal.resize(40, 10);
    await terminal.shows('Window too small');
    terminal.type('q');
    await terminal.screen();
    terminal.resize(100, 30);
    await terminal.shows('Leaderboards');
  });
});

describe('aiming', () => {
  it('takes every spelling of a cell, even one that begins with a command', async () => {
    const terminal = play(walledField());
    terminal.type('a1\r2a\r3,1\rA 4\r');
    const opened = ['reveal A1', 'reveal A2', 'reveal A3', 'reveal A4'];
    await terminal.played(opened);
    terminal.type('h7fq2fr3fl4tf');
    const flagged = [...opened, 'flag H7', 'flag Q2', 'flag R3', 'flag T4'];
    await terminal.played(flagged);
    terminal.type(`${keys.up}f5f`);
    await terminal.played([...flagged, 'flag T3', 'flag T3', 'flag F5']);
    terminal.type('z99\r');
    await terminal.shows('off the board');
  });

  it('chords on a number, and flags by right click', async () => {
    const terminal = play(walledField());
    terminal.type('a1\r');
    const { x, y } = await terminal.find('[2]');
    terminal.click({ x: x + 4, y }, 2);
    terminal.click({ x: x + 4, y: y + 1 }, 2);
    terminal.click({ x: x + 1, y });
    await terminal.played(['reveal A1', 'flag B1', 'flag B2', 'chord A1']);
    await terminal.shows(/008[^]* 2 +3 +⚑/);
  });

  it('gathers a salvo, takes shots back, and reports the round', async () => {
    const terminal = play(setups.salvo);
    const [hit] = shipCells(terminal.state);
    const water = ['A1', 'B1', 'C1', 'D1', 'E1', 'F1', 'G1', 'H1', 'P16', 'O16', 'N16', 'M16'];
    const misses = water.filter((cell) => !shipCells(terminal.state).includes(cell));
    terminal.type(`${hit} ${misses[4]}\r`);
    await terminal.shows(`Aim ${hit} ${misses[4]} __ __ __`);
    terminal.type(`${keys.backspace}${misses.slice(0, 4).join(' ')}\r`);
    await terminal.shows(/2 of 6[^]*Score +-4[^]*1 +●××××/);
    await terminal.shows(`1 hit (${hit}), 4 misses.`);
  });
});

describe('Minesweeper', () => {
  async function strike() {
    const terminal = play(walledField(1));
    terminal.type('b1\r');
    await terminal.shows(/:-O[^]*LIVE/);
    const before = orThrow(minesweeper.step(terminal.state, terminal.record().actions[0]));
    const { puzzle } = before.state.defusal;
    return [terminal, puzzle.live.map((lane) => minesweeper.traceWire(puzzle, lane).at(-1) + 1)];
  }

  it('draws wires that lead where the engine says, to be cut by key or by mouse', async () => {
    const [terminal, ends] = await strike();
    const rows = (await terminal.screen()).split('\n');
    const follow = (from) => {
      let y = from;
      let x = rows[y].indexOf('─');
      for (; rows[y][x] !== '['; x++) {
        if (!'╲╱'.includes(rows[y][x])) continue;
        y += rows[y][x] === '╲' ? 2 : -2;
        x += 2;
      }
      return Number(rows[y][x + 1]);
    };
    expect(rows.flatMap((row, y) => (row.includes('LIVE ▸') ? [follow(y)] : []))).toEqual(ends);
    terminal.type(String(ends[0]));
    await terminal.choose(`[${ends[1]}]`);
    await terminal.shows(/009.*:-\).*02\d[^]*0 defusal kits/);
    expect(terminal.written).not.toContain('\x07');
  });

  it('cuts no wire with a cell that was typed ahead', async () => {
    const [terminal] = await strike();
    vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => vi.restoreAllMocks());
    terminal.type('c3\r');
    await terminal.screen();
    await terminal.played(['reveal B1']);
  });

  it('rings the bell at a wrong wire', async () => {
    const [terminal, ends] = await strike();
    terminal.type(String([1, 2, 3].find((wire) => !ends.includes(wire))));
    await terminal.shows(/X-\([^]*wrong wire/);
    expect(terminal.written).toContain('\x07');
  });

  it('asks before the odds unrank a game', async () => {
    const terminal = play(setups.beginner);
    terminal.type(' %');
    await terminal.shows('will then be unranked');
    terminal.type('n');
    expect(await terminal.shows('q leave')).not.toContain('unranked');
    terminal.type('%y');
    await terminal.shows(/unranked[^]*Exact odds at/);
    expect(terminal.record().unranked).toBe('training');
  });
});

describe('undo', () => {
  it('asks before it unranks a game', async () => {
    const terminal = play(setups.sonar);
    terminal.type(`${shipCells(terminal.state)[0]}\ru`);
    await terminal.shows(/1\/20[^]*will then be unranked|will then be unranked[^]*1\/20/);
    terminal.type('y');
    await terminal.shows(/unranked[^]*0\/20/);
    await terminal.played([]);
  });

  it('takes back a loss, and leaves a cell in column U a cell', async () => {
    const terminal = play({ game: 'minesweeper', config: { ...setups.expert.config, kits: 0 } });
    terminal.type('a1\r');
    await terminal.played(['reveal A1']);
    const { layout } = orThrow(
      minesweeper.step(terminal.state, terminal.record().actions[0]),
    ).state;
    const row = layout.findIndex((line) => line[29]);
    terminal.type(`AD${row + 1}\r`);
    // The results would leave no room for the board, so they wait for Tab.
    await terminal.shows(/A B C.*A B C D\n[^]*You lose: you struck a bomb\. Play again\?/);
    terminal.type('\t');
    await terminal.shows('Seed screens');
    terminal.type('uu16f');
    await terminal.played(['reveal A1', 'flag U16']);
  });

  it('keeps the fleet as it was placed', async () => {
    const terminal = play({
      game: 'versus',
      config: { ...setups.classic.config, computer: 'easy', first: 0 },
    });
    const placed = await terminal.shows('Place your fleet');
    terminal.type('\r');
    await terminal.shows('Your turn');
    terminal.type('u');
    const board = (screen) => screen.split('\n').slice(1, -3);
    expect(board(await terminal.shows('Place your fleet'))).toEqual(board(placed));
  });
});

it('reviews a game from its last move, with the odds and their legend', async () => {
  const terminal = play(walledField());
  terminal.type('a1\ra2\rb1\rv');
  await terminal.shows(/move 3 of 3: needless risk[^]*B1 had a risk of 100%[^]*✓ safe/);
  terminal.type(keys.left);
  await terminal.shows('move 2 of 3');
  terminal.type('q');
  await terminal.shows('Play again?');
});

it('declines a shot at a cell that is ruled out', async () => {
  const terminal = play({
    game: 'battleship',
    config: { width: 5, height: 5, lineCounts: true, ships: [{ name: 'Boat', cells: [[0, 0]] }] },
  });
  terminal.type(shipCells(terminal.state)[0] === 'A1' ? 'b2\r' : 'a1\r');
  await terminal.shows('is ruled out');
  await terminal.played([]);
});

it('draws a sunk ship unlike a hit', async () => {
  const terminal = play({
    game: 'battleship',
    config: { ...setups.salvo.config, salvo: 1, rounds: null },
  });
  const [first, second] = terminal.state.target.fleet.map(({ cells }) => cells.map(cellName));
  terminal.type(`${first.join(' ')}\r${second[0]}\r`);
  const screen = await terminal.shows(`${second[0]}: hit.`);
  const board = screen
    .split('\n')
    .map((line) => line.slice(0, 53))
    .join('');
  expect([board.match(/▣/g).length, board.match(/●/g).length]).toEqual([first.length, 1]);
});

it("starts a duel's cursor in the opening", async () => {
  const terminal = play({
    game: 'duel',
    config: { ...setups.duel.config, computer: 'easy', first: 0 },
  });
  expect(await terminal.shows('Your turn')).toMatch(/\[[ 1-8]\]/);
});

it('shows the bombs of a cell with too few flags, and crosses out only an empty one', async () => {
  const layout = [[2, 0, 0, 1, 0]];
  const terminal = play({
    game: 'minesweeper',
    config: { width: 5, height: 1, mines: 3, maxPerCell: 2, kits: 0, layout },
  });
  terminal.type('b1\ra1fe1fd1\r');
  await terminal.shows(/✱2 +2 +· +✱ +✗/);
});

it('plays custom Battleship, and remembers its settings', async () => {
  const terminal = start();
  terminal.type(`${keys.right}${keys.right}${keys.up}${keys.up}\r`);
  await terminal.shows('Custom Battleship');
  terminal.type('\t7\t6\t\t9 2\r');
  await terminal.shows(/▸ Ship lengths[^]*from 1 to 7 long/);
  terminal.type('\x153,2\r');
  await terminal.shows(/F +G +Place your fleet[^]*■■■ +Ship 1[^]*■■ +Ship 2/);
  terminal.type('\r');
  await terminal.shows('Enemy waters');
  terminal.type('qyq\r');
  await terminal.shows(/Width +7[^]*Ship lengths +3,2/);
});

it('reports the hit that kept the turn, and marks the water around a sunk ship', async () => {
  const config = { ...setups['sea-battle'].config, computer: 'easy', first: 0 };
  const terminal = play({ game: 'versus', config });
  await terminal.shows('Press Enter when');
  terminal.type('\r');
  await terminal.shows('Your turn.');
  const [boat] = orThrow(placeFleet(config, 'screens')).at(-1).cells;
  terminal.type(`${cellName(boat)}\r`);
  await terminal.shows(/~[^]*Your turn. You fired at \w+: hit. Sunk: Boat 4/);
});

it('lets a fleet be laid out by hand', async () => {
  const terminal = play({
    game: 'versus',
    config: {
      ...setups.classic.config,
      computer: 'easy',
      ships: setups.classic.config.ships.slice(0, 1),
      deployed: 1,
    },
  });
  terminal.type('\tj10\r');
  await terminal.shows('Press Enter when');
  terminal.type('r');
  await terminal.shows('Moving the Carrier');
  terminal.type('b2\r\r');
  await terminal.shows('Your fleet');
  const { fleet } = terminal.record().actions.find(({ player }) => player === 0);
  expect(['B2 C2 D2 E2 F2', 'B2 B3 B4 B5 B6']).toContain(fleet[0].cells.map(cellName).join(' '));
});

describe('the end of a game', () => {
  it('lists names of any script in line, with the rank, the seed and another game', async () => {
    const file = scratchFile();
    let terminal;
    for (const name of ["Zoë O'Hara", '名前'.repeat(12), '100%s ^r']) {
      terminal = play(setups.sonar, { name, openScores: () => openLeaderboard(file) });
      terminal.type(`${shipCells(terminal.state).join('\r')}\r`);
      await terminal.shows('This game ranks 1 of');
    }
    await terminal.shows(
      /You win[^]*Hits 20[^]*▸ 1 +100%s \^r[^]*2 +名前[^]*3 +Zoë O'Hara[^]*Seed screens/,
    );
    const { x, y } = await terminal.find('20 points');
    expect([1, 2].map((row) => terminal.cell({ x, y: y + row }).getChars())).toEqual(['2', '2']);
    terminal.type('y');
    await terminal.shows('0/20');
  });

  it('says why there are no scores, and lets the game be played', async () => {
    const openScores = () => Promise.reject(new Error('scores.db is damaged.'));
    const terminal = play(setups.sonar, { openScores, name: undefined });
    await terminal.shows('scores.db is damaged.');
    terminal.type(`${shipCells(terminal.state).join('\r')}\r`);
    await terminal.shows(/You win[^]*scores.db is damaged/);
  });

  it('keeps the score of a player who quits at once', async () => {
    const file = scratchFile();
    const terminal = play(setups.sonar, { openScores: () => openLeaderboard(file) });
    terminal.type(`${shipCells(terminal.state).join('\r')}\rq`);
    await terminal.finished;
    const scores = await openLeaderboard(file);
    expect((await scores.board('sonar')).entries).toMatchObject([{ name: 'Ada', score: 20 }]);
    await scores.close();
  });
});

it('restores the terminal when a screen throws', async () => {
  const terminal = new VirtualTerminal();
  const advisor = { ...hasty, odds: () => Promise.reject(new Error('A bug.')) };
  const game = { match: orThrow(startMatch(walledField(), 'screens')) };
  const run = runPages(terminal, {
    kind: 'local',
    advisor,
    name: 'Ada',
    game,
    openScores: () => Promise.reject(new Error('None.')),
  });
  terminal.type('%');
  await expect(run).rejects.toThrow('A bug.');
  await terminal.screen();
  expect(terminal.emulator.buffer.active.type).toBe('normal');
});

it('survives any keys, clicks and window sizes', async () => {
  const key = fc.constantFrom(...'\r\r\r\t     fhjklprsuvyy%!?+/ab19名', ...Object.values(keys));
  // No click reaches the keys at the foot, one of which would leave the game.
  const click = fc.tuple(fc.constantFrom(0, 0, 1, 2, 64, 65), fc.nat(80), fc.nat(17));
  const resize = fc.record({
    columns: fc.integer({ min: 60, max: 110 }),
    rows: fc.integer({ min: 19, max: 40 }),
  });
  const deed = fc.oneof({ arbitrary: key, weight: 12 }, { arbitrary: click, weight: 6 }, resize);
  const evenOdds = {
    ...hasty,
    hint: async () => succeed({ cells: [{ row: 0, column: 0 }], sentence: '' }),
  };
  evenOdds.odds = async () => succeed({ exact: false, cells: Array(16).fill(Array(30).fill(0.5)) });

  for (const [index, preset] of presetNames.entries()) {
    const { game, config } = setups[preset];
    const against = ['duel', 'versus'].includes(game) && { computer: 'easy' };
    const terminal = play({ game, config: { ...config, ...against } }, { advisor: evenOdds });
    for (const next of fc.sample(deed, { numRuns: 150, seed: index })) {
      if (typeof next === 'string') terminal.type(next);
      else if (Array.isArray(next)) terminal.click({ x: next[1], y: next[2] }, next[0]);
      else terminal.resize(next.columns, next.rows);
      await new Promise(setImmediate);
    }
    terminal.resize(80, 24);
    await terminal.shows(`GRIDOPS  `);
    expect(terminal.written).not.toMatch(/undefined|NaN|null/);
    await terminal.leave();
  }
});

it('says that the computer cannot move, and asks it again on Enter', async () => {
  const botTurn = vi.fn(hasty.botTurn).mockResolvedValueOnce(fail('not-now', 'No worker.'));
  const config = { ...setups.duel.config, computer: 'easy', first: 1 };
  const terminal = play({ game: 'duel', config }, { advisor: { ...hasty, botTurn } });
  expect(await terminal.shows('The computer cannot move. No worker.')).toContain('try again');
  terminal.type('\r');
  await terminal.shows('Your turn');
});
