import { opponentOf, type battleship, type Pair, type Player } from '@gridops/engine';
import { firesAgain, plural, roundReport, nearAndFar } from '@gridops/table';
import type { Binding, Status } from '../../ui/screen';
import { centred, type Area, type Canvas, type Line } from '../../tty/canvas';
import { clip } from '../../tty/text';
import { theme } from '../../ui/theme';
import type { Cursor } from '../../board/cursor';
import { Board } from '../../board/board';
import { shipRows, shipStrip } from './fleet-list';
import { aimedShots, ShipControls, roundLine, targetPicture } from './controls';
import type { GameHandle, GamePane } from '../definition';
import { halvesOf, turnStatus } from '../two-sides';

/** Battleship for two, from either seat or as a spectator. */
export class VersusPane implements GamePane {
  readonly cursor: Cursor;
  readonly begun = true;
  readonly #game: GameHandle<battleship.VersusView>;
  readonly #players: Pair<Player>;
  readonly #controls: ShipControls;
  readonly board: Board;

  constructor(game: GameHandle<battleship.VersusView>) {
    const { viewer, config } = game.view;
    this.#game = game;
    this.#players = nearAndFar(viewer);
    const [own] = this.#players;
    this.#controls = new ShipControls(game, config, () => game.view.targets[own]);
    this.cursor = this.#controls.cursor;
    this.board = new Board(this.cursor, { counted: config.lineCounts });
  }

  readonly bindings = (): Binding[] => this.#controls.bindings();

  status(): Status {
    const { view, seats } = this.#game;
    const { turn, viewer, targets, waitingFor } = view;
    if (turn === null) {
      const names = waitingFor.map((player) => seats[player].name).join(' and ');
      return { text: `Waiting for ${names} to place a fleet.`, style: theme.quiet };
    }
    const { salvo, aimed } = targets[turn];
    const again = firesAgain(view);
    const firer = again ? turn : opponentOf(turn);
    const last = targets[firer].rounds.at(-1);
    if (turn === viewer && salvo > 1 && (aimed.length > 0 || !last)) {
      return turnStatus(view, seats, `Aim: ${aimedShots(targets[turn])}`);
    }
    const shooter = firer === viewer ? 'You' : 'They';
    const who = viewer === 'spectator' ? seats[firer].name : shooter;
    return turnStatus(
      view,
      seats,
      last ? `${who} fired${last.shots.length > 1 ? ':' : ' at'} ${roundReport(last)}` : '',
    );
  }

  /** What goes under a board: the ships on it, and its latest round. */
  #footnotes(player: Player, width: number, rows: number): Line[] {
    const { ships, targets } = this.#game.view;
    const { tally, rounds } = targets[player];
    const last = rounds.at(-1);
    const report = last ? roundLine(last, width) : '';
    return rows > ships.length + 1
      ? [report, '', ...shipRows(ships, tally.sunk, width)]
      : [report, shipStrip(ships, tally.sunk)];
  }

  /** What goes over the board that a player fires at. */
  #caption(player: Player): [title: string, score: string] {
    const { view, seats } = this.#game;
    const { points, tally } = view.targets[player];
    const score =
      view.config.scoreBy === 'points' ? plural(points, 'point') : plural(tally.shots, 'shot');
    const turn = view.turn === player ? '▸ ' : '';
    if (view.viewer === 'spectator') {
      const { name } = seats[opponentOf(player)];
      return [`${turn}${name}'s fleet`, `foe: ${score}`];
    }
    return player === view.viewer
      ? [`${turn}Enemy fleet`, `you: ${score}`]
      : [`${turn}Your fleet`, `they: ${score}`];
  }

  #drawSide(canvas: Canvas, half: Area, player: Player): void {
    const { view } = this.#game;
    const target = view.targets[player];
    const fit = this.board.fit({ width: half.width, height: half.height - 3 });
    const width = Math.max(fit.width - fit.left - 1, 28);
    const notes = this.#footnotes(player, width, half.height - fit.height - 1);
    const { x, y } = centred(half, {
      width: fit.left + width + 1,
      height: 1 + fit.height + notes.length,
    });

    const [caption, score] = this.#caption(player);
    const label = clip(caption, width - score.length - 1);
    canvas.write(x + fit.left, y, label, view.turn === player ? theme.key : theme.strong);
    canvas.write(x + fit.left + width - score.length, y, score, theme.quiet);
    const picture =
      player === view.viewer
        ? this.#controls.picture(view.ships)
        : targetPicture(target, view.ships);
    this.board.draw(canvas, { x, y: y + 1 }, fit, picture);
    canvas.writeLines(x + fit.left, y + 1 + fit.height, notes);
  }

  draw(canvas: Canvas, area: Area): void {
    halvesOf(area).forEach((half, index) => this.#drawSide(canvas, half, this.#players[index]));
  }
}
