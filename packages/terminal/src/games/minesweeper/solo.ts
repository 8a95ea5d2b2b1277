import { elapsed, sameCell, type minesweeper } from '@gridops/engine';
import { coaching, plural } from '@gridops/table';
import type { Binding, Status } from '../../ui/screen';
import { centred, lineWidth, type Area, type Canvas, type Line } from '../../tty/canvas';
import { theme } from '../../ui/theme';
import type { Cursor } from '../../board/cursor';
import { Board } from '../../board/board';
import { WireKeys, drawDefusal } from './defusal';
import { markedFace } from '../../board/faces';
import { MineControls } from './controls';
import type { GameHandle, GamePane } from '../definition';
import { drawPaused, pauseBindings } from '../pausing';

const smileys: Record<minesweeper.Status, string> = {
  ready: ':-)',
  playing: ':-)',
  paused: '|-)',
  defusing: ':-O',
  won: 'B-)',
  lost: 'X-(',
};

const digits = { ink: 'red', paper: 'black', bold: true } as const;

/** Minesweeper for one. */
export class MinesweeperPane implements GamePane {
  readonly cursor: Cursor;
  readonly #game: GameHandle<minesweeper.View>;
  readonly #controls: MineControls;
  readonly board: Board;
  readonly #wireKeys: WireKeys;

  constructor(game: GameHandle<minesweeper.View>) {
    const { config, start } = game.view;
    this.#game = game;
    this.#controls = new MineControls(game, config);
    this.cursor = this.#controls.cursor;
    this.board = new Board(this.cursor);
    this.#wireKeys = new WireKeys((wire) => game.send({ type: 'cut', wire }));
    if (start) this.cursor.moveTo(start);
  }

  get boardLocked(): boolean {
    return !['ready', 'playing'].includes(this.#game.view.status);
  }

  get begun(): boolean {
    return this.#game.view.status !== 'ready';
  }

  bindings(): Binding[] {
    const { status, defusal } = this.#game.view;
    if (defusal) return this.#wireKeys.bindings(defusal);
    const pausing = pauseBindings(this.#game);
    return status === 'paused' ? pausing : [...this.#controls.bindings(), ...pausing];
  }

  status(): Status | null {
    const { view } = this.#game;
    if (view.status !== 'ready' && !view.defusal) return null;
    // One sentence only: a second line of status would cover a row of the board.
    const [text] = coaching(view, { input: 'keys' }).split(/(?<=\.) /);
    if (view.defusal) return { text, style: theme.key };
    return { text: `${text} A click opens, and a right click flags.`, style: theme.quiet };
  }

  #drawHeader(canvas: Canvas, { x, y, width }: Area): void {
    const { minesLeft, kits, config, timer, status } = this.#game.view;
    const time = elapsed(timer, this.#game.now());
    if (timer.since !== null) canvas.redrawIn(1000 - (time % 1000));

    const counter =
      minesLeft < 0
        ? `-${String(-minesLeft).padStart(2, '0')}`
        : String(minesLeft).padStart(3, '0');
    canvas.write(x, y, [
      ['✱ ', theme.quiet],
      [` ${counter} `, digits],
    ]);
    const seconds = String(Math.floor(time / 1000)).padStart(3, '0');
    const clock: Line = [
      [` ${seconds} `, digits],
      [' s', theme.quiet],
    ];
    canvas.write(x + width - lineWidth(clock), y, clock);

    const smiley = ` ${smileys[status]} `;
    const middle = canvas.centre({ x, width }, y, smiley, {
      ink: 'black',
      paper: 'gold',
      bold: true,
      mono: 'inverse',
    });
    canvas.onLeftClick({ x: middle, y, width: smiley.length, height: 1 }, () => this.#game.again());
    if (config.kits > 0) {
      const stock: Line = [
        ['◆ ', kits > 0 ? theme.good : theme.faint],
        plural(kits, 'defusal kit'),
      ];
      canvas.centre({ x, width }, y + 1, stock, theme.quiet);
    }
  }

  draw(canvas: Canvas, area: Area): void {
    const { status, start, defusal } = this.#game.view;
    if (defusal) {
      this.#drawHeader(canvas, { ...centred(area, { width: 40, height: 2 }), y: area.y });
      drawDefusal(canvas, area, defusal, this.#game.now(), this.#wireKeys.cut);
      return;
    }
    const fit = this.board.fit({ width: area.width, height: area.height - 2 });
    const header = Math.min(area.height - fit.height, 3);
    const whole = centred(area, { width: fit.width, height: fit.height + header });
    const width = Math.max(fit.width - fit.left - 1, 23);
    const x = whole.x + fit.left - Math.floor((width - (fit.width - fit.left - 1)) / 2);
    this.#drawHeader(canvas, { ...whole, x, width });

    const picture = this.#controls.picture(
      this.#game.view.board,
      this.#game.active && !this.boardLocked,
    );
    this.board.draw(canvas, { x: whole.x, y: whole.y + header }, fit, {
      ...picture,
      face: (cell, cellWidth) =>
        status === 'ready' && start && sameCell(cell, start)
          ? markedFace
          : picture.face(cell, cellWidth),
    });

    if (status === 'paused') drawPaused(canvas, { ...area, x, width });
  }
}
