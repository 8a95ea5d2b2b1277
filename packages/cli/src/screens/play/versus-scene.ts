import { opponentOf, type battleship, type Pair, type Player } from '@gridops/engine';
import { plural, roundReport, sidesOf } from '@gridops/table';
import type { Binding, Status } from '../screen';
import { centred, type Area, type Canvas, type Line } from '../terminal/canvas';
import { clip } from '../terminal/text';
import { theme } from '../theme';
import type { Aim } from './aim';
import { Board } from './board';
import { shipRows, shipStrip } from './fleet-list';
import { aimedShots, Gunnery, roundLine, seaPicture } from './gunnery';
import type { Play, Scene } from './scene';
import { halvesOf, seatLabel, turnStatus } from './sides';

/** Battleship for two, from either seat or as a spectator. */
export class VersusScene implements Scene {
  readonly aim: Aim;
  readonly begun = true;
  readonly #play: Play<battleship.VersusView>;
  readonly #players: Pair<Player>;
  readonly #gunnery: Gunnery;
  readonly #board: Board;

  constructor(play: Play<battleship.VersusView>) {
    const { viewer, config } = play.view;
    this.#play = play;
    this.#players = sidesOf(viewer);
    const [own] = this.#players;
    this.#gunnery = new Gunnery(play, config, () => play.view.targets[own]);
    this.aim = this.#gunnery.aim;
    this.#board = new Board(config, this.aim, { counted: config.lineCounts });
  }

  get aiming(): boolean {
    return this.#play.active;
  }

  bindings(): Binding[] {
    return this.#gunnery.bindings();
  }

  status(): Status {
    const { view, seats } = this.#play;
    const { turn, viewer, targets, waitingFor } = view;
    if (turn === null) {
      const names = waitingFor.map((player) => seats[player].name).join(' and ');
      return { text: `Waiting for ${names} to place a fleet.`, style: theme.quiet };
    }
    const { salvo, aimed } = targets[turn];
    const last = targets[opponentOf(turn)].rounds.at(-1);
    if (turn === viewer && salvo > 1 && (aimed.length > 0 || !last)) {
      return turnStatus(view, seats, `Aim: ${aimedShots(targets[turn])}`);
    }
    const gunner = opponentOf(turn) === viewer ? 'You' : 'They';
    const who = viewer === 'spectator' ? seats[opponentOf(turn)].name : gunner;
    return turnStatus(
      view,
      seats,
      last ? `${who} fired${last.shots.length > 1 ? ':' : ' at'} ${roundReport(last)}` : '',
    );
  }

  /** What goes under a board: the ships on it, and its latest round. */
  #footnotes(player: Player, width: number, rows: number): Line[] {
    const { ships, targets } = this.#play.view;
    const { tally, rounds } = targets[player];
    const last = rounds.at(-1);
    const report = last ? roundLine(last, width) : '';
    return rows > ships.length + 1
      ? [report, '', ...shipRows(ships, tally.sunk, width)]
      : [report, shipStrip(ships, tally.sunk)];
  }

  /** What goes over the board that a player fires at. */
  #caption(player: Player): [title: string, score: string] {
    const { view, seats } = this.#play;
    const { points, tally } = view.targets[player];
    const score =
      view.config.scoreBy === 'points' ? plural(points, 'point') : plural(tally.shots, 'shot');
    if (view.viewer === 'spectator') return [`${seatLabel(view, seats, player)}'s shots`, score];
    const turn = view.turn === player ? '▸ ' : '';
    return player === view.viewer
      ? [`${turn}Enemy fleet`, `you: ${score}`]
      : [`${turn}Your fleet`, `they: ${score}`];
  }

  #drawSide(canvas: Canvas, half: Area, player: Player): void {
    const { view } = this.#play;
    const target = view.targets[player];
    const fit = this.#board.fit({ width: half.width, height: half.height - 3 });
    const width = Math.max(fit.width - fit.left - 1, 24);
    const notes = this.#footnotes(player, width, half.height - fit.height - 1);
    const { x, y } = centred(half, {
      width: fit.left + width + 1,
      height: 1 + fit.height + notes.length,
    });

    const [caption, score] = this.#caption(player);
    const label = clip(caption, width - score.length - 1);
    canvas.write(x + fit.left, y, label, view.turn === player ? theme.key : theme.strong);
    canvas.write(x + fit.left + width - score.length, y, score, theme.quiet);
    const picture = player === view.viewer ? this.#gunnery.picture() : seaPicture(target);
    this.#board.draw(canvas, { x, y: y + 1 }, fit, picture);
    notes.forEach((line, row) => canvas.write(x + fit.left, y + 1 + fit.height + row, line));
  }

  draw(canvas: Canvas, area: Area): void {
    halvesOf(area).forEach((half, index) => this.#drawSide(canvas, half, this.#players[index]));
  }
}
