import { cellName, minesweeper, orThrow } from '@gridops/engine';
import { expect, it } from 'vitest';
import { Site, type SshPane } from './ssh-client';

// These players know only what is on the screens, as people looking over a shoulder would.

const [ship, hit, sunk, miss, covered] = ['■', '●', '▣', '×', '·'];
const myTurn = 'Your turn';
const anyTurn = /Your turn|to move/;
const ended = /Seed\s+([\w-]{12,})/;

/** The boards on a screen, from left to right, as rows of symbols. */
function boardsOn(screen: string, side: number): string[][][] {
  const lines = screen.split('\n');
  const top = lines.findIndex((line) => /A +B +C +D/.test(line));
  return Array.from(lines[top]?.matchAll(/(A +)B +C +D/g) ?? [], ({ index, 1: step }) =>
    lines
      .slice(top + 1, top + 1 + side)
      .map((line) =>
        Array.from({ length: side }, (_, column) => line[index + column * step.length] ?? ' '),
      ),
  );
}

const cellsOf = (board: string[][], symbol: string): string[] =>
  board.flatMap((symbols, row) =>
    symbols.flatMap((shown, column) => (shown === symbol ? [cellName({ row, column })] : [])),
  );

/** The boards of a game in play. Whose turn it is stands below them, and so arrives after them. */
async function boardsInPlay(pane: SshPane, side: number): Promise<string[][][]> {
  return boardsOn(await pane.waitFor(anyTurn), side);
}

async function pickFromLobby(pane: SshPane, row: string): Promise<void> {
  pane.click(await pane.find('Lobby'));
  await pane.waitFor(/Waiting for an opponent[^]*p play the computer/);
  pane.click(await pane.find(row));
}

/** Ada offers a game from the menu, and Bo joins it. */
async function sitDown(site: Site, game: string, settings: string[] = []): Promise<SshPane[]> {
  const [ada, bo] = await Promise.all([site.register('Ada'), site.register('Bo')]);
  ada.click(await ada.find(game));
  await ada.waitFor('Another player');
  ada.press(...settings, 'Enter');
  await ada.waitFor('Waiting for an opponent');
  await pickFromLobby(bo, 'Ada');
  return [ada, bo];
}

/** Accepts the fleets on offer. Ada's shots will be all of Bo's ships, and Bo's all of Ada's water. */
async function deploy(players: SshPane[], side: number): Promise<string[][]> {
  for (const player of players) {
    await player.waitFor('Enter ready');
    player.press('Enter');
  }
  const [adas, bos] = await Promise.all(
    players.map(async (player) => (await boardsInPlay(player, side))[1]),
  );
  return [[...cellsOf(bos, ship), ...cellsOf(bos, covered)], cellsOf(adas, covered)];
}

/** Waits for whoever is to move, and types their cells. Returns whether the game goes on. */
async function takeTurn(
  players: SshPane[],
  choose: (seat: number) => string[] | Promise<string[]>,
): Promise<boolean> {
  let seat = -1;
  const screen = await players[0].waitFor((shown) => {
    seat = players.findIndex((player) => player.screen().includes(myTurn));
    return seat >= 0 || ended.test(shown);
  });
  if (ended.test(screen)) return false;
  players[seat].type((await choose(seat)).map((cell) => `/${cell}\r`).join(''));
  // That "Your turn" has gone proves nothing, since a cell that is being typed takes its place.
  await players[seat].waitFor((shown) => shown.includes('to move') || ended.test(shown));
  return true;
}

/** Plays to the end, and gives what the spectator saw before each move. Nor may the seed come early. */
async function playOut(
  players: SshPane[],
  spectator: SshPane,
  choose: Parameters<typeof takeTurn>[1],
) {
  let received = '';
  const screens: string[] = [];
  const chooseWatched = (seat: number) => {
    received = spectator.received();
    screens.push(spectator.screen());
    return choose(seat);
  };
  while (await takeTurn(players, chooseWatched));
  const [, seed] = ended.exec(await spectator.waitFor(ended));
  await expect.poll(() => spectator.received()).toContain(seed);
  expect(received).not.toContain(seed);
  return screens;
}

async function watch(site: Site): Promise<SshPane> {
  const spectator = site.connect(null);
  await pickFromLobby(spectator, 'Bo');
  await spectator.waitFor('to move');
  return spectator;
}

it.each([
  ['Classic', 10, 1],
  ['Salvo Versus', 16, 5],
])('plays %s to the end, and shows a spectator no ship until then', async (game, side, salvo) => {
  const site = await Site.open();
  const players = await sitDown(site, game);
  const shots = await deploy(players, side);
  const spectator = await watch(site);

  const screens = await playOut(players, spectator, (seat) => shots[seat].splice(0, salvo));
  await players[0].waitFor(/You win[^]*Ada: 1W 0L/);
  await players[1].waitFor('You lose');
  await spectator.waitFor('Ada wins');

  const symbolsOn = (screen: string) => boardsOn(screen, side).flat(2);
  expect(new Set(screens.flatMap(symbolsOn))).toEqual(new Set([covered, hit, sunk, miss]));
  spectator.press('Tab');
  await spectator.waitFor((screen) => symbolsOn(screen).includes(ship));
});

it('plays a duel to the end, and shows a spectator no cell until then', async () => {
  const site = await Site.open();
  const toBeginner = ['Down', 'Left'];
  const players = await sitDown(site, 'Duel', toBeginner);
  const spectator = await watch(site);

  const screens = await playOut(players, spectator, async (seat) => {
    const boards = await boardsInPlay(players[seat], 9);
    expect(boards).toHaveLength(1);
    const rows = boards[0].map((row) =>
      row.map((shown) => (shown === covered ? null : Number(shown))),
    );
    return [cellName(orThrow(minesweeper.suggest({ mines: 10, rows })).cells[0])];
  });
  await spectator.waitFor(/cleared (the board|it)/);

  expect(screens.flatMap((screen) => boardsOn(screen, 9))).toEqual([]);
  spectator.press('Tab');
  await spectator.waitFor((screen) => boardsOn(screen, 9).length === 2);
});

it('resumes a game after a dropped link, and after a killed server', async () => {
  const site = await Site.open();
  const players = await sitDown(site, 'Classic');
  const shots = await deploy(players, 10);
  const fire = () => takeTurn(players, (seat) => shots[seat].splice(0, 1));

  /** Plays until Bo has missed so many times and is to move again, and gives the boards. */
  const playOn = async (misses: number) => {
    const progress = async () => cellsOf((await boardsInPlay(players[1], 10))[0], miss).length;
    while ((await progress()) < misses) await fire();
    await fire();
    await players[1].waitFor(myTurn);
    return Promise.all(players.map((player) => boardsInPlay(player, 10)));
  };
  const comeBack = async (seat: number, boards: string[][][]) => {
    players[seat] = site.connect(site.key(['Ada', 'Bo'][seat]));
    await players[seat].waitFor('is still going');
    players[seat].press('y');
    await players[seat].waitFor('Enemy waters');
    expect(await boardsInPlay(players[seat], 10)).toEqual(boards);
  };

  const beforeDrop = await playOn(2);
  site.hangUp(players[1]);
  await players[0].waitFor('Bo is away');
  await comeBack(1, beforeDrop[1]);

  const beforeKill = await playOn(4);
  await site.server.stop('SIGKILL');
  await site.start();
  await Promise.all([comeBack(0, beforeKill[0]), comeBack(1, beforeKill[1])]);

  while (await fire());
  await players[0].waitFor('17 hits in 17 shots');
});
