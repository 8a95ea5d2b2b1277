import {
  cellName,
  elapsed,
  timeLeft,
  type AnyView,
  type battleship,
  type minesweeper,
} from '@gridops/engine';
import { endWords, formatClock, type Seat } from '@gridops/table';
import { paint } from './colour';
import { sideBySide, wrap } from './grid';
import { drawMinefield } from './minefield';
import { drawWaters } from './waters';
import { drawWires } from './wires';

/** A view with the names of its players. It is always drawn for player 0. */
export interface Scene {
  readonly view: AnyView;
  readonly seats: readonly Seat[];
}

type Gauge = readonly [label: string, value: string | number] | false;

function gauges(...all: readonly Gauge[]): string[] {
  const shown = all.filter((gauge) => gauge !== false);
  const line = shown.map(([label, value]) => `${label}: ${paint('bold', String(value))}`);
  return line.length > 0 ? [line.join('   ')] : [];
}

function drawMinesweeper(view: minesweeper.View, now: number): string[] {
  const { board, config, defusal, start, status } = view;
  if (defusal) return drawWires(defusal);
  const marked = status === 'ready' && start ? start : undefined;
  return [
    ...drawMinefield(board, config, marked),
    ...gauges(
      ['Bombs left', view.minesLeft],
      config.kits > 0 && ['Kits', view.kits],
      !view.over && ['Time', `${Math.floor(elapsed(view.timer, now) / 1000)} s`],
      marked !== undefined && ['Start at', cellName(marked)],
    ),
  ];
}

function drawDuel(view: minesweeper.DuelView, names: readonly string[], now: number): string[] {
  const [own, other] = ([0, 1] as const).map((player) => {
    const { visible, board, percent } = view.sides[player];
    const clock = view.over ? view.clock.remaining[player] : timeLeft(view.clock, player, now);
    const heading = `${names[player]}: ${formatClock(clock)}, ${percent}% cleared`;
    return [heading, ...(visible ? drawMinefield(board, view.config.board) : [])];
  });
  if (view.over) return sideBySide(own, other);
  return [...other, ...own, ...gauges(['Bombs left', view.sides[0].minesLeft])];
}

function salvoGauge({ aimed, salvo }: battleship.TargetView): Gauge {
  const cells = aimed.length > 0 ? ` (${aimed.map(cellName).join(' ')})` : '';
  return salvo > 1 && ['Aimed', `${aimed.length} of ${salvo}${cells}`];
}

function afloat(ships: readonly battleship.Ship[], { tally }: battleship.TargetView): string {
  return ships
    .filter(({ name }) => !tally.sunk.includes(name))
    .map(({ name, cells }) => `${name} (${cells.length})`)
    .join(', ');
}

function drawSoloWaters(view: battleship.SoloView): string[] {
  const { config, target, guesses, missStreak } = view;
  const board = drawWaters(config, target);
  if (view.over) return board;
  const listed = config.deployed < config.ships.length ? 'May be afloat' : 'Afloat';
  return [
    ...board,
    ...(config.announceSunk ? wrap(`${listed}: ${afloat(config.ships, target)}`) : []),
    ...gauges(
      config.rounds !== null && ['Round', `${target.rounds.length + 1} of ${config.rounds}`],
      ['Score', target.points],
      ['Hits', target.tally.hits],
      guesses !== null && [
        config.guesses === 'banked' ? 'Banked guesses' : 'Guesses left',
        guesses,
      ],
      config.missStreak !== null && ['Misses in a row', `${missStreak} of ${config.missStreak}`],
      salvoGauge(target),
    ),
  ];
}

function drawVersus(view: battleship.VersusView, names: readonly string[]): string[] {
  const { config, targets } = view;
  const boards = sideBySide(
    [names[1], ...drawWaters(config, targets[0])],
    [names[0], ...drawWaters(config, targets[1])],
  );
  if (view.over) return boards;
  return [
    ...boards,
    ...wrap(`To sink: ${afloat(view.ships, targets[0])}`),
    ...gauges(
      ['Shots', targets[0].tally.shots],
      config.scoreBy === 'points' && ['Points', `${targets[0].points} to ${targets[1].points}`],
      salvoGauge(targets[0]),
    ),
  ];
}

/** The boards of any game with their counts, at the game's time `now`. */
export function drawScene({ view, seats }: Scene, now: number): string[] {
  const names = seats.map(({ name }) => name);
  switch (view.game) {
    case 'minesweeper':
      return drawMinesweeper(view, now);
    case 'duel':
      return drawDuel(view, names, now);
    case 'battleship':
      return drawSoloWaters(view);
    case 'versus':
      return drawVersus(view, names);
  }
}

/** How a game ended, and its tally. There are no lines while it goes on. */
export function drawEnding(scene: Scene): string[] {
  const words = endWords(scene);
  if (!words) return [];
  const colour = scene.view.status === 'won' ? 'green' : 'red';
  const tally = words.figures.map(([label, value]) => gauges([label, value])).flat();
  return [
    `${paint([colour, 'bold'], `${words.headline}.`)} ${words.detail}`,
    ...(scene.seats.length > 1 ? tally : gauges(...words.figures)),
  ];
}
