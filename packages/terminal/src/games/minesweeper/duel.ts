import {
  timeLeft,
  type Cell,
  type Grid,
  type minesweeper,
  type Pair,
  type Player,
} from '@gridops/engine';
import { formatClock, lowTime, nearAndFar } from '@gridops/table';
import { drawBox } from '../../ui/frame';
import type { Binding, Status } from '../../ui/screen';
import { centred, type Area, type Canvas, type Line } from '../../tty/canvas';
import type { Style } from '../../tty/style';
import { clip } from '../../tty/text';
import { theme } from '../../ui/theme';
import { largeText } from '../../ui/large-text';
import type { Cursor } from '../../board/cursor';
import { Board } from '../../board/board';
import { squareFace } from './faces';
import { MineControls } from './controls';
import type { GameHandle, GamePane } from '../definition';
import { halvesOf, seatLabel, turnStatus } from '../two-sides';

const card = { width: 27, height: 8 };

function progress(percent: number, width: number): Line {
  const length = width - 5;
  const done = Math.round((length * percent) / 100);
  const figure = `${percent}%`.padStart(5);
  return [['━'.repeat(done), { ink: 'green' }], ['·'.repeat(length - done), theme.faint], figure];
}

/** The open cell nearest to the middle of all that are open. */
function middleOfOpening(board: Grid<minesweeper.Square>): Cell | undefined {
  const open = board.flatMap((squares, row) =>
    squares.flatMap(({ kind }, column) => (kind === 'clue' ? [{ row, column }] : [])),
  );
  const mean = (axis: keyof Cell): number =>
    open.reduce((sum, cell) => sum + cell[axis], 0) / open.length;
  const [row, column] = [mean('row'), mean('column')];
  const distance = (cell: Cell): number => Math.hypot(cell.row - row, cell.column - column);
  return open.sort((a, b) => distance(a) - distance(b)).at(0);
}

/** The Minesweeper duel, from either seat or as a spectator. */
export class DuelPane implements GamePane {
  readonly cursor: Cursor;
  readonly begun = true;
  readonly #game: GameHandle<minesweeper.DuelView>;
  readonly #players: Pair<Player>;
  readonly #controls: MineControls;
  readonly board: Board;

  constructor(game: GameHandle<minesweeper.DuelView>) {
    const { viewer, config } = game.view;
    this.#game = game;
    this.#players = nearAndFar(viewer);

    this.#controls = new MineControls(game, config.board);
    this.cursor = this.#controls.cursor;
    this.cursor.moveTo(
      middleOfOpening(game.view.sides[this.#players[0]].board) ?? this.cursor.cell,
    );
    this.board = new Board(this.cursor);
  }

  readonly bindings = (): Binding[] => this.#controls.bindings();

  status(): Status | null {
    const { view, seats } = this.#game;
    if (view.turn === null) return null;
    const hurried = view.turn === view.viewer && this.#timeOf(view.turn) < lowTime;
    if (hurried) return { text: 'Your turn. Your time is running out!', style: theme.bad };
    if (view.viewer === 'spectator')
      return turnStatus(view, seats, 'The boards are shown at the end.');
    const bombs = `Bombs left: ${view.sides[view.viewer].minesLeft}.`;
    return turnStatus(view, seats, view.turn === view.viewer ? bombs : `Flags are free. ${bombs}`);
  }

  #timeOf(player: Player): number {
    return timeLeft(this.#game.view.clock, player, this.#game.now());
  }

  /** A clock's reading, with a request to be drawn again when that changes. */
  #readClock(canvas: Canvas, player: Player): { text: string; style: Style } {
    const left = this.#timeOf(player);
    const running = this.#game.view.clock.running === player;
    if (running && left > 0) canvas.redrawIn((left % (left < lowTime ? 100 : 1000)) + 1);
    const style = left < lowTime ? theme.bad : running ? theme.key : theme.quiet;
    return { text: formatClock(left), style };
  }

  /** Two rows: the name and clock, and the progress. */
  #drawStrip(canvas: Canvas, { x, y, width }: Area, player: Player): void {
    const { view, seats } = this.#game;
    const { text, style } = this.#readClock(canvas, player);
    const name = clip(seatLabel(view, seats, player), width - text.length - 1);
    canvas.write(x, y, name, view.turn === player ? theme.key : theme.strong);
    canvas.write(x + width - text.length, y, text, style);
    canvas.write(x, y + 1, progress(view.sides[player].percent, width));
  }

  #drawCard(canvas: Canvas, area: Area, player: Player): void {
    const inside = drawBox(canvas, area);
    const { text, style } = this.#readClock(canvas, player);
    const large = canvas.unicode && text.length <= 6;
    this.#drawStrip(canvas, { ...inside, y: inside.y + (large ? 0 : 2) }, player);
    if (!large) return;
    largeText(text).forEach((line, row) => canvas.centre(inside, inside.y + 2 + row, line, style));
  }

  /** The strips of both players above their boards, as far as those may be seen. */
  #drawBothBoards(canvas: Canvas, area: Area): void {
    const halves = halvesOf(area);
    for (const [index, half] of halves.entries()) {
      const player = this.#players[index];
      const fit = this.board.fit({ width: half.width, height: half.height - 2 });
      const { x, y } = centred(half, { width: fit.width, height: fit.height + 2 });
      const squares = this.#game.view.sides[player].board;
      this.#drawStrip(
        canvas,
        { x: x + 1, y, width: Math.max(fit.width - 2, 24), height: 2 },
        player,
      );
      this.board.draw(canvas, { x, y: y + 2 }, fit, {
        cursor: false,
        face: (cell) => squareFace(squares[cell.row][cell.column], cell),
      });
    }
  }

  draw(canvas: Canvas, area: Area): void {
    const { view } = this.#game;
    const beside = this.board.fit({ width: area.width - card.width - 1, height: area.height });
    const halves = halvesOf(area);
    const picture = this.#controls.picture(view.sides[this.#players[0]].board, this.#game.active);
    if (view.over) this.#drawBothBoards(canvas, area);
    else if (view.viewer === 'spectator') {
      halves.forEach((half, index) =>
        this.#drawCard(canvas, centred(half, card), this.#players[index]),
      );
    } else if (beside.window.width === view.config.board.width) {
      const whole = centred(area, { width: beside.width + card.width + 1, height: beside.height });
      this.board.draw(canvas, whole, beside, picture);
      const { y } = centred(area, { width: card.width, height: 2 * card.height });
      for (const [index, player] of this.#players.entries()) {
        this.#drawCard(
          canvas,
          { ...card, x: whole.x + beside.width + 1, y: y + index * card.height },
          player,
        );
      }
    } else {
      const fit = this.board.fit({ width: area.width, height: area.height - 2 });
      const { x, y } = centred(area, { width: fit.width, height: fit.height + 2 });
      for (const [index, half] of halves.entries()) {
        this.#drawStrip(
          canvas,
          { x: half.x + 4, y, width: half.width - 8, height: 2 },
          this.#players[index],
        );
      }
      this.board.draw(canvas, { x, y: y + 2 }, fit, picture);
    }
  }
}
