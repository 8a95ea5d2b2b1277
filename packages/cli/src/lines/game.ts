import { failed, type AnyView, type Move, type Result } from '@gridops/engine';
import { inlineAdvisor, unrankedWords, type LocalTable } from '@gridops/table';
import { positionOf } from '../position';
import { paint } from '../print/colour';
import { wrap } from '../print/grid';
import { drawOdds } from '../print/odds';
import { print } from '../print/output';
import { drawScene } from '../print/view';
import { movesIn } from './moves';
import type { Prompt } from './prompt';
import { Shipyard } from './shipyard';
import { help, report, whyNothing } from './words';

/** One game in line mode: show the board, read a line, play it. */
export class LineGame {
  readonly #shipyard = new Shipyard();
  /** What to say under the next board, where it will be seen. */
  #messages: string[] = [];
  #boardIsStale = true;
  #eventsHeard = 0;
  #onTimeUp: (() => void) | undefined;

  constructor(
    private readonly table: LocalTable,
    private readonly prompt: Prompt,
  ) {
    table.subscribe((events) => {
      this.#eventsHeard += events.length;
      this.#messages.push(...report(events, table.snapshot()));
      if (this.#view.over) this.#onTimeUp?.();
    });
  }

  get #view(): AnyView {
    return this.table.snapshot().view;
  }

  /** Plays until the game is over, the player quits or input ends. */
  async play(): Promise<void> {
    for (;;) {
      await this.table.settled();
      this.#show();
      if (this.#view.over) return;
      const timeUp = new Promise<void>((resolve) => (this.#onTimeUp = resolve));
      const line = await this.prompt.ask(this.#question(), timeUp);
      if (line === null || /^(q|quit|exit)$/i.test(line)) return;
      if (line !== '') await this.#obey(line);
    }
  }

  #show(): void {
    const view = this.#view;
    if (this.#boardIsStale || view.over) {
      const placing = view.game === 'versus' && view.status === 'placing';
      const scene = placing
        ? this.#shipyard.draw(view)
        : drawScene(this.table.snapshot(), this.table.now());
      print('', scene);
    }
    if (this.#messages.length > 0) print(this.#messages);
    this.#boardIsStale = false;
    this.#messages = [];
  }

  #question(): string {
    const view = this.#view;
    if (view.game !== 'minesweeper' || !view.defusal) return '> ';
    const seconds = Math.ceil((view.defusal.deadline - this.table.now()) / 1000);
    return `Where do the LIVE wires end? Type the numbers, within ${seconds} s: `;
  }

  /** Whether a result holds a value. If not, the player is told why. */
  #accepted<T>(result: Result<T>): result is Extract<Result<T>, { right: T }> {
    if (failed(result)) this.#messages.push(paint('yellow', result.left.message));
    return !failed(result);
  }

  async #obey(line: string): Promise<void> {
    const view = this.#view;
    const word = line.toLowerCase();
    if (word === 'help' || word === 'h' || word === '?') this.#messages.push(...help(view));
    else if (word === 'board') this.#boardIsStale = true;
    else if (word === 'resign') await this.#send([{ type: word }]);
    else if (view.game === 'versus' && view.status === 'placing') {
      const moves = this.#shipyard.read(line, view);
      if (!this.#accepted(moves)) return;
      this.#boardIsStale = true;
      await this.#send(moves.right);
    } else if (word === 'hint' || word === 'odds') await this.#advise(word);
    else if (word === 'undo' || word === 'u') this.#undo();
    else if (word === 'pause' || word === 'resume') await this.#send([{ type: word }]);
    else {
      const moves = movesIn(line, view);
      if (this.#accepted(moves)) await this.#send(moves.right);
    }
  }

  /** A refused move costs nothing, and the rest of its line is still played. */
  async #send(moves: readonly Move[]): Promise<void> {
    const wasDefusing = this.#view.status === 'defusing';
    for (const move of moves) {
      const heard = this.#eventsHeard;
      if (!this.#accepted(await this.table.send(move))) continue;
      const idle = heard === this.#eventsHeard ? whyNothing(move, this.#view) : [];
      this.#messages.push(...idle);
      this.#boardIsStale ||= idle.length === 0;
      await this.table.settled();
      if (this.#view.over || (this.#view.status === 'defusing') !== wasDefusing) return;
    }
  }

  #undo(): void {
    this.#sayIfUnranked(() => {
      if (this.#accepted(this.table.undo())) this.#boardIsStale = true;
    });
  }

  async #advise(wanted: 'hint' | 'odds'): Promise<void> {
    const view = this.#view;
    if (wanted === 'hint') {
      const hint = await inlineAdvisor.hint(view);
      if (!this.#accepted(hint)) return;
      this.#messages.push(...wrap(hint.right.sentence));
    } else {
      const odds = await inlineAdvisor.odds(view);
      if (!this.#accepted(odds)) return;
      this.#messages.push(...drawOdds(positionOf(view), odds.right));
    }
    this.#sayIfUnranked(() => this.table.unrank(wanted === 'hint' ? 'hint' : 'training'));
  }

  #sayIfUnranked(change: () => void): void {
    const wasRanked = this.table.snapshot().unranked === null;
    change();
    const { unranked } = this.table.snapshot();
    if (wasRanked && unranked) this.#messages.push(`Unranked: ${unrankedWords[unranked]}.`);
  }
}
