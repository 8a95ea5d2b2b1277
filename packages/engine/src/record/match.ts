import { findGame, type BuiltIn, type Setup, type TypesOf } from '../catalogue';
import type { Game, GameTypes, Player, Transition, Viewer } from '../core/game';
import { fail, failed, orThrow, succeed, type Result } from '../core/result';
import { sameData } from '../core/same-data';
import { quote } from '../core/text';
import { readRecord, type GameRecord, type UnrankedReason } from './record';

/** A game of any kind in progress: its rules, its record so far, and the state that the record leads to. */
export interface Match<T extends GameTypes = BuiltIn> {
  readonly game: Game<T>;
  readonly record: GameRecord<T>;
  readonly state: T['state'];
}

/** A match after an action, and what happened on the way. */
export interface Progress<T extends GameTypes = BuiltIn> {
  readonly match: Match<T>;
  readonly events: readonly T['event'][];
}

/** An action as a player means it, without the `player` and `at` that a table or a referee adds. */
export type Move<Action = BuiltIn['action']> = Action extends unknown
  ? Omit<Action, 'player' | 'at'>
  : never;

/**
 * Starts a match of any game.
 *
 * @example
 * ```ts
 * const match = orThrow(startMatch(setups.sonar, 'any text is a seed'));
 * ```
 */
export function startMatch<Of extends Setup>(setup: Of, seed: string): Result<Match<TypesOf<Of>>>;
/** Starts a match of a game of your own. */
export function startMatch<T extends GameTypes>(
  setup: NoInfer<Setup<T>>,
  seed: string,
  game: Game<T> | undefined,
): Result<Match<T>>;
export function startMatch<T extends GameTypes>(
  setup: Setup<T>,
  seed: string,
  game?: Game<T>,
): Result<Match<T>> {
  const { game: name, config } = { ...setup } as { game?: unknown; config?: unknown };
  const rules = game ?? (findGame(name) as Game<T> | undefined);
  if (!rules || rules.name !== name)
    return fail('invalid-config', `There is no game ${quote(String(name))} here.`);
  const state = rules.create(config, seed);
  if (failed(state)) return state;
  const record = {
    format: 1,
    game: name,
    config: state.right.config,
    seed: state.right.seed,
    actions: [],
  };
  return succeed({ game: rules, record: record as unknown as GameRecord<T>, state: state.right });
}

/** Marks a match as unranked. The first reason given is the one that stays. */
export function unrank<T extends GameTypes>(match: Match<T>, reason: UnrankedReason): Match<T> {
  return match.record.unranked
    ? match
    : { ...match, record: { ...match.record, unranked: reason } };
}

/** A step, with the action as a record keeps it. */
function recordedStep<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  given: T['action'],
): Result<Transition<T['state'], T['event']> & { readonly action: T['action'] }> {
  const action = game.readAction?.(state, given) ?? succeed(given);
  if (failed(action)) return action;
  const next = game.step(state, action.right);
  return failed(next) ? next : succeed({ ...next.right, action: action.right });
}

/** Applies an action and adds it to the record. */
export function advance<T extends GameTypes>(
  match: Match<T>,
  action: NoInfer<T>['action'],
): Result<Progress<T>> {
  const { game, record } = match;
  const next = recordedStep(game, match.state, action);
  if (failed(next)) return next;
  const { state, events } = next.right;
  const actions = [...record.actions, next.right.action];
  const advanced = { game, state, record: { ...record, actions } };
  return succeed({ match: action.type === 'pause' ? unrank(advanced, 'pause') : advanced, events });
}

/** Makes a move into an action, adding the player in a game for two and the time in a timed one. */
export function stamp<T extends GameTypes>(
  { game }: Match<T>,
  move: Move<NoInfer<T>['action']>,
  player: Player,
  at: number,
): T['action'] {
  return {
    ...(move as T['action']),
    ...(game.players === 2 && { player }),
    ...(game.timed && { at }),
  };
}

/** What one viewer may see of a match. */
export function viewOf<T extends GameTypes>({ game, state }: Match<T>, viewer?: Viewer): T['view'] {
  return game.view(state, viewer);
}

/**
 * Plays a record through, checking every action.
 *
 * @param game - Needed only for a game of your own.
 * @example
 * ```ts
 * const { status, score } = viewOf(orThrow(replay(record)), 0);
 * ```
 */
export function replay<T extends GameTypes = BuiltIn>(
  record: NoInfer<GameRecord<T>>,
  game?: Game<T>,
): Result<Match<T>> {
  const checked = readRecord<T>(record);
  if (failed(checked)) return checked;
  const { seed, unranked } = checked.right;
  const start = startMatch(checked.right, seed, game);
  if (failed(start)) return start;

  let { state } = start.right;
  const actions: T['action'][] = [];
  for (const [index, action] of checked.right.actions.entries()) {
    const next = recordedStep(start.right.game, state, action);
    if (failed(next))
      return fail(
        'invalid-record',
        `Action ${index + 1} of the record is refused: ${next.left.message}`,
      );
    state = next.right.state;
    actions.push(next.right.action);
  }
  const match = { ...start.right, state, record: { ...start.right.record, actions } };
  const reason = unranked ?? (actions.some(({ type }) => type === 'pause') ? 'pause' : undefined);
  return succeed(reason ? unrank(match, reason) : match);
}

/** Actions that are no move of their own, and are taken back with the move before them. */
const followUps = ['tick', 'cut', 'pause', 'resume'];

/**
 * Takes back the last move that changed anything, by replaying fewer actions, and leaves the match
 * unranked. Given a player, it goes back to before that player's last move, as is needed against the
 * computer.
 */
export function undo<T extends GameTypes>(match: Match<T>, player?: Player): Result<Match<T>> {
  const { record, game } = unrank(match, 'undo');
  let before = orThrow(game.create(record.config, record.seed));
  let last: { index: number; state: T['state'] } | undefined;
  for (const [index, action] of record.actions.entries()) {
    const { state } = orThrow(game.step(before, action));
    const mover = 'player' in action ? (action.player as Player) : 0;
    const isMove = !followUps.includes(action.type) && (player ?? mover) === mover;
    if (isMove && !sameData(game.view(before, mover), game.view(state, mover)))
      last = { index, state: before };
    before = state;
  }
  if (!last) return fail('not-now', 'There is nothing to undo.');
  return succeed({
    game,
    state: last.state,
    record: { ...record, actions: record.actions.slice(0, last.index) },
  });
}
