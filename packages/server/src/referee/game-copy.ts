import { orThrow, replay, type AnyEvent, type Match } from '@gridops/engine';
import { Refused } from '../refused';
import type { GameOutline } from '../store/stored-game';
import type { Context } from './context';
import { conclusionOf, draftOn, isOver, startPlay, withEntry, type Draft, type Play } from './play';

/** Each lost race means that another process has moved, so this many in a row is a fault. */
const racesRun = 50;

function noSuchGame(): Refused {
  return new Refused('not-found', 'There is no such game. It may have been withdrawn.');
}

/**
 * One process's copy of a stored game. It changes only by reading the database or after writing to
 * it, so it never shows a move that could be lost. Its calls must not overlap.
 */
export class GameCopy {
  #unseen: AnyEvent[] = [];

  private constructor(
    private readonly context: Context,
    public game: GameOutline,
    public play: Play,
  ) {}

  /** `dealt` is the match of a game that this process has just made, which saves dealing it again. */
  static async load(context: Context, id: string, dealt?: Match): Promise<GameCopy> {
    const game = await context.games.outline(id);
    if (!game) throw noSuchGame();
    if (dealt) return new GameCopy(context, game, startPlay(dealt));
    const copy = new GameCopy(
      context,
      game,
      startPlay(orThrow(replay(await context.games.record(id)))),
    );
    await copy.catchUp();
    copy.takeEvents();
    return copy;
  }

  /** The events since this was last called. */
  takeEvents(): AnyEvent[] {
    return this.#unseen.splice(0);
  }

  /** Reads whatever other processes have stored. */
  async catchUp(): Promise<void> {
    const { games, journal } = this.context;
    // The journal is read first: if the game ends in between, the outline says so.
    const entries = isOver(this.play) ? [] : await journal.read(this.game.id, this.play.length);
    const game = await games.outline(this.game.id);
    if (!game) throw noSuchGame();
    for (const entry of entries) this.#adopt(withEntry(draftOn(this.play), entry));
    if (game.phase === 'over') await this.#adoptEnding(game);
    this.game = game;
  }

  /**
   * Stores what `decide` drafts, if anything. When another process has moved first, it catches up and
   * lets `decide` think again, so a move is always judged against the state that it follows.
   */
  async commit(decide: (draft: Draft) => Draft): Promise<void> {
    const { journal, limits, log, now } = this.context;
    for (let race = 0; race < racesRun; race++) {
      const draft = await this.#judge(decide);
      if (draft.entries.length === 0) return;
      const conclusion = isOver(draft.play)
        ? conclusionOf(draft.play, this.game, now(), limits.guestGameLife)
        : null;
      const stored = await journal.append(this.game, this.play.length, draft.entries, conclusion);
      if (stored) this.#adopt(draft);
      if (!stored || conclusion) await this.catchUp();
      if (stored && conclusion) log.debug({ game: this.game.id }, 'game over');
      if (stored) return;
    }
    throw new Refused('unavailable', 'The game is too busy. Try again in a moment.');
  }

  /** A refusal may come of being behind, as when a reply outruns the notice of the move before it. */
  async #judge(decide: (draft: Draft) => Draft): Promise<Draft> {
    try {
      return decide(draftOn(this.play));
    } catch {
      await this.catchUp();
      return decide(draftOn(this.play));
    }
  }

  #adopt({ play, events }: Draft): void {
    this.play = play;
    this.#unseen.push(...events);
  }

  /** The journal of a finished game has gone, and its record has the rest. */
  async #adoptEnding({ id, seats }: GameOutline): Promise<void> {
    if (!isOver(this.play)) {
      const record = await this.context.games.record(id);
      for (const action of record.actions.slice(this.play.match.record.actions.length)) {
        this.#adopt(withEntry(draftOn(this.play), { action, at: this.play.lastActionAt }));
      }
      this.play = { ...this.play, match: { ...this.play.match, record } };
    }
    this.play = { ...this.play, lastMoves: [seats[0].lastMove, seats.at(1)?.lastMove ?? 0] };
  }
}
