import type { battleship } from '@gridops/engine';
import { roundReport, shipCellsIn } from '@gridops/table';
import type { Binding, Status } from '../screen';
import { centred, type Area, type Canvas, type Line, type Span } from '../terminal/canvas';
import { theme } from '../theme';
import type { Aim } from './aim';
import { Board } from './board';
import { shapeRows, shipRows } from './fleet-list';
import { aimedShots, Gunnery, roundLine } from './gunnery';
import type { Play, Scene } from './scene';

const panelWidth = 25;

function figure(label: string, value: string, gauge: readonly Span[] = []): Line {
  return [[label.padEnd(12), theme.quiet], [`${value} `, theme.strong], ...gauge];
}

function figures({ config, target, guesses, missStreak }: battleship.SoloView): Line[] {
  const { rounds, tally, points } = target;
  const lines: Line[] = [];
  if (config.rounds !== null) {
    lines.push(
      figure('Round', `${Math.min(rounds.length + 1, config.rounds)} of ${config.rounds}`),
    );
  }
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
export class BattleshipScene implements Scene {
  readonly aim: Aim;
  readonly #play: Play<battleship.SoloView>;
  readonly #gunnery: Gunnery;
  readonly #board: Board;

  constructor(play: Play<battleship.SoloView>) {
    const { config } = play.view;
    this.#play = play;
    this.#gunnery = new Gunnery(play, config, () => play.view.target);
    this.aim = this.#gunnery.aim;
    this.#board = new Board(config, this.aim, { counted: config.lineCounts });
  }

  get aiming(): boolean {
    return this.#play.active;
  }

  get begun(): boolean {
    return this.#play.view.target.rounds.length > 0;
  }

  bindings(): Binding[] {
    return this.#gunnery.bindings();
  }

  status(): Status {
    const { target, config } = this.#play.view;
    const last = target.rounds.at(-1);
    if (last)
      return {
        text: roundReport(last),
        style: last.shots.some(({ hit }) => hit) ? theme.good : theme.bad,
      };
    const salvo = `Aim ${target.salvo} shots. They are fired when the last is in.`;
    const counts = 'The numbers count the ship cells in each row and column.';
    return { text: target.salvo > 1 ? salvo : config.lineCounts ? counts : '', style: theme.quiet };
  }

  draw(canvas: Canvas, area: Area): void {
    // Beside the results of a finished game, there is room only for the board.
    const side = area.width < 60 ? 0 : panelWidth + 2;
    const fit = this.#board.fit({ width: area.width - side, height: area.height });
    const gap = Math.min(area.width - side - fit.width, side && 3);
    const { height } = fit;
    const whole = centred(area, { width: fit.width + gap + side, height });
    this.#board.draw(canvas, whole, fit, this.#gunnery.picture());
    if (side === 0) return;
    for (const [row, line] of panel(this.#play.view, area.y + area.height - whole.y).entries()) {
      canvas.write(whole.x + fit.width + gap + 1, whole.y + row, line);
    }
  }
}
