import { leaderboardOf, presetOf, type AnyEvent, type AnyView, type Move } from '@gridops/engine';
import { nextLevel, presetWords, titleOf, type Seat, type Snapshot } from '@gridops/table';
import { asError, type Fetched } from '../score-rows';
import { hint, type Binding, type Screen, type Status } from '../screen';
import type { Stage } from '../stage';
import type { Area, Canvas } from '../terminal/canvas';
import type { Key } from '../terminal/input';
import { theme } from '../theme';
import { Dialog, type Question } from '../widgets/dialog';
import { Advice } from './advice';
import { helpText } from './help';
import { drawResults, resultsWidth } from './results';
import type { Play, Scene } from './scene';
import { scenesOf } from './scenes';
import type { Sitting } from './sitting';

/** For this many milliseconds after the end, Enter was meant for the game, not as "play again". */
const afterglow = 800;

/** A digit shows that the letter before it was a column, and not a command to leave or pause. */
const digit = /^\d$/;

/** Any game at any table: its scene, with the odds, the help, leaving, and the results at the end. */
export class GameScreen implements Screen, Play<AnyView> {
  readonly #stage: Stage;
  readonly #sitting: Sitting;
  readonly #advice: Advice;
  readonly #scene: () => Scene;
  #endedAt: number | null = null;
  #standing: Fetched = null;
  #showResults = true;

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
    return [titleOf(view), company, demoted].filter(Boolean).join(' · ');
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
    if (!this.view.over || this.#endedAt !== null) return;
    this.#endedAt = performance.now();
    this.#stage.after(
      this.#sitting.standing().catch(asError),
      (standing) => (this.#standing = standing),
    );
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

  /** The solver helps against the board or the computer, never against a person. */
  #adviceBindings(): Binding[] {
    const people = this.seats.filter(({ computer }) => !computer).length;
    if (people > 1 || this.view.status === 'placing') return [];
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
      hint('b7 Enter', 'by name'),
      ...this.#adviceBindings(),
      ...(taken ? [] : [giveUp]),
    ];
  }

  #offer(): string | null {
    const usual = this.seats.length === 1 ? 'Play again?' : 'Rematch?';
    return this.#sitting.offer ? this.#sitting.offer() : usual;
  }

  #endBindings(scene: Scene): Binding[] {
    const preset = presetOf(this.view);
    const next = preset && this.view.status === 'won' ? nextLevel[preset] : undefined;
    const again = (key: Key): void => {
      if (key !== 'ENTER' || performance.now() - (this.#endedAt ?? 0) > afterglow) this.again();
    };
    const label =
      this.#snapshot.viewer === 'spectator'
        ? 'watch'
        : this.seats.length === 1
          ? 'play again'
          : 'rematch';
    const bindings: (Binding | undefined)[] = [
      this.#offer() ? { keys: ['y', 'r', 'ENTER'], hint: ['y', label], run: again } : undefined,
      next && {
        keys: ['+'],
        hint: ['+', `try ${presetWords[next].title}`],
        run: () => this.#sitting.again(this, next),
      },
      {
        keys: ['TAB', 'v'],
        hint: ['Tab', this.#showResults ? 'whole board' : 'results'],
        run: () => (this.#showResults = !this.#showResults),
      },
      { keys: ['n'], run: () => this.#leave() },
      scene.aim.movement(),
    ];
    return bindings.filter((binding) => binding !== undefined);
  }

  bindings(): Binding[] {
    const scene = this.#scene();
    if (scene.aim.typing) return scene.aim.bindings();
    const help = (): void => {
      this.#stage.push(
        new Dialog(this.#stage, {
          title: `How to play ${titleOf(this.view)}`,
          text: helpText(this.view),
        }),
      );
    };
    const watching = [scene.aim.movement()];
    return [
      ...(this.view.over
        ? this.#endBindings(scene)
        : this.active
          ? this.#playBindings(scene)
          : watching),
      { keys: ['?', 'F1'], hint: ['?', 'help'], run: help },
      { keys: ['q', 'ESCAPE'], hint: ['q', 'leave'], run: () => this.#leave() },
    ];
  }

  type(key: Key): boolean {
    if (this.view.status === 'paused' && digit.test(key)) {
      this.#stage.attempt(this.#sitting.table.send({ type: 'resume' }), () =>
        this.#stage.press(key),
      );
      return true;
    }
    const { aim, aiming } = this.#scene();
    return (
      aiming &&
      aim.type(
        key,
        this.bindings().some(({ keys }) => keys.includes(key)),
      )
    );
  }

  status(): Status | null {
    const scene = this.#scene();
    const urgent = scene.aim.status() ?? this.#sitting.news?.();
    if (urgent) return urgent;
    if (this.view.over) return { text: this.#offer() ?? '', style: theme.key };
    return this.#advice.statusAt(scene.aim.cursor) ?? scene.status();
  }

  draw(canvas: Canvas, body: Area): void {
    if (this.#sitting.news && !this.view.over) canvas.redrawIn(1000);
    if (!this.view.over || !this.#showResults) {
      this.#scene().draw(canvas, body);
      return;
    }
    const width = Math.min(body.width - resultsWidth, 100);
    const x = Math.floor((body.width - resultsWidth - width) / 2);
    if (width >= 30) this.#scene().draw(canvas, { ...body, x, width });
    const panel = width >= 30 ? { ...body, x: x + width, width: resultsWidth } : body;
    drawResults(canvas, panel, this.#snapshot, this.#standing, this.#sitting.records?.() ?? []);
  }
}
