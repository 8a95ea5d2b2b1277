import { advanceAll, orThrow, replay, type AnyEvent, type Match } from '@gridops/engine';
import { Refused } from '../refused';
import type { GameOutline } from '../store/game-outline';
import type { Context } from './context';
import {
  resultOf,
  draftOn,
  isOver,
  emptyJournal,
  withStored,
  type Draft,
  type JournalState,
} from './journal-state';

/** A write is tried again whenever another process has moved first. This many in a row is a fault. */
const mostTries = 50;

function noSuchGame(): Refused {
  return new Refused('not-found', 'There is no such game. It may have been withdrawn.');
}

/**
 * One process's copy of a stored game. It changes only by reading the database or after writing to
 * it, so it never shows a move that could be lost. Its calls must not overlap.
 */
export class GameCopy {
  #newEvents: AnyEvent[] = [];
  /** The journal's length once the write in hand is stored. If that loses a race, the copy catches up. */
  #writingUpTo = 0;
  #readings = 0;

  private constructor(
    private readonly context: Context,
    public game: GameOutline,
    public state: JournalState,
  ) {}

  /** `dealt` is the match of a game that this process has just made, which saves dealing it again. */
  static async load(context: Context, id: string, dealt?: Match): Promise<GameCopy> {
    const game = await context.games.outline(id);
    if (!game) throw noSuchGame();
    if (dealt) return new GameCopy(context, game, emptyJournal(dealt));
    const copy = new GameCopy(
      context,
      game,
      emptyJournal(orThrow(replay(await context.games.record(id)))),
    );
    await copy.catchUp();
    copy.takeEvents();
    return copy;
  }

  /** How many times it has begun to catch up. */
  get readings(): number {
    return this.#readings;
  }

  /** Whether it holds this many entries, or will without being told. */
  covers(count: number): boolean {
    return count <= Math.max(this.state.length, this.#writingUpTo);
  }

  /** The events since this was last called. */
  takeEvents(): AnyEvent[] {
    return this.#newEvents.splice(0);
  }

  /** Reads whatever other processes have stored. */
  async catchUp(): Promise<void> {
    const { games, journal } = this.context;
    this.#readings++;
    // The journal is read first: if the game ends in between, the outline says so.
    const entries = isOver(this.state) ? [] : await journal.read(this.game.id, this.state.length);
    const game = await games.outline(this.game.id);
    if (!game) throw noSuchGame();
    if (entries.length > 0) this.#adopt(withStored(this.state, entries));
    if (game.phase === 'over') await this.#adoptEnding(game);
    this.game = game;
  }

  /**
   * Stores what `decide` drafts, if anything. When another process has moved first, it catches up and
   * lets `decide` think again, so a move is always judged against the state that it follows.
   */
  async commit(decide: (draft: Draft) => Draft): Promise<void> {
    const { journal, limits, log, now } = this.context;
    for (let tried = 0; tried < mostTries; tried++) {
      const draft = await this.#judge(decide);
      if (draft.entries.length === 0) return;
      const result = isOver(draft.state) ? resultOf(draft.state, this.game, now(), limits) : null;
      this.#writingUpTo = draft.state.length;
      const stored = await journal
        .append(this.game, this.state.length, draft.entries, result)
        .finally(() => (this.#writingUpTo = 0));
      if (stored) this.#adopt(draft);
      if (!stored || result) await this.catchUp();
      if (stored && result) log.debug({ game: this.game.id }, 'game over');
      if (stored) return;
    }
    throw new Refused('unavailable', 'The game is too busy. Try again in a moment.');
  }

  /** Ends the game with no result, unless another process has just stored a move. */
  async callOff(): Promise<void> {
    const { journal, limits, now } = this.context;
    await journal.callOff(this.game, this.state.length, now() + limits.guestGameLife);
    await this.catchUp();
  }

  /** A move may be refused only because this copy lacks the one before it, so a refusal is checked again after catching up. */
  async #judge(decide: (draft: Draft) => Draft): Promise<Draft> {
    try {
      return decide(draftOn(this.state));
    } catch {
      await this.catchUp();
      return decide(draftOn(this.state));
    }
  }

  #adopt({ state, events }: Pick<Draft, 'state' | 'events'>): void {
    this.state = state;
    this.#newEvents = this.#newEvents.concat(events);
  }

  /** A finished game's journal is deleted, so any moves that this copy lacks come from its record. */
  async #adoptEnding({ id, seats }: GameOutline): Promise<void> {
    if (!isOver(this.state)) {
      const record = await this.context.games.record(id);
      const rest = record.actions.slice(this.state.match.record.actions.length);
      const { match, events } = orThrow(advanceAll(this.state.match, rest));
      const length = this.state.length + rest.length;
      this.#adopt({ state: { ...this.state, length, match: { ...match, record } }, events });
    }
    this.state = { ...this.state, lastMoves: [seats[0].lastMove, seats.at(1)?.lastMove ?? 0] };
  }
}
