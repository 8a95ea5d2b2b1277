import { failed, type GameRecord, type Move } from '@gridops/engine';
import { boardSizeOf, endWords, type EndWords, type Table } from '@gridops/table';
import type { Board, BoardConfig, Theme } from '../config';
import { createBoard } from '../any-board';
import { html } from '../dom';
import { definitionOf } from './games';
import type { Boards, Stage } from './games/definition';

/** What the element holds: a game to play, or one to step through. It can be opened again. */
export interface Showing {
  readonly record: GameRecord | null;
  open(frame: HTMLElement, theme: Theme): void;
  setTheme(theme: Theme): void;
  close(): void;
}

interface Options {
  readonly theme: Theme;
  /** Settings for each board. */
  readonly board?: Partial<BoardConfig>;
  /** Makes the table one to play at. */
  readonly onAgain?: () => void;
  /** The line under the boards, until the game is over. */
  readonly caption: () => string;
  /** Buttons for under that. */
  readonly controls: Element;
}

function drawFigures({ figures }: EndWords): Element[] {
  return figures.map(([label, value]) =>
    html('div', {}, html('dt', { class: 'caption' }, label), html('dd', {}, value)),
  );
}

/** Draws whichever game a table has: its boards, and under them what to do or how it ended. */
export class Screen {
  readonly #table: Table;
  readonly #options: Options;
  readonly #element: HTMLElement;
  readonly #boards: Board[] = [];
  readonly #game: Boards;
  readonly #cover = html('div');
  readonly #words = html('div', { class: 'words', role: 'status' });
  readonly #figures = html('dl', { class: 'figures' });
  readonly #unsubscribe: () => void;
  #theme: Theme;
  #said = '';

  constructor(frame: HTMLElement, table: Table, options: Options) {
    [this.#table, this.#options, this.#theme] = [table, options, options.theme];
    const { view } = table.snapshot();
    const definition = definitionOf(view);
    const { width, height } = boardSizeOf(view);
    const area = html('div', { class: `boards ${view.game}` });
    const panel = html('div', { class: 'panel' }, this.#words, this.#figures, options.controls);
    this.#element = frame.appendChild(html('div', { class: 'screen' }, area, panel));
    this.#element.style.setProperty('--columns', String(width));
    this.#element.style.setProperty('--rows', String(height));
    const stage: Stage = {
      table,
      area,
      cover: this.#cover,
      addBoard: (config) => this.#addBoard(area, config),
      focus: () => this.focus(),
      say: (message) => this.say(message),
      send: options.onAgain && ((move) => void this.#send(move)),
      onAgain: options.onAgain,
    };
    this.#game = definition.createBoards(stage, view);
    this.#unsubscribe = table.subscribe(() => this.#draw());
    this.#draw();
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    for (const board of this.#boards) board.set({ theme });
  }

  /** Says something in the caption's place, until the next move. */
  say(message: string): void {
    if (message !== this.#said) this.#words.replaceChildren(html('p', {}, message));
    this.#said = message;
  }

  focus(): void {
    const board = this.#element.querySelector('.board > div')?.shadowRoot;
    board?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  destroy(): void {
    this.#unsubscribe();
    this.#game.stop?.();
    for (const board of this.#boards) board.destroy();
    this.#element.remove();
  }

  #addBoard(area: HTMLElement, config: BoardConfig): Board {
    const board = createBoard(area.appendChild(html('div', { class: 'board' })), {
      theme: this.#theme,
      onDecline: (reason) => this.say(reason),
      ...this.#options.board,
      ...config,
    });
    this.#boards.push(board);
    return board;
  }

  async #send(move: Move): Promise<void> {
    const answer = await this.#table.send(move);
    if (failed(answer)) this.say(answer.left.message);
  }

  #draw(): void {
    const snapshot = this.#table.snapshot();
    const ending = endWords(snapshot);
    const outcome = snapshot.view.status === 'lost' ? 'lost' : 'won';
    this.#game.show(snapshot.view);
    if (ending) {
      this.#said = '';
      this.#element.dataset.over = outcome;
      this.#words.replaceChildren(html('h2', {}, ending.headline), html('p', {}, ending.detail));
      this.#figures.replaceChildren(...drawFigures(ending));
      const stamp = html('div', { class: 'stamp motion', 'aria-hidden': 'true' }, ending.headline);
      stamp.toggleAttribute('data-won', outcome === 'won');
      this.#cover.replaceChildren(stamp);
    } else {
      delete this.#element.dataset.over;
      this.#cover.replaceChildren();
      this.say(this.#options.caption());
    }
  }
}
