import { presetOf } from '@gridops/engine';
import { endWords, nextLevel, presetWords, traitsOf } from '@gridops/table';
import { type FetchedScores } from '../ui/score-rows';
import { bind, type Binding, type Page, type Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import type { Area, Canvas } from '../tty/canvas';
import type { Key } from '../tty/input';
import { theme } from '../ui/theme';
import { openReview } from './review-page';
import { drawResults, resultsWidth } from './results';
import type { Pane } from '../pane/game-handle';
import type { GameContext } from './game-context';
import { asError } from '../error-cause';

/** For this many milliseconds after the end, Enter was meant for the game, not as "play again". */
const enterDelay = 800;

/** The most columns that a board gets beside the results. */
const mostBoardRoom = 100;

/** What a game's page becomes once it is over: the results, and the offer of another game. */
export class GameOver {
  readonly #since = performance.now();
  #standing: FetchedScores = null;
  /** Whether Tab has switched from the layout that the game ended with. */
  #switched = false;

  constructor(
    private readonly pages: PageStack,
    private readonly context: GameContext,
    private readonly page: Page,
    private readonly pane: Pane,
  ) {
    pages.after(context.standing().catch(asError), (standing) => (this.#standing = standing));
  }

  #offer(): string | null {
    if (this.context.offer) return this.context.offer();
    return this.context.table.snapshot().seats.length === 1 ? 'Play again?' : 'Rematch?';
  }

  /** The columns for the board beside the results, or 0 if its whole width would not fit there. */
  #boardRoom(): number {
    const { width, height } = this.pages.terminal.size;
    const room = Math.min(width - resultsWidth, mostBoardRoom);
    const { board, cursor } = this.pane;
    return board.fit({ width: room, height }).window.width === cursor.size.width ? room : 0;
  }

  /** The results never hide the board unasked. */
  #showsResults(): boolean {
    const fitBeside = this.#boardRoom() > 0;
    return fitBeside !== this.#switched;
  }

  status(): Status {
    const ending = this.#showsResults() ? null : endWords(this.context.table.snapshot());
    return { text: `${ending?.detail ?? ''} ${this.#offer() ?? ''}`.trim(), style: theme.key };
  }

  bindings(): Binding[] {
    const { view, viewer, seats, record } = this.context.table.snapshot();
    const [replay, boards] =
      seats.length === 1 ? ['play again', 'whole board'] : ['rematch', 'both boards'];
    const bindings: Binding[] = [];
    if (this.#offer()) {
      const run = (key: Key): void => {
        if (key !== 'ENTER' || performance.now() - this.#since > enterDelay)
          this.context.again(this.page);
      };
      bindings.push(bind(['y', 'r', 'ENTER'], viewer === 'spectator' ? 'watch' : replay, run));
    }
    const rematch = this.context.openRematch?.();
    if (rematch)
      bindings.push(bind(['n'], rematch.isOwn ? 'withdraw' : 'decline', () => rematch.cancel()));
    const preset = presetOf(view);
    // A game for two would need its opponent chosen.
    const next =
      preset && view.status === 'won' && traitsOf(view).players === 1 && nextLevel(preset);
    if (next) {
      const run = (): void => this.context.again(this.page, next);
      bindings.push(bind(['+'], `try ${presetWords[next].title}`, run));
    }
    if (record && viewer !== 'spectator' && traitsOf(view).hasOdds)
      bindings.push(bind(['v'], 'review', () => openReview(this.pages, this.context)));
    const toggle = (): boolean => (this.#switched = !this.#switched);
    return [...bindings, bind(['TAB'], this.#showsResults() ? boards : 'results', toggle)];
  }

  draw(canvas: Canvas, body: Area): void {
    if (!this.#showsResults()) {
      this.pane.draw(canvas, body);
      return;
    }
    const width = this.#boardRoom();
    const x = Math.floor((body.width - resultsWidth - width) / 2);
    if (width > 0) this.pane.draw(canvas, { ...body, x, width });
    const panel = { ...body, x: x + width, width: resultsWidth };
    const records = this.context.records?.() ?? [];
    drawResults(canvas, panel, this.context.table.snapshot(), this.#standing, records);
  }
}
