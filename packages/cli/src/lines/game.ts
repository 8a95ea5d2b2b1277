import { failed, parseMoves, succeed, type AnyView, type Move, type Result } from '@gridops/engine';
import {
  askForHint,
  askForOdds,
  Eraser,
  evidenceIn,
  inlineAdvisor,
  screenOf,
  type Screen,
  moveAt,
  unrankedWords,
  type LocalTable,
} from '@gridops/table';
import { paint } from '../print/colour';
import { wrap } from '../print/grid';
import { drawOdds } from '../print/odds';
import { print } from '../print/output';
import { drawScreen } from '../print/screen';
import { help, report } from './messages';
import { Placement } from './placement';
import type { Prompt } from './prompt';
import { typingOn } from './typing';

/** One game in line mode: show the board, read a line, play it. */
export class LineGame {
  readonly #placement = new Placement();
  readonly #eraser: Eraser;
  /** What to say under the next board, where it will be seen. */
  #messages: string[] = [];
  #boardIsStale = true;
  #eventCount = 0;
  #onTimeUp: (() => void) | undefined;

  constructor(
    private readonly table: LocalTable,
    private readonly prompt: Prompt,
  ) {
    this.#eraser = new Eraser(table);
    table.subscribe((events) => {
      this.#eventCount += events.length;
      this.#messages.push(...report(events, table.snapshot()));
      if (this.#view.over) this.#onTimeUp?.();
    });
  }

  get #view(): AnyView {
    return this.table.snapshot().view;
  }

  get #screen(): Screen {
    return screenOf(this.table.snapshot());
  }

  get #question(): string {
    const { interlude } = this.#screen;
    if (interlude?.kind === 'stalled')
      return `${interlude.headline}. ${interlude.reason} Press Enter to try again: `;
    if (interlude?.kind !== 'defusal') return '> ';
    const seconds = Math.ceil((interlude.defusal.deadline - this.table.now()) / 1000);
    return `Where do the LIVE wires end? Type the numbers, within ${seconds} s: `;
  }

  /** Plays until the game is over, the player quits or input ends. */
  async play(): Promise<void> {
    for (;;) {
      await this.table.settled();
      this.#show();
      if (this.#view.over) return;
      const timeUp = new Promise<void>((resolve) => (this.#onTimeUp = resolve));
      const line = await this.prompt.ask(this.#question, timeUp);
      if (line === null || /^(q|quit|exit)$/i.test(line)) return;
      const wasRanked = this.table.snapshot().unranked === null;
      if (line === '') this.table.retry();
      else await this.#handle(line);
      const { unranked } = this.table.snapshot();
      if (wasRanked && unranked) this.#messages.push(`Unranked: ${unrankedWords[unranked]}.`);
    }
  }

  #show(): void {
    const { interlude } = this.#screen;
    if (this.#boardIsStale || this.#view.over) {
      print(
        '',
        interlude?.kind === 'placement'
          ? this.#placement.draw(interlude.rules)
          : drawScreen(this.table.snapshot(), this.table.now()),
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
    const screen = this.#screen;
    const word = line.toLowerCase();
    if (word === 'help' || word === 'h' || word === '?') this.#messages.push(...help(screen));
    else if (word === 'board') this.#boardIsStale = true;
    else if (screen.interlude?.kind === 'placement') {
      const moves = this.#placement.read(
        line,
        screen.interlude.rules,
        parseMoves(this.#view, line),
      );
      if (!this.#accepted(moves)) return;
      this.#boardIsStale = true;
      await this.#send(moves.right);
    } else if (word === 'hint' || word === 'odds') await this.#advise(word);
    else if (word === 'undo' || word === 'u') await this.#undo();
    else {
      const moves = parseMoves(this.#view, line);
      if (this.#accepted(moves)) await this.#send(moves.right);
    }
  }

  /** A refused move costs nothing, and the rest of its line is still played. */
  async #send(moves: readonly Move[]): Promise<void> {
    const wasDefusing = this.#view.status === 'defusing';
    for (const typed of moves) {
      // The table declines a shot that the counts rule out, which the rules would take.
      const move: Result<Move | null> =
        typed.type === 'fire' ? moveAt(this.#view, typed.cell, 'typed') : succeed(typed);
      if (!this.#accepted(move) || !move.right) continue;
      const before = this.#eventCount;
      if (!this.#accepted(await this.#eraser.send(move.right))) continue;
      const idle =
        before === this.#eventCount &&
        typingOn(this.#screen).whyNothing?.(move.right, this.#screen.boards[0].diagram);
      if (idle) this.#messages.push(idle);
      else this.#boardIsStale = true;
      await this.table.settled();
      if (this.#view.over || (this.#view.status === 'defusing') !== wasDefusing) return;
    }
  }

  async #undo(): Promise<void> {
    const undone =
      'rubOut' in this.#screen.actions ? await this.#eraser.rubOut() : this.table.undo();
    if (this.#accepted(undone)) this.#boardIsStale = true;
  }

  async #advise(wanted: 'hint' | 'odds'): Promise<void> {
    if (wanted === 'hint') {
      const hint = await askForHint(this.table, inlineAdvisor);
      if (this.#accepted(hint) && hint.right) this.#messages.push(...wrap(hint.right.sentence));
    } else {
      const odds = await askForOdds(this.table, inlineAdvisor);
      if (this.#accepted(odds) && odds.right)
        this.#messages.push(...drawOdds(evidenceIn(this.#view), odds.right));
    }
  }
}
