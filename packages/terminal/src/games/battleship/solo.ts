import type { battleship } from '@gridops/engine';
import { coaching, roundInWords, roundReport, shipCellsIn } from '@gridops/table';
import type { Binding, Status } from '../../ui/screen';
import { centred, type Area, type Canvas, type Line, type Span } from '../../tty/canvas';
import { theme } from '../../ui/theme';
import type { Cursor } from '../../board/cursor';
import { Board } from '../../board/board';
import { shapeRows, shipRows } from './fleet-list';
import { aimedShots, ShipControls, roundLine } from './controls';
import type { GameHandle, GamePane } from '../definition';

const panelWidth = 25;

function figure(label: string, value: string, gauge: readonly Span[] = []): Line {
  return [[label.padEnd(12), theme.quiet], [`${value} `, theme.strong], ...gauge];
}

function figures(view: battleship.SoloView): Line[] {
  const { config, target, guesses, missStreak } = view;
  const { tally, points } = target;
  const round = roundInWords(view);
  const lines: Line[] = round === null ? [] : [figure('Round', round)];
  if (guesses !== null) {
    const label = config.guesses === 'banked' ? 'Banked' : 'Guesses';
    lines.push(figure(label, String(guesses), [['●'.repeat(Math.min(guesses, 10)), theme.good]]));
  }
  if (config.missStreak !== null) {
    const spare = Math.max(Math.min(config.missStreak, 6) - missStreak, 0);
    const gauge = [
      ['×'.repeat(Math.min(missStreak, 6)), theme.bad],
      ['·'.repeat(spare), theme.faint],
    ] as const;
    lines.push(figure('Miss streak', `${missStreak} of ${config.missStreak}`, gauge));
  }
  const cells = shipCellsIn(target);
  if (cells !== undefined) lines.push(figure('Found', `${tally.hits} of ${cells}`));
  return [...lines, figure('Score', String(points))];
}

function panel(view: battleship.SoloView, height: number): Line[] {
  const { config, target } = view;
  const { ships, deployed, announceSunk, salvo } = config;
  const aiming: Line[] =
    salvo > 1 && !view.over
      ? [
          [
            ['Aim ', theme.quiet],
            [aimedShots(target), theme.key],
          ],
        ]
      : [];
  const lines: Line[] = [
    ...figures(view),
    ...aiming,
    '',
    [[deployed < ships.length ? `Fleet: ${deployed} of these` : 'Fleet', theme.heading]],
    ...(announceSunk ? shipRows(ships, target.tally.sunk, panelWidth) : shapeRows(ships)),
  ];
  const room = height - lines.length - 2;
  if (salvo === 1 || room < 1 || target.rounds.length === 0) return lines.slice(0, height);
  const reports = target.rounds.map((round, index): Line => {
    return [[`${index + 1}`.padEnd(3), theme.quiet], ...roundLine(round, panelWidth - 3)];
  });
  return [...lines, '', [['Rounds', theme.heading]], ...reports.slice(-room)];
}

/** Battleship for one: `sonar`, `salvo` and their kin. */
export class BattleshipPane implements GamePane {
  readonly cursor: Cursor;
  readonly #game: GameHandle<battleship.SoloView>;
  readonly #controls: ShipControls;
  readonly board: Board;

  constructor(game: GameHandle<battleship.SoloView>) {
    const { config } = game.view;
    this.#game = game;
    this.#controls = new ShipControls(game, config, () => game.view.target);
    this.cursor = this.#controls.cursor;
    this.board = new Board(this.cursor, { counted: config.lineCounts });
  }

  get begun(): boolean {
    return this.#game.view.target.rounds.length > 0;
  }

  readonly bindings = (): Binding[] => this.#controls.bindings();

  status(): Status {
    const { view } = this.#game;
    const last = view.target.rounds.at(-1);
    if (last)
      return {
        text: roundReport(last),
        style: last.shots.some(({ hit }) => hit) ? theme.good : theme.bad,
      };
    return { text: coaching(view, { input: 'keys' }), style: theme.quiet };
  }

  draw(canvas: Canvas, area: Area): void {
    // Beside the results of a finished game, there is room only for the board.
    const side = area.width < 60 ? 0 : panelWidth + 2;
    const fit = this.board.fit({ width: area.width - side, height: area.height });
    const gap = Math.min(area.width - side - fit.width, side && 3);
    const { height } = fit;
    const whole = centred(area, { width: fit.width + gap + side, height });
    this.board.draw(canvas, whole, fit, this.#controls.picture(this.#game.view.config.ships));
    if (side === 0) return;
    const lines = panel(this.#game.view, area.y + area.height - whole.y);
    canvas.writeLines(whole.x + fit.width + gap + 1, whole.y, lines);
  }
}
