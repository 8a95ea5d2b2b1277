import type { GameRecord } from '@gridops/engine';
import { endWords, screenOf, type EndWords, type Table } from '@gridops/table';
import type { BoardConfig, Highlights, Theme } from '../config';
import { html, setAttribute } from '../dom';
import { createBoards, type Boards } from '../screen/boards';
import type { Hands } from '../screen/hands';
import { createFleetLists } from '../widgets/fleet-list';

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
  /** Both are absent in a replay. */
  readonly hands?: Hands;
  readonly onAgain?: () => void;
  /** The line under the boards, until the game is over. */
  readonly caption: () => string;
  /** Buttons for under that. */
  readonly controls: readonly Element[];
}

function drawFigures({ figures }: EndWords): Element[] {
  return figures.map(([label, value]) =>
    html('div', {}, html('dt', { class: 'caption' }, label), html('dd', {}, value)),
  );
}

/** Draws whichever game a table has: its boards, and under them what to do or how it ended. */
export class Sheet {
  readonly #table: Table;
  readonly #options: Options;
  readonly #element: HTMLElement;
  readonly #boards: Boards;
  readonly #fleets = createFleetLists();
  readonly #words = html('div', { class: 'words', role: 'status' });
  readonly #figures = html('dl', { class: 'figures' });
  readonly #unsubscribe: () => void;
  #theme: Theme;
  #highlights: Highlights | undefined;
  #said = '';

  constructor(frame: HTMLElement, table: Table, options: Options) {
    [this.#table, this.#options, this.#theme] = [table, options, options.theme];
    this.#boards = createBoards(table, options.hands);
    const { faces } = screenOf(table.snapshot()).boards[0].diagram;
    const panel = html('div', { class: 'panel' }, this.#words, this.#figures, ...options.controls);
    this.#element = frame.appendChild(
      html('div', { class: 'screen' }, this.#boards.element, this.#fleets.element, panel),
    );
    this.#element.style.setProperty('--columns', String(faces[0].length));
    this.#element.style.setProperty('--rows', String(faces.length));
    this.#unsubscribe = table.subscribe(() => this.#draw());
    this.#draw();
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    this.#drawBoards();
  }

  /** Says something in the caption's place, until the next move. */
  say(message: string): void {
    if (message !== this.#said) this.#words.replaceChildren(html('p', {}, message));
    this.#said = message;
  }

  /** Draws attention to some cells, until the next move. */
  highlight(highlights: Highlights | undefined): void {
    this.#highlights = highlights;
    this.#drawBoards();
  }

  focus(): void {
    this.#boards.focus();
  }

  destroy(): void {
    this.#unsubscribe();
    this.#boards.stop();
    this.#element.remove();
  }

  #drawBoards(): void {
    const { board, onAgain } = this.#options;
    this.#boards.show({
      snapshot: this.#table.snapshot(),
      settings: () => ({ ...board, theme: this.#theme, onDecline: (reason) => this.say(reason) }),
      annotations: { highlights: this.#highlights },
      stamped: true,
      onAgain,
    });
  }

  #draw(): void {
    const snapshot = this.#table.snapshot();
    const ending = endWords(snapshot);
    const outcome = snapshot.view.status === 'lost' ? 'lost' : 'won';
    this.highlight(undefined);
    this.#fleets.show(screenOf(snapshot));
    setAttribute(this.#element, 'data-over', ending && outcome);
    if (ending) {
      this.#said = '';
      this.#words.replaceChildren(html('h2', {}, ending.headline), html('p', {}, ending.detail));
      this.#figures.replaceChildren(...drawFigures(ending));
    } else this.say(this.#options.caption());
  }
}
