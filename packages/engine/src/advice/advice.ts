import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type { AnyView, TypesOf } from '../catalogue';
import type { BotOptions, Hint } from '../core/advice';
import type { Game, GameTypes, GameView } from '../core/game';
import { strengths, type Odds, type SolverOptions } from '../core/odds';
import { readSeed } from '../core/random';
import { fail, succeed, type Result } from '../core/result';
import type { Move } from '../record/match';
import { askGame } from '../core/ask-game';
import { adviserOf, botOf } from './advisers';

/** What the computer does next. */
export interface BotTurn<Each = Move> {
  /** The moves to make, in order. Stop early if one of them ends the game. */
  readonly moves: readonly Each[];
  /** The milliseconds that a person might take over them, for an opponent to wait first. */
  readonly pause: number;
}

function unfinished<View extends GameView>(view: View): Result<View> {
  return view.over ? fail('game-over', 'The game is over.') : succeed(view);
}

function readBotOptions(options: BotOptions | undefined): Result<Required<BotOptions>> {
  const { strength = 'hard', seed = 'bot' } = options ?? {};
  if (!strengths.includes(strength))
    return fail('invalid-config', `The strength must be one of: ${strengths.join(', ')}.`);
  return pipe(
    readSeed(seed),
    E.map((normal) => ({ strength, seed: normal })),
  );
}

/** The odds in a game of your own, from its `odds` member. */
export function oddsFor<T extends GameTypes>(
  view: NoInfer<T>['view'],
  options?: SolverOptions,
  game?: Game<T>,
): Result<Odds>;
/** The odds on the board that a view's player is playing, in any of the engine's games. */
export function oddsFor(view: AnyView, options?: SolverOptions): Result<Odds>;
export function oddsFor(
  view: GameView,
  options?: SolverOptions,
  game?: Game<GameTypes>,
): Result<Odds> {
  return askGame('odds', view, game, adviserOf, (owner) => owner.odds(view, options));
}

/** A hint in a game of your own, from its `hint` member. */
export function hint<T extends GameTypes>(view: NoInfer<T>['view'], game?: Game<T>): Result<Hint>;
/** The move that is easiest to prove, or failing that the best guess, in any of the engine's games. */
export function hint(view: AnyView): Result<Hint>;
export function hint(view: GameView, game?: Game<GameTypes>): Result<Hint> {
  return askGame('hint', view, game, adviserOf, (owner) =>
    pipe(
      unfinished(view),
      E.flatMap(() => owner.hint(view)),
    ),
  );
}

/**
 * The computer's turn in any game, from a view and so from no more than a person sees.
 *
 * @param game - Needed only for a game of your own, whose `botTurn` member then answers.
 * @example
 * ```ts
 * const { moves } = orThrow(botTurn(viewOf(match, 1), { strength: 'medium' }));
 * ```
 */
export function botTurn<View extends GameView, T extends GameTypes = TypesOf<View>>(
  view: View,
  options?: BotOptions,
  game?: Game<T>,
): Result<BotTurn<Move<T['action']>>>;
export function botTurn(
  view: GameView,
  options?: BotOptions,
  game?: Game<GameTypes>,
): Result<BotTurn<unknown>> {
  return askGame('botTurn', view, game, botOf, (owner) =>
    pipe(
      readBotOptions(options),
      E.tap(() => unfinished(view)),
      E.flatMap((style) => owner.botTurn(view, style)),
    ),
  );
}
