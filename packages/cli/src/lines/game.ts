import { failed, succeed, type AnyView, type Result } from '@gridops/engine';
import {
  askForHint,
  askForOdds,
  inlineAdvisor,
  moveAt,
  unrankedWords,
  type LocalTable,
} from '@gridops/table';
import { gameOf, positionOf } from '../games';
import type { LineMove } from '../games/definition';
import { paint } from '../print/colour';
import { wrap } from '../print/grid';
import { drawOdds } from '../print/odds';
import { print } from '../print/output';
import { help, report } from './messages';
import { Placement } from './placement';
import type { Prompt } from './prompt';

/** One game in line mode: show the board, read a line, play it. */
export class LineGame {
  readonly #placement = new Placement();
  /** What to say under the next board, where it will be seen. */
  #messages: string[] = [];
  #boardIsStale = true;
  #eventCount = 0;
  #onTimeUp: (() => void) | undefined;

  constructor(
    private readonly table: LocalTable,
    private readonly prompt: Prompt,
  ) {
    table.subscribe((events) => {
      this.#eventCount += events.length;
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
      const question = gameOf(this.#view).question?.(this.#view, this.table.now()) ?? '> ';
      const line = await this.prompt.ask(question, timeUp);
      if (line === null || /^(q|quit|exit)$/i.test(line)) return;
      const wasRanked = this.table.snapshot().unranked === null;
      if (line !== '') await this.#handle(line);
      const { unranked } = this.table.snapshot();
      if (wasRanked && unranked) this.#messages.push(`Unranked: ${unrankedWords[unranked]}.`);
    }
  }

  #show(): void {
    const { view, seats } = this.table.snapshot();
    const names = seats.map(({ name }) => name);
    if (this.#boardIsStale || view.over) {
      print(
        '',
        view.status === 'placing'
          ? this.#placement.draw(view)
          : gameOf(view).draw(view, names, this.table.now()),
      );
    }
    if (this.#messages.length > 0) print(this.#messages);
    this.#boardIsStale = false;
    this.#messages = [];
  }

  /** Whether a result holds a value. If not, the player is told why. */
  #accepted<T>(result: Result<T>): result is Extract<Result<T>, { right: T }> {
    if (failed(result)) this.#messages.push(paint('yellow', result.left.message));
    return !failed(result);
  }

  async #handle(line: string): Promise<void> {
    const view = this.#view;
    const word = line.toLowerCase();
    if (word === 'help' || word === 'h' || word === '?') this.#messages.push(...help(view));
    else if (word === 'board') this.#boardIsStale = true;
    else if (word === 'resign') await this.#send([{ type: word }]);
    else if (view.status === 'placing') {
      const moves = this.#placement.read(line, view);
      if (!this.#accepted(moves)) return;
      this.#boardIsStale = true;
      await this.#send(moves.right);
    } else if (word === 'hint' || word === 'odds') await this.#advise(word);
    else if (word === 'undo' || word === 'u') this.#undo();
    else if (word === 'pause' || word === 'resume') await this.#send([{ type: word }]);
    else {
      const moves = gameOf(view).read(line, view);
      if (this.#accepted(moves)) await this.#send(moves.right);
    }
  }

  /** A refused move costs nothing, and the rest of its line is still played. */
  async #send(moves: readonly LineMove[]): Promise<void> {
    const wasDefusing = this.#view.status === 'defusing';
    for (const typed of moves) {
      const move = typed.type === 'pick' ? moveAt(this.#view, typed.cell, 'typed') : succeed(typed);
      if (!this.#accepted(move) || !move.right) continue;
      const before = this.#eventCount;
      if (!this.#accepted(await this.table.send(move.right))) continue;
      const idle =
        before === this.#eventCount && gameOf(this.#view).whyNothing?.(move.right, this.#view);
      if (idle) this.#messages.push(idle);
      else this.#boardIsStale = true;
      await this.table.settled();
      if (this.#view.over || (this.#view.status === 'defusing') !== wasDefusing) return;
    }
  }

  #undo(): void {
    if (this.#accepted(this.table.undo())) this.#boardIsStale = true;
  }

  async #advise(wanted: 'hint' | 'odds'): Promise<void> {
    if (wanted === 'hint') {
      const hint = await askForHint(this.table, inlineAdvisor);
      if (this.#accepted(hint) && hint.right) this.#messages.push(...wrap(hint.right.sentence));
    } else {
      const odds = await askForOdds(this.table, inlineAdvisor);
      if (this.#accepted(odds) && odds.right)
        this.#messages.push(...drawOdds(positionOf(this.#view), odds.right));
    }
  }
}
