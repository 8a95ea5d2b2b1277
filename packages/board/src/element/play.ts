import { failed, viewOf, type AnyEvent, type GameRecord, type Match } from '@gridops/engine';
import { hint } from '@gridops/engine/solitaire';
import {
  coaching,
  howToPlay,
  LocalTable,
  ReplayTable,
  resumeMatch,
  screenOf,
  traitsOf,
  type Table,
} from '@gridops/table';
import type { Theme } from '../config';
import { html } from '../dom';
import { Hands, type Sketch } from '../screen/hands';
import { button } from '../widgets/button';
import type { PlayerOptions } from './attributes';
import { Computer } from './computer';
import { dealingWords, dealSoon, once } from './dealing';
import { Sheet, type Showing } from './sheet';
import type { EndDetail, MoveDetail } from './types';

interface OpenGame {
  readonly table: Table;
  readonly sheet: Sheet;
  readonly computer?: Computer;
}

function captionOf(table: Table): string {
  const input = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
  const { view, countdown } = table.snapshot();
  return coaching(view, { input, countdown });
}

/** The script holds only a puzzle's hints, which take no search. */
function showHint(table: Table, sheet: Sheet): void {
  const { view } = table.snapshot();
  const next = view.game === 'solitaire' && hint(view);
  if (!next || failed(next)) return;
  const { cells, clues, lines, sentence } = next.right;
  table.unrank('hint');
  sheet.highlight({ pointed: cells, proof: clues, lines });
  sheet.say(sentence);
}

/** One game after another, played in the page. It tells the element's listeners of each move. */
export class Play implements Showing {
  #match: Match;
  /** The moment of the last move, by the page's clock. */
  #movedAt = performance.now();
  /** A chess clock must not run before the player is looking. */
  #waiting: boolean;
  #sketch: Sketch = {};
  #theme: Theme = 'light';
  #open: (OpenGame & { readonly frame: HTMLElement }) | undefined;

  constructor(
    match: Match,
    private readonly element: EventTarget,
    private readonly options: PlayerOptions,
  ) {
    this.#match = match;
    this.#waiting = traitsOf(match.record).hasClock && !viewOf(match).over;
  }

  get record(): GameRecord {
    return this.#match.record;
  }

  open(frame: HTMLElement, theme: Theme): void {
    this.#theme = theme;
    this.#open = { frame, ...(this.#waiting ? this.#wait(frame) : this.#play(frame)) };
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    this.#open?.sheet.setTheme(theme);
  }

  close(): void {
    this.#open?.sheet.destroy();
    this.#open?.table.close();
    this.#open?.computer?.stop();
    this.#open = undefined;
  }

  #wait(frame: HTMLElement): OpenGame {
    const table = new ReplayTable(this.#match, 0, ['You'], 0);
    table.seek(table.length);
    const start = button('Start the clock', 'play', () => this.#begin(this.#match), 'primary');
    const sheet = new Sheet(frame, table, {
      theme: this.#theme,
      caption: () => howToPlay(table.snapshot().view).join(' '),
      controls: [html('div', { class: 'start' }, start)],
    });
    return { table, sheet };
  }

  #play(frame: HTMLElement): OpenGame {
    const { match, idle } = resumeMatch(this.#match, performance.now() - this.#movedAt);
    const computer = new Computer();
    const table = new LocalTable(match, { advisor: computer.advisor, idle });
    this.#movedAt = performance.now() - idle;
    if (traitsOf(match.record).hasClock) table.countDown();
    const onAgain = (): void => {
      sheet.say(dealingWords);
      void once(dealSoon(computer.advisor, table.again()), (next) => {
        if (failed(next)) sheet.say(next.left.message);
        else this.#begin(next.right);
      });
    };
    const hands = new Hands(table, {
      sketch: { get: () => this.#sketch, set: (sketch) => (this.#sketch = sketch) },
      say: (message) => sheet.say(message),
    });
    const controls = [
      html('div', { class: 'again' }, button('Play again', 'again', onAgain, 'primary')),
    ];
    if (screenOf(table.snapshot()).boards[0].diagram.kind === 'puzzle')
      controls.push(
        html(
          'div',
          { class: 'help' },
          button('Hint', 'hint', () => showHint(table, sheet)),
        ),
      );
    const sheet: Sheet = new Sheet(frame, table, {
      theme: this.#theme,
      board: this.options,
      hands,
      onAgain,
      caption: () => captionOf(table),
      controls,
    });
    table.subscribe((events) => this.#report(table, events));
    return { table, sheet, computer };
  }

  #begin(match: Match): void {
    const frame = this.#open?.frame;
    if (!frame) return;
    this.close();
    [this.#match, this.#movedAt, this.#waiting] = [match, performance.now(), false];
    this.#sketch = {};
    this.open(frame, this.#theme);
    this.#open?.sheet.focus();
  }

  #report(table: LocalTable, events: readonly AnyEvent[]): void {
    const before = this.record.actions.length;
    const { record } = (this.#match = table.match);
    // A hint unranks the game, which is no move.
    if (record.actions.length === before) return;
    const { over, status, score } = table.snapshot().view;
    const action = record.actions[record.actions.length - 1];
    this.#movedAt = performance.now();
    // Time running out is recorded too, but is nobody's move.
    if (action.type !== 'tick') this.#fire('gridops-move', { action, events, record });
    if (over)
      this.#fire('gridops-end', { status: status as EndDetail['status'], score, events, record });
  }

  #fire(type: 'gridops-move' | 'gridops-end', detail: MoveDetail | EndDetail): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
