import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { entryOf, type BuiltIn, type Setup, type TypesOf } from '../catalogue';
import type { Game, GameTypes, Player, Unstamped, Viewer } from '../core/game';
import { guard } from '../core/guard';
import { fail, failed, orThrow, succeed, type GameError, type Result } from '../core/result';
import { sameData } from '../core/same-data';
import { quote } from '../core/text';
import { readRecord, type GameRecord, type UnrankedReason } from './record';

/** A game of any kind in progress: its rules, its record so far, and the state that the record leads to. */
export interface Match<T extends GameTypes = BuiltIn> {
  readonly game: Game<T>;
  readonly record: GameRecord<T>;
  readonly state: T['state'];
}

/** A match after one or more actions, and what happened on the way. */
export interface Progress<T extends GameTypes = BuiltIn> {
  readonly match: Match<T>;
  readonly events: readonly T['event'][];
}

/** An action as a player means it, without the `player` and `at` that a table or a referee adds. */
export type Move<Action = BuiltIn['action']> = Unstamped<Action>;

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
  const { game: name, config } = Object(setup) as { game?: unknown; config?: unknown };
  if (typeof name !== 'string')
    return fail('invalid-config', 'A setup must name its game in text.');
  const rules = game ?? (entryOf(name)?.game as Game<T> | undefined);
  if (rules?.name !== name) return fail('invalid-config', `There is no game ${quote(name)} here.`);
  if ((['create', 'step', 'view'] as const).some((member) => typeof rules[member] !== 'function'))
    return fail('invalid-config', 'A game must have the functions create, step and view.');
  return guard('game', () =>
    pipe(
      rules.create(config, seed),
      E.map((state) => {
        const record = {
          format: 1,
          game: name,
          config: state.config,
          seed: state.seed,
          actions: [],
        };
        return { game: rules, record: record as unknown as GameRecord<T>, state };
      }),
    ),
  );
}

/** Marks a match as unranked. The first reason given is the one that stays. */
export function unrank<T extends GameTypes>(match: Match<T>, reason: UnrankedReason): Match<T> {
  return match.record.unranked
    ? match
    : { ...match, record: { ...match.record, unranked: reason } };
}

/** Plays actions in order, and copies the record's list once. `refusal` words the first error. */
function playActions<T extends GameTypes>(
  { game, record, state: start }: Match<T>,
  given: readonly T['action'][],
  refusal: (error: GameError, index: number) => GameError,
): Result<Progress<T>> {
  let state = start;
  const actions: T['action'][] = [];
  const events: T['event'][] = [];
  for (const unchecked of given) {
    const action = game.readAction?.(state, unchecked) ?? succeed(unchecked);
    if (failed(action)) return E.left(refusal(action.left, actions.length));
    const next = game.step(state, action.right);
    if (failed(next)) return E.left(refusal(next.left, actions.length));
    state = next.right.state;
    actions.push(action.right);
    for (const event of next.right.events) events.push(event);
  }
  const match = { game, state, record: { ...record, actions: record.actions.concat(actions) } };
  const paused = actions.some((action) => game.isPause?.(action));
  return succeed({ match: paused ? unrank(match, 'pause') : match, events });
}

/** Applies an action and adds it to the record, whose list is copied. For many, use `advanceAll`. */
export function advance<T extends GameTypes>(
  match: Match<T>,
  action: NoInfer<T>['action'],
): Result<Progress<T>> {
  return guard('match', () => playActions(match, [action], (error) => error));
}

/**
 * Applies many actions, in time that grows only with their number, and gives the events of them all.
 * If one is refused, none is applied, and the error says which.
 */
export function advanceAll<T extends GameTypes>(
  match: Match<T>,
  actions: readonly NoInfer<T>['action'][],
): Result<Progress<T>> {
  if (!Array.isArray(actions)) return fail('invalid-action', 'The actions must be a list.');
  return guard('match', () => playActions(match, actions, listRefusal));
}

function listRefusal(error: GameError, index: number): GameError {
  return { ...error, message: `Action ${index + 1} is refused: ${error.message}` };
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
 * Plays a record through, checking every action. The match is of the record's own game type.
 *
 * @example
 * ```ts
 * const { status, score } = viewOf(orThrow(replay(record)), 0);
 * ```
 */
export function replay<Of extends GameRecord>(record: Of): Result<Match<TypesOf<Of>>>;
/** Plays through the record of a game of your own. */
export function replay<T extends GameTypes = BuiltIn>(
  record: NoInfer<GameRecord<T>>,
  game?: Game<T>,
): Result<Match<T>>;
/** Plays through a record of any of the engine's games, as when passed to `flatMap`. */
export function replay(record: GameRecord, game?: Game<BuiltIn>): Result<Match>;
export function replay<T extends GameTypes>(
  record: GameRecord<T>,
  game?: Game<T>,
): Result<Match<T>> {
  return pipe(
    readRecord<T>(record),
    E.flatMap((checked) =>
      pipe(
        startMatch(checked, checked.seed, game),
        E.map((start) => (checked.unranked ? unrank(start, checked.unranked) : start)),
        E.flatMap((start) =>
          guard('match', () => playActions(start, checked.actions, recordRefusal)),
        ),
      ),
    ),
    E.map(({ match }) => match),
  );
}

function recordRefusal({ message }: GameError, index: number): GameError {
  return {
    code: 'invalid-record',
    message: `Action ${index + 1} of the record is refused: ${message}`,
  };
}

/**
 * Takes back the last move that changed anything, by replaying fewer actions, and leaves the match
 * unranked. Given a player, it goes back to before that player's last move, as is needed against the
 * computer.
 */
export function undo<T extends GameTypes>(match: Match<T>, player?: Player): Result<Match<T>> {
  return guard('match', () => withoutLastMove(unrank(match, 'undo'), player));
}

function withoutLastMove<T extends GameTypes>(
  { record, game }: Match<T>,
  player?: Player,
): Result<Match<T>> {
  let before = orThrow(game.create(record.config, record.seed));
  let last: { index: number; state: T['state'] } | undefined;
  for (const [index, action] of record.actions.entries()) {
    const { state } = orThrow(game.step(before, action));
    const mover = 'player' in action ? (action.player as Player) : 0;
    const seen = game.view(before, mover);
    // Whatever comes after a deadline does only what a tick would have done.
    const isLate = 'at' in action && (action.at as number) >= (seen.deadline ?? Infinity);
    const isFollowUp = action.type === 'tick' || isLate || game.isFollowUp?.(action);
    if (!isFollowUp && (player ?? mover) === mover && !sameData(seen, game.view(state, mover)))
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
