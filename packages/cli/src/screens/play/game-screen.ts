import { leaderboardOf, type AnyEvent, type AnyView, type Move } from '@gridops/engine';
import { mayBeHelped, titleOf, type Seat, type Snapshot } from '@gridops/table';
import { hint, type Binding, type Screen, type Status } from '../screen';
import type { Stage } from '../stage';
import type { Area, Canvas } from '../terminal/canvas';
import type { Key } from '../terminal/input';
import { Dialog, type Question } from '../widgets/dialog';
import { Advice } from './advice';
import { Ending } from './ending';
import { helpText } from './help';
import type { Play, Scene } from './scene';
import { scenesOf } from './scenes';
import type { Sitting } from './sitting';

/** A digit shows that the letter before it was a column, and not a command to leave or pause. */
const digit = /^\d$/;

/** Any game at any table: its scene, with the odds, the help, leaving, and the results at the end. */
export class GameScreen implements Screen, Play<AnyView> {
  readonly #stage: Stage;
  readonly #sitting: Sitting;
  readonly #advice: Advice;
  readonly #scene: () => Scene;
  #ending: Ending | undefined;

  constructor(stage: Stage, sitting: Sitting) {
    this.#stage = stage;
    this.#sitting = sitting;
    this.#advice = new Advice(stage, sitting.advisor, sitting.table);
    this.#scene = scenesOf(this);
    sitting.table.subscribe((events) => stage.act(() => this.#hear(events)));
    this.#hear([]);
  }

  get #snapshot(): Snapshot {
    return this.#sitting.table.snapshot();
  }

  get title(): string {
    const { view, viewer, unranked, seats } = this.#snapshot;
    const others = seats
      .filter((_, player) => player !== viewer)
      .map(({ name }) => name)
      .join(' v ');
    const company = viewer === 'spectator' ? `watching ${others}` : others && `against ${others}`;
    const demoted = unranked && leaderboardOf(view) && 'unranked';
    return [titleOf(view), company, demoted].filter(Boolean).join(' – ');
  }

  get view(): AnyView {
    return this.#snapshot.view;
  }

  get seats(): readonly Seat[] {
    return this.#snapshot.seats;
  }

  get active(): boolean {
    return this.#snapshot.viewer !== 'spectator' && !this.view.over;
  }

  now(): number {
    return this.#sitting.table.now();
  }

  send(move: Move): void {
    // Of several cells typed at once, an early one may end the game.
    if (this.active) this.#stage.attempt(this.#sitting.table.send(move));
  }

  refuse(reason: string): void {
    this.#stage.refuse(reason);
  }

  readonly chanceAt: Play<AnyView>['chanceAt'] = (cell) => this.#advice.chanceAt(cell);

  unranking(deed: string, run: () => void): void {
    if (this.#snapshot.unranked) run();
    else this.#confirm(`${deed}?`, 'This game will then be unranked.', deed.toLowerCase(), run);
  }

  again(): void {
    const restart = (): void => this.#sitting.again(this);
    if (this.view.over) restart();
    else if (this.active && this.#scene().begun)
      this.#confirm('New game?', 'This one will be given up.', 'new game', restart);
  }

  close(): void {
    this.#sitting.table.close();
  }

  #hear(events: readonly AnyEvent[]): void {
    if (events.some(({ type }) => type === 'exploded' || type === 'detonated'))
      this.#stage.terminal.bell();
    // A refusal such as "not your turn" is out of date once the game has moved on.
    if (events.length > 0) this.#stage.notify(null);
    const { aim, aiming } = this.#scene();
    if (aim.typing && !aiming) aim.cancel();
    this.#advice.refresh();
    if (this.view.over) this.#ending ??= new Ending(this.#stage, this.#sitting, this);
  }

  #ask(question: Question): void {
    this.#stage.push(
      new Dialog(this.#stage, { refusal: 'keep playing', passes: digit, ...question }),
    );
  }

  #confirm(title: string, text: string, label: string, run: () => void): void {
    this.#ask({ title, text, choices: [{ key: 'y', label, run }] });
  }

  #leave(): void {
    const leave = (): void => this.#stage.dismiss(this);
    const { lasting } = this.#sitting;
    const alone = this.seats.length === 1;
    const untouched = !this.#scene().begun && (alone || !lasting);
    // On a wide board, `q` may be the start of a cell in column Q.
    const mayBeColumn = this.view.game === 'minesweeper' && this.view.config.width > 16;
    const discard = (): void => {
      if (lasting) this.send({ type: 'resign' });
      leave();
    };
    if (!this.active) leave();
    else if (untouched && !mayBeColumn) discard();
    else if (untouched) this.#confirm('Leave?', 'This game has not begun.', 'leave', discard);
    else {
      const risk = alone ? 'Any timer keeps running.' : 'Stay away too long, and you forfeit.';
      this.#ask({
        title: 'Leave this game?',
        text: lasting ? `You can come back to it from the lobby. ${risk}` : 'It is not finished.',
        choices: [
          { key: 'y', label: 'leave', run: leave },
          { key: 'r', label: 'resign', run: () => this.send({ type: 'resign' }) },
        ],
      });
    }
  }

  #adviceBindings(): Binding[] {
    if (!mayBeHelped(this.#snapshot) || this.view.status === 'placing') return [];
    const advice = this.#advice;
    const toggle = (): void => advice.toggleOdds();
    const giveHint = (): void => advice.hint((cell) => this.#scene().aim.moveTo(cell));
    return [
      {
        keys: ['%'],
        hint: ['%', advice.on ? 'hide odds' : 'odds'],
        run: () => this.unranking('Show the odds', toggle),
      },
      { keys: ['!'], hint: ['!', 'hint'], run: () => this.unranking('Take a hint', giveHint) },
    ];
  }

  #playBindings(scene: Scene): Binding[] {
    if (!scene.aiming) return scene.bindings();
    const resign = (): void =>
      this.#confirm('Resign?', 'Your opponent wins.', 'resign', () =>
        this.send({ type: 'resign' }),
      );
    const own = scene.bindings();
    const giveUp: Binding =
      this.seats.length === 1
        ? { keys: ['r'], hint: ['r', 'new game'], run: () => this.again() }
        : { keys: ['r'], hint: ['r', 'resign'], run: resign };
    const taken = own.some(({ keys }) => keys.includes('r'));
    return [
      ...own,
      ...scene.aim.bindings(),
      hint('b7 Enter', 'type a cell'),
      ...this.#adviceBindings(),
      ...(taken ? [] : [giveUp]),
    ];
  }

  #help(): void {
    const title = `How to play ${titleOf(this.view)}`;
    this.#stage.push(new Dialog(this.#stage, { title, text: helpText(this.view) }));
  }

  bindings(): Binding[] {
    const scene = this.#scene();
    if (scene.aim.typing) return scene.aim.bindings();
    const looking = [...(this.#ending?.bindings() ?? []), scene.aim.panning()];
    // Once "Play again?" is asked, `n` answers it.
    const leaving = ['q', 'ESCAPE', ...(this.#ending ? ['n'] : [])];
    return [
      ...(this.active ? this.#playBindings(scene) : looking),
      { keys: ['?', 'F1'], hint: ['?', 'help'], run: () => this.#help() },
      { keys: leaving, hint: ['q', 'leave'], run: () => this.#leave() },
    ];
  }

  type(key: Key): boolean {
    if (this.view.status === 'paused' && digit.test(key)) {
      const resumed = this.#sitting.table.send({ type: 'resume' });
      this.#stage.attempt(resumed, () => this.#stage.press(key));
      return true;
    }
    const { aim, aiming } = this.#scene();
    const isCommand = this.bindings().some(({ keys }) => keys.includes(key));
    return aiming && aim.type(key, isCommand);
  }

  status(): Status | null {
    const scene = this.#scene();
    return (
      this.#ending?.status() ??
      scene.aim.status() ??
      this.#sitting.news?.() ??
      this.#advice.statusAt(scene.aim.cursor) ??
      scene.status()
    );
  }

  draw(canvas: Canvas, body: Area): void {
    // News may hold a countdown.
    if (this.#sitting.news?.()) canvas.redrawIn(500);
    if (this.#ending) this.#ending.draw(canvas, body, this.#scene());
    else this.#scene().draw(canvas, body);
  }
}
