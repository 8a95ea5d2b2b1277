import {
  failed,
  leaderboardOf,
  type AnyEvent,
  type AnyView,
  type Cell,
  type Move,
} from '@gridops/engine';
import {
  askForHint,
  askForOdds,
  dailyTitleOf,
  Eraser,
  howToPlay,
  moveAt,
  titleOf,
  type Intent,
  screenOf,
  type Screen,
  type Snapshot,
} from '@gridops/table';
import { bind, hint, type Binding, type Page, type Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import type { Area, Canvas } from '../tty/canvas';
import type { Key } from '../tty/input';
import { Dialog, type Question } from '../ui/dialog';
import { OddsOverlay } from './odds-overlay';
import { GameOver } from './game-over';
import type { GameHandle, Pane } from '../pane/game-handle';
import { controlsFor } from '../pane/controls';
import { createPanes } from '../pane/play-pane';
import type { GameContext } from './game-context';

/** A digit shows that the letter before it was a column, and not a command to leave or pause. */
const digit = /^\d$/;

const typingHelp = 'To go straight to a cell, type it and press Enter: b7, 7b or 7,2.';
const leapHelp = 'Shift with an arrow moves five cells.';

/** Any game at any table: its pane, with the odds, the help, leaving, and the results at the end. */
export class GamePage implements Page, GameHandle {
  readonly #eraser: Eraser;
  readonly #odds: OddsOverlay;
  readonly #pane: () => Pane;
  #gameOver: GameOver | undefined;

  constructor(
    private readonly pages: PageStack,
    private readonly context: GameContext,
  ) {
    const { table, advisor } = context;
    this.#eraser = new Eraser(table);
    this.#odds = new OddsOverlay(pages, table, () => askForOdds(table, advisor));
    this.#pane = createPanes(this);
    table.subscribe((events) => pages.act(() => this.#onChange(events)));
    this.#onChange([]);
  }

  get #snapshot(): Snapshot {
    return this.context.table.snapshot();
  }

  get title(): string {
    const { view, viewer, unranked, seats, record } = this.#snapshot;
    const others = seats
      .filter((_, player) => player !== viewer)
      .map(({ name }) => name)
      .join(' v ');
    const company = viewer === 'spectator' ? `watching ${others}` : others && `against ${others}`;
    const demoted = unranked && leaderboardOf(view) && 'unranked';
    return [(record && dailyTitleOf(record)) ?? titleOf(view), company, demoted]
      .filter(Boolean)
      .join(' – ');
  }

  get view(): AnyView {
    return this.#snapshot.view;
  }

  get screen(): Screen {
    return screenOf(this.#snapshot);
  }

  get #isAlone(): boolean {
    return this.#snapshot.seats.length === 1;
  }

  get active(): boolean {
    return this.#snapshot.viewer !== 'spectator' && !this.view.over;
  }

  now(): number {
    return this.context.table.now();
  }

  send(move: Move): void {
    // Of several cells typed at once, an early one may end the game.
    if (this.active) this.pages.attempt(this.#eraser.send(move));
  }

  playCell(cell: Cell, intent: Intent): void {
    if (!this.active) return;
    const move = moveAt(this.view, cell, intent, {
      flagChord: this.pages.flagChord,
      pending: this.#snapshot.pending,
    });
    if (failed(move)) this.refuse(move.left.message);
    else for (const made of [move.right ?? []].flat()) this.send(made);
  }

  refuse(reason: string): void {
    this.pages.refuse(reason);
  }

  readonly oddsAt: GameHandle['oddsAt'] = (cell, width) => this.#odds.tileAt(cell, width);

  confirmUnranking(action: string, run: () => void): void {
    if (this.#snapshot.unranked) run();
    else this.#confirm(`${action}?`, 'This game will then be unranked.', action.toLowerCase(), run);
  }

  again(): void {
    const restart = (): void => this.context.again(this);
    if (this.view.over) restart();
    else if (this.active && this.screen.begun)
      this.#confirm('New game?', 'This one will not be kept.', 'new game', restart);
  }

  close(): void {
    this.context.table.close();
  }

  #onChange(events: readonly AnyEvent[]): void {
    if (events.some(({ type }) => type === 'exploded' || type === 'detonated'))
      this.pages.terminal.bell();
    // A refusal such as "not your turn" is out of date once the game has moved on.
    if (events.length > 0) this.pages.notify(null);
    const { cursor, boardLocked } = this.#pane();
    if (cursor.typing && (boardLocked || !this.active)) cursor.cancel();
    this.#odds.refresh();
    if (this.view.over)
      this.#gameOver ??= new GameOver(this.pages, this.context, this, this.#pane());
    else this.#gameOver = undefined;
  }

  #ask(question: Question): void {
    this.pages.push(
      new Dialog(this.pages, { refusal: 'keep playing', passes: digit, ...question }),
    );
  }

  #confirm(title: string, text: string, label: string, run: () => void): void {
    this.#ask({ title, text, choices: [{ key: 'y', label, run }] });
  }

  /** Whether a command's letter is also a column, and so may be the start of a cell. */
  #isColumn(letter: string): boolean {
    return letter.charCodeAt(0) - 'A'.charCodeAt(0) < this.#pane().cursor.size.width;
  }

  #undoBindings(): Binding[] {
    const { actions } = this.screen;
    if (actions.rubOut && this.#eraser.hasMarks)
      return [bind(['u'], 'undo', () => this.pages.attempt(this.#eraser.rubOut()))];
    if (!this.context.undo || !actions.undo) return [];
    const undo = (): void => {
      const undone = this.context.undo?.();
      if (undone && failed(undone)) this.refuse(undone.left.message);
    };
    const run = (): void => {
      if (this.view.over) undo();
      else if (this.#snapshot.unranked && this.#isColumn('U'))
        this.#confirm('Undo?', 'Your last move will be taken back.', 'undo', undo);
      else this.confirmUnranking('Undo', undo);
    };
    return [bind(['u'], 'undo', run)];
  }

  #leave(): void {
    const leave = (): void => this.pages.dismiss(this);
    const { persistent } = this.context;
    const alone = this.#isAlone;
    const untouched = !this.screen.begun && (alone || !persistent);
    const mayBeColumn = this.#isColumn('Q');
    const discard = (): void => {
      if (persistent) this.send({ type: 'resign' });
      leave();
    };
    // An offer left standing could start a game that its player never sees.
    const rematch = this.context.openRematch?.();
    if (rematch?.isOwn) rematch.cancel(leave);
    else if (!this.active) leave();
    else if (untouched && !mayBeColumn) discard();
    else if (untouched) this.#confirm('Leave?', 'This game has not begun.', 'leave', discard);
    else {
      const risk = alone ? 'Any timer keeps running.' : 'Stay away too long, and you forfeit.';
      this.#ask({
        title: 'Leave this game?',
        text: persistent
          ? `You can come back to it from the lobby. ${risk}`
          : 'It is not finished.',
        choices: [
          { key: 'y', label: 'leave', run: leave },
          { key: 'r', label: 'resign', run: () => this.send({ type: 'resign' }) },
        ],
      });
    }
  }

  #hint(): void {
    this.pages.attempt(askForHint(this.context.table, this.context.advisor), (hint) => {
      if (!hint) return;
      this.#pane().cursor.moveTo(hint.cells[0]);
      this.pages.notify({ text: hint.sentence, style: { ink: 'cyan' } });
    });
  }

  #adviceBindings(): Binding[] {
    const { actions } = this.screen;
    if (!actions.hint) return [];
    const toggle = (): void => this.#odds.toggle();
    const odds = bind(['%'], this.#odds.on ? 'hide odds' : 'odds', () =>
      this.confirmUnranking('Show the odds', toggle),
    );
    return [
      ...(actions.odds ? [odds] : []),
      bind(['!'], 'hint', () => this.confirmUnranking('Take a hint', () => this.#hint())),
    ];
  }

  #playBindings(pane: Pane): Binding[] {
    if (pane.boardLocked) return pane.bindings();
    const resign = (): void =>
      this.#confirm('Resign?', this.screen.resignWarning, 'resign', () =>
        this.send({ type: 'resign' }),
      );
    const retry = bind(['ENTER'], 'try again', () => this.context.table.retry?.());
    const own = [...(this.screen.interlude?.kind === 'stalled' ? [retry] : []), ...pane.bindings()];
    const giveUp = this.#isAlone
      ? bind(['r'], 'new game', () => this.again())
      : bind(['r'], 'resign', resign);
    const taken = own.some(({ keys }) => keys.includes('r'));
    return [
      ...own,
      ...pane.cursor.bindings(),
      hint('b7 Enter', 'type a cell'),
      ...this.#adviceBindings(),
      ...this.#undoBindings(),
      ...(taken ? [] : [giveUp]),
    ];
  }

  #help(): void {
    const title = `How to play ${titleOf(this.view)}`;
    const { legend } = controlsFor(this);
    const ownKeys = this.#pane()
      .bindings()
      .flatMap(({ keys }) => keys);
    const moving = ownKeys.includes('SHIFT_UP') ? typingHelp : `${typingHelp} ${leapHelp}`;
    const text = [howToPlay(this.view).join(' '), '', ...legend, '', moving].join('\n');
    this.pages.push(new Dialog(this.pages, { title, text }));
  }

  bindings(): Binding[] {
    const pane = this.#pane();
    if (pane.cursor.typing) return pane.cursor.bindings();
    const looking = [
      ...(this.#gameOver?.bindings() ?? []),
      ...this.#undoBindings(),
      pane.cursor.panning(),
    ];
    // Once "Play again?" is asked, `n` answers it.
    const leaving = ['q', 'ESCAPE', ...(this.#gameOver ? ['n'] : [])];
    return [
      ...(this.active ? this.#playBindings(pane) : looking),
      bind(['?', 'F1'], 'help', () => this.#help()),
      bind(leaving, 'leave', () => this.#leave()),
    ];
  }

  type(key: Key): boolean {
    if (this.view.status === 'paused' && digit.test(key)) {
      const resumed = this.context.table.send({ type: 'resume' });
      this.pages.attempt(resumed, () => this.pages.press(key));
      return true;
    }
    const { cursor, boardLocked } = this.#pane();
    const isCommand = this.bindings().some(({ keys }) => keys.includes(key));
    return this.active && !boardLocked && cursor.type(key, isCommand);
  }

  status(): Status | null {
    const pane = this.#pane();
    return (
      this.#gameOver?.status() ??
      pane.cursor.status() ??
      this.context.news?.() ??
      this.#odds.statusAt(pane.cursor.cell) ??
      pane.status()
    );
  }

  draw(canvas: Canvas, body: Area): void {
    // News may hold a countdown.
    if (this.context.news?.()) canvas.redrawIn(500);
    if (this.#gameOver) this.#gameOver.draw(canvas, body);
    else this.#pane().draw(canvas, body);
  }
}
