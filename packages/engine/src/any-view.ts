import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { entryOf, type TypesOf } from './catalogue';
import { readTextOptions } from './core/board-text';
import type { Game, GameTypes, GameView, TextOptions } from './core/game';
import { askGame } from './core/ask-game';
import { succeed, type Result } from './core/result';
import type { Move } from './record/match';

const gameNamed = (name: string): Game<GameTypes> | undefined => entryOf(name)?.game;

/**
 * The moves that a view's player can make now, in any game. Each is accepted by `advance` once `stamp`
 * has made it an action, and changes the game. Resigning, pausing and ticks are never listed.
 *
 * @param game - Needed only for a game of your own, whose `legalMoves` member then answers.
 * @example
 * ```ts
 * const [move] = orThrow(legalMoves(viewOf(match, 0)));
 * const next = advance(match, stamp(match, move, 0, now));
 * ```
 */
export function legalMoves<View extends GameView, T extends GameTypes = TypesOf<View>>(
  view: View,
  game?: Game<T>,
): Result<readonly Move<T['action']>[]>;
export function legalMoves(view: GameView, game?: Game<GameTypes>): Result<readonly unknown[]> {
  return askGame('legalMoves', view, game, gameNamed, (owner) => succeed(owner.legalMoves(view)));
}

/**
 * The board in a view of any game, as text.
 *
 * @param game - Needed only for a game of your own, whose `toText` member then answers.
 * @example
 * ```ts
 * console.log(orThrow(toText(viewOf(match, 0), { style: 'emoji' })));
 * ```
 */
export function toText<T extends GameTypes>(
  view: NoInfer<T>['view'],
  options?: TextOptions,
  game?: Game<T>,
): Result<string>;
export function toText(
  view: GameView,
  options: TextOptions = {},
  game?: Game<GameTypes>,
): Result<string> {
  return askGame('toText', view, game, gameNamed, (owner) =>
    pipe(
      readTextOptions(options),
      E.map((checked) => owner.toText(view, checked)),
    ),
  );
}
