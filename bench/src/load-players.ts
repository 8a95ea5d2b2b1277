import { setTimeout as wait } from 'node:timers/promises';
import {
  failed,
  orThrow,
  sameCell,
  setups,
  type AnyView,
  type Cell,
  type Grid,
  type Move,
} from '@gridops/engine';
import { Client, type Notice, type Offer, type RemoteGame } from '@gridops/table';
import { WebSocket } from 'ws';

/** A client on a real WebSocket. The port is asked for at each dial, since a restart changes it. */
export function socketClient(
  port: () => number,
  cookie: string,
  localAddress = '127.0.0.1',
): Client {
  return new Client((listener) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port()}/api/socket`, {
      headers: { cookie },
      localAddress,
    });
    socket.on('message', (frame: Buffer) =>
      listener.notice(JSON.parse(frame.toString()) as Notice),
    );
    socket.on('close', () => listener.closed());
    socket.on('error', () => undefined);
    return {
      send: (request) => socket.send(JSON.stringify(request)),
      close: () => socket.terminate(),
    };
  });
}

function anyCell<T>(grid: Grid<T>, fits: (square: T, cell: Cell) => boolean): Cell | undefined {
  const width = grid[0].length;
  const size = width * grid.length;
  const start = Math.floor(Math.random() * size);
  for (let step = 0; step < size; step++) {
    const index = (start + step) % size;
    const cell = { row: Math.floor(index / width), column: index % width };
    if (fits(grid[cell.row][cell.column], cell)) return cell;
  }
  return undefined;
}

/** A legal move that costs no thought. Mostly flags in Minesweeper, or a game would last five moves. */
function carelessMove(view: AnyView): Move | undefined {
  if (view.game === 'minesweeper' || view.game === 'duel') {
    if (view.status === 'defusing') return { type: 'resign' };
    const board = view.game === 'duel' ? view.sides[Number(view.viewer)].board : view.board;
    const mayReveal = view.game !== 'duel' || view.turn === view.viewer;
    const cell = anyCell(board, ({ kind }) => kind === 'covered');
    return cell
      ? { type: mayReveal && Math.random() < 0.2 ? 'reveal' : 'flag', cell }
      : { type: 'resign' };
  }
  if (view.game === 'solitaire') {
    const cell = anyCell(view.squares, ({ mark }) => mark === 'unknown');
    return cell ? { type: 'mark', cells: [cell], mark: 'water' } : { type: 'resign' };
  }
  if (view.game === 'versus' && !view.waitingFor.some((player) => player === view.viewer))
    return undefined;
  if (view.status === 'placing') return { type: 'place' };
  const { marks, aimed } = view.game === 'versus' ? view.targets[Number(view.viewer)] : view.target;
  const cell = anyCell(
    marks,
    (mark, at) => mark === 'unknown' && !aimed.some((shot) => sameCell(shot, at)),
  );
  return cell && { type: 'fire', cell };
}

/** Players who play one game after another, as a script steers and watches them. */
export interface Crowd {
  /** Each player's moves a second. At 0 they resign and leave. */
  rate: number;
  /** Told of every answer to a move: how long it took, and the code of a refusal. */
  answered(game: RemoteGame, move: Move, milliseconds: number, refusal: string | null): void;
  finished(game: RemoteGame): void;
}

async function playSeat(game: RemoteGame, crowd: Crowd): Promise<void> {
  let due = performance.now() + game.startsIn();
  while (!game.snapshot().view.over) {
    // A slow answer does not slow the pace, or the load would ease just as the server gave way.
    due += crowd.rate === 0 ? 0 : (500 + 1000 * Math.random()) / crowd.rate;
    await wait(Math.max(due - performance.now(), 0));
    const { view } = game.snapshot();
    const move: Move | undefined = crowd.rate === 0 ? { type: 'resign' } : carelessMove(view);
    if (view.over || !move || (game.room().countdown && move.type !== 'resign')) continue;
    const sent = performance.now();
    const answer = await game.send(move);
    crowd.answered(game, move, performance.now() - sent, failed(answer) ? answer.left.code : null);
  }
}

/** Plays games with one client, or between two, until the crowd goes home. */
async function playGames(clients: readonly Client[], offer: Offer, crowd: Crowd): Promise<void> {
  await wait(Math.random() * 500);
  while (crowd.rate > 0) {
    const id = await clients[0].create(offer);
    if (failed(id)) {
      await wait(100);
      continue;
    }
    // The host opens it first, since no game starts while they are away.
    const games = [orThrow(await clients[0].open(id.right))];
    for (const guest of clients.slice(1)) {
      await guest.join(id.right);
      games.push(orThrow(await guest.open(id.right)));
    }
    await Promise.all(games.map((game) => playSeat(game, crowd)));
    crowd.finished(games[0]);
    for (const game of games) game.close();
  }
}

/** Sits the clients down to the offers in turn: alone, or in pairs where the game needs two people. */
export function playAll(
  clients: readonly Client[],
  offers: readonly Offer[],
  crowd: Crowd,
): Promise<unknown> {
  const tables: Promise<void>[] = [];
  for (const unseated = [...clients]; unseated.length > 0;) {
    const offer = offers[tables.length % offers.length];
    const forTwo = ['duel', 'versus'].includes(setups[offer.preset].game) && !offer.computer;
    const sitters = unseated.splice(0, forTwo ? 2 : 1);
    tables.push(
      playGames(sitters, forTwo && sitters.length === 1 ? { preset: 'salvo' } : offer, crowd),
    );
  }
  return Promise.all(tables);
}
