import { cellName, elapsed, sameCell, type minesweeper } from '@gridops/engine';
import { plural } from '@gridops/table';
import { drawBox } from '../chrome';
import type { Binding, Status } from '../screen';
import { centred, lineWidth, type Area, type Canvas, type Line } from '../terminal/canvas';
import { theme } from '../theme';
import type { Aim } from './aim';
import { Board } from './board';
import { Cutters, drawDefusal } from './defusal';
import { markedFace } from './faces';
import { Minefield } from './minefield';
import type { Play, Scene } from './scene';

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
export class MinesweeperScene implements Scene {
  readonly aim: Aim;
  readonly #play: Play<minesweeper.View>;
  readonly #field: Minefield;
  readonly #board: Board;
  readonly #cutters: Cutters;

  constructor(play: Play<minesweeper.View>) {
    const { config, start } = play.view;
    this.#play = play;
    this.#field = new Minefield(play, config, () => play.view.board);
    this.aim = this.#field.aim;
    this.#board = new Board(config, this.aim);
    this.#cutters = new Cutters((wire) => play.send({ type: 'cut', wire }));
    if (start) this.aim.moveTo(start);
  }

  get aiming(): boolean {
    return this.#play.active && ['ready', 'playing'].includes(this.#play.view.status);
  }

  get begun(): boolean {
    return this.#play.view.status !== 'ready';
  }

  bindings(): Binding[] {
    const play = this.#play;
    const { status, defusal } = play.view;
    if (defusal) return this.#cutters.bindings(defusal);
    if (status === 'paused') {
      return [
        {
          keys: ['p', ' ', 'ENTER'],
          hint: ['p', 'resume'],
          run: () => play.send({ type: 'resume' }),
        },
      ];
    }
    const pause = (): void => play.unranking('Pause', () => play.send({ type: 'pause' }));
    const pausing: Binding[] =
      status === 'playing' ? [{ keys: ['p'], hint: ['p', 'pause'], run: pause }] : [];
    return [...this.#field.bindings(), ...pausing];
  }

  status(): Status | null {
    const { status, start, defusal } = this.#play.view;
    if (defusal) {
      return {
        text: 'Follow each LIVE wire through the crossings, and cut its far end.',
        style: theme.key,
      };
    }
    if (status !== 'ready') return null;
    const where = start
      ? `Start on the marked cell, ${cellName(start)}.`
      : 'Open any cell to start.';
    return { text: `${where} A click opens, and a right click flags.`, style: theme.quiet };
  }

  #drawHeader(canvas: Canvas, { x, y, width }: Area): void {
    const { minesLeft, kits, config, timer, status } = this.#play.view;
    const time = elapsed(timer, this.#play.now());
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
    canvas.onClick({ x: middle, y, width: smiley.length, height: 1 }, ({ button }) => {
      if (button === 'left') this.#play.again();
    });
    if (config.kits > 0) {
      const stock: Line = [
        ['◆ ', kits > 0 ? theme.good : theme.faint],
        plural(kits, 'defusal kit'),
      ];
      canvas.centre({ x, width }, y + 1, stock, theme.quiet);
    }
  }

  draw(canvas: Canvas, area: Area): void {
    const { status, start, defusal } = this.#play.view;
    if (defusal) {
      this.#drawHeader(canvas, { ...centred(area, { width: 40, height: 2 }), y: area.y });
      drawDefusal(canvas, area, defusal, this.#play.now(), this.#cutters.cut);
      return;
    }
    const fit = this.#board.fit({ width: area.width, height: area.height - 2 });
    const header = Math.min(area.height - fit.height, 3);
    const whole = centred(area, { width: fit.width, height: fit.height + header });
    const width = Math.max(fit.width - fit.left - 1, 23);
    const x = whole.x + fit.left - Math.floor((width - (fit.width - fit.left - 1)) / 2);
    this.#drawHeader(canvas, { ...whole, x, width });

    const picture = this.#field.picture(this.aiming);
    this.#board.draw(canvas, { x: whole.x, y: whole.y + header }, fit, {
      ...picture,
      face: (cell, pitch) =>
        status === 'ready' && start && sameCell(cell, start)
          ? markedFace
          : picture.face(cell, pitch),
    });

    if (status === 'paused') {
      const inside = drawBox(canvas, centred({ ...area, x, width }, { width: 16, height: 3 }));
      canvas.centre(inside, inside.y, 'Paused', theme.strong);
    }
  }
}
