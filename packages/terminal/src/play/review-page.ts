import { failed, type AnyView, type ReviewedMove } from '@gridops/engine';
import {
  decidingMove,
  endWords,
  isMistake,
  replayMatch,
  ReplayTable,
  reviewSentence,
  summarySentence,
  titleOf,
  verdictWords,
  type Advisor,
  screenOf,
  type Screen,
} from '@gridops/table';
import { createPanes } from '../pane/play-pane';
import type { GameHandle, Pane } from '../pane/game-handle';
import type { Area, Canvas } from '../tty/canvas';
import { bind, hint, type Binding, type Page, type Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import { theme } from '../ui/theme';
import type { GameContext } from './game-context';
import { OddsOverlay } from './odds-overlay';

const ignore = (): void => undefined;

/** One player's moves. Each step shows the board as they saw it, with its odds and their choice. */
class ReviewPage implements Page, GameHandle {
  readonly active = false;
  readonly send = ignore;
  readonly playCell = ignore;
  readonly refuse = ignore;
  readonly confirmUnranking = ignore;
  readonly again = ignore;

  readonly #pages: PageStack;
  readonly #table: ReplayTable;
  readonly #odds: OddsOverlay;
  readonly #pane: () => Pane;
  /** `null` until the solver has judged them. */
  #moves: readonly ReviewedMove[] | null = null;
  /** An index into the moves. One past the last is the end of the game. */
  #step = 0;
  /** The step that it opened at, which like the end also sums up the game. */
  #opening = 0;

  constructor(pages: PageStack, table: ReplayTable, advisor: Advisor) {
    this.#pages = pages;
    this.#table = table;
    table.seek(table.length);
    this.#pane = createPanes(this);
    this.#odds = new OddsOverlay(pages, table, () => advisor.odds(this.view));
    this.#odds.toggle();
  }

  get view(): AnyView {
    return this.#table.snapshot().view;
  }

  get screen(): Screen {
    return screenOf(this.#table.snapshot());
  }

  get #move(): ReviewedMove | undefined {
    return this.#moves?.at(this.#step);
  }

  get reviewing(): boolean {
    return this.#move !== undefined;
  }

  get title(): string {
    const move = this.#move;
    const step =
      move &&
      `move ${this.#step + 1} of ${this.#moves?.length ?? 0}: ${verdictWords[move.verdict]}`;
    return [`Review of ${titleOf(this.#table.snapshot().record ?? this.view)}`, step]
      .filter(Boolean)
      .join(' – ');
  }

  now(): number {
    return this.#table.now();
  }

  /** The bombs are dealt around the first click, so the odds before it would mislead. */
  readonly oddsAt: GameHandle['oddsAt'] = (cell, width) =>
    this.view.status === 'playing' ? this.#odds.tileAt(cell, width) : null;

  /** Begins at the move that decided the game. */
  begin(moves: readonly ReviewedMove[]): void {
    this.#moves = moves;
    this.#opening = decidingMove(moves, this.view);
    this.#goTo(this.#opening);
  }

  #goTo(step: number): void {
    if (!this.#moves) return;
    this.#step = Math.min(Math.max(step, 0), this.#moves.length);
    const move = this.#move;
    this.#table.seek(move?.index ?? this.#table.length);
    if (move) this.#pane().cursor.moveTo(move.cell);
    this.#odds.refresh();
  }

  bindings(): Binding[] {
    const mistakes = (this.#moves ?? []).flatMap((move, step) => (isMistake(move) ? [step] : []));
    const next = mistakes.find((step) => step > this.#step) ?? mistakes.at(0);
    return [
      bind(['LEFT', 'h'], 'earlier', () => this.#goTo(this.#step - 1)),
      bind(['RIGHT', 'l', ' '], 'later', () => this.#goTo(this.#step + 1)),
      bind(['HOME'], 'first move', () => this.#goTo(0)),
      { keys: ['END'], run: () => this.#goTo(Infinity) },
      ...(next === undefined
        ? []
        : [bind(['m'], `next mistake (of ${mistakes.length})`, () => this.#goTo(next))]),
      bind(['q', 'ESCAPE'], 'back', () => this.#pages.dismiss(this)),
      ...this.#odds.legend().map(([symbol, meaning]) => hint(symbol, meaning)),
    ];
  }

  status(): Status {
    if (!this.#moves) return { text: 'Judging the moves…', style: theme.quiet };
    const move = this.#move;
    const lines = [
      move ? reviewSentence(move) : endWords(this.#table.snapshot())?.detail,
      (!move || this.#step === this.#opening) && summarySentence(this.#moves),
    ];
    const style = move ? theme[isMistake(move) ? 'bad' : 'good'] : theme.quiet;
    return { text: lines.filter(Boolean).join('\n'), style };
  }

  draw(canvas: Canvas, body: Area): void {
    this.#pane().draw(canvas, body);
  }
}

/** Shows the review of a game that its viewer has played to the end. */
export function openReview(pages: PageStack, { table, advisor }: GameContext): void {
  const { record, viewer, seats } = table.snapshot();
  if (!record) return;
  const names = seats.map(({ name }) => name);
  pages.attempt(replayMatch(advisor, record), (match) => {
    const page = new ReviewPage(pages, new ReplayTable(match, viewer, names, viewer), advisor);
    pages.push(page);
    pages.after(advisor.review(record), (moves) => {
      if (!failed(moves)) page.begin(moves.right.filter(({ player }) => player === viewer));
      else {
        pages.dismiss(page);
        pages.refuse(moves.left.message);
      }
    });
  });
}
