import {
  failed,
  orThrow,
  stamp,
  succeed,
  type AnyView,
  type BuiltIn,
  type GameRecord,
  type Match,
  type Move,
  type Player,
  type Result,
} from '@gridops/engine';
import { sameEvidence } from '../games';
import { isFault, type Bot, type Fault } from './bot';

/** A finished game. Each list has an entry for each player. */
export interface Played {
  readonly record: GameRecord;
  readonly views: readonly AnyView[];
  readonly moves: readonly number[];
  readonly faults: readonly (Fault | undefined)[];
}

/** A bot may flag, or aim and think again, but not for ever. */
const mostIdleTurns = 1000;

/** What a turn costs on a chess clock. Real time would make a result depend on the machine. */
const turnTime = 1000;

const illegal = (message: string): Fault => ({ cause: 'illegal', message });

/** A match that is played by its rules alone, with no table and no real time. */
export class Referee {
  readonly actions: BuiltIn['action'][] = [];
  readonly moves = [0, 0];
  readonly #idleTurns = [0, 0];
  #state: Match['state'];
  #now = 0;

  constructor(private readonly match: Match) {
    this.#state = match.state;
  }

  view(player: Player): AnyView {
    return this.match.game.view(this.#state, player);
  }

  /** The view that giving up a game for one would bring, which shows what was hidden. */
  viewIfResigned(): AnyView {
    const { game } = this.match;
    const { state } = orThrow(game.step(this.#state, stamp(this.match, { type: 'resign' }, 0, 0)));
    return game.view(state, 0);
  }

  /** As `advance`, which would copy the record at every move. */
  play(move: Move, player: Player): Result<null> {
    const { game } = this.match;
    const stamped = stamp(this.match, move, player, this.#now);
    const action = game.readAction?.(this.#state, stamped) ?? succeed(stamped);
    if (failed(action)) return action;
    const next = game.step(this.#state, action.right);
    if (failed(next)) return next;
    this.#state = next.right.state;
    this.actions.push(action.right);
    return succeed(null);
  }

  /** Plays an answer's moves for as long as it is that player's turn. */
  playTurn(moves: readonly Move[], player: Player): Fault | undefined {
    if (this.match.game.players === 2) this.#now += turnTime;
    const before = this.view(player);
    let view = before;
    for (const move of moves) {
      const played = this.play(move, player);
      if (failed(played)) return illegal(played.left.message);
      this.moves[player]++;
      view = this.view(player);
      if (!view.waitingFor.includes(player)) break;
    }
    if (!view.waitingFor.includes(player) || !sameEvidence(before, view))
      this.#idleTurns[player] = 0;
    else if (JSON.stringify(before) === JSON.stringify(view))
      return illegal(
        'Its answer changed nothing: it was empty, or named cells that are played or flagged.',
      );
    else if (++this.#idleTurns[player] >= mostIdleTurns)
      return illegal(`It took ${mostIdleTurns} turns in a row without uncovering anything.`);
    return undefined;
  }
}

/** Plays a new match to its end, with a bot for each player. A bot at fault resigns. */
export async function playOut(match: Match, bots: readonly Bot[]): Promise<Played> {
  const referee = new Referee(match);
  const players = ([0, 1] as const).slice(0, bots.length);
  const faults: (Fault | undefined)[] = [];
  for (const player of players) bots[player].start?.(referee.view(player));

  while (!referee.view(0).over) {
    const [player] = referee.view(0).waitingFor;
    const reply = await bots[player].turn(referee.view(player));
    faults[player] = isFault(reply) ? reply : referee.playTurn(reply.moves, player);
    if (faults[player]) orThrow(referee.play({ type: 'resign' }, player));
  }

  const views = players.map((player) => referee.view(player));
  for (const player of players) bots[player].end?.(views[player]);
  const record = { ...match.record, actions: referee.actions, unranked: 'seed' } as GameRecord;
  return { record, views, moves: referee.moves, faults };
}
