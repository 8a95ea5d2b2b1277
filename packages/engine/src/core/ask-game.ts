import type { Game, GameTypes, GameView } from './game';
import { guard } from './guard';
import { fail, type Result } from './result';
import { quote } from './text';

type AnyGame = Game<GameTypes>;

/**
 * Answers a question about a view with an optional member of its game: that of the game given, or
 * else the engine's own, found by the view's name.
 */
export function askGame<Member extends keyof AnyGame, Answer>(
  member: Member,
  view: GameView,
  game: AnyGame | undefined,
  builtIn: (name: string) => Partial<AnyGame> | undefined,
  ask: (owner: Required<Pick<AnyGame, Member>>) => Result<Answer>,
): Result<Answer> {
  const name: unknown = (view as GameView | null)?.game;
  if (typeof name !== 'string')
    return fail('invalid-position', 'This is no view of a game: a view names its game.');
  const owner = [game, builtIn(name)].find((each) => typeof each?.[member] === 'function');
  if (owner) return guard('view', () => ask(owner as Required<Pick<AnyGame, Member>>));
  const cause = game ? `has no ${member} member` : `is not built in, so pass its Game too`;
  return fail('invalid-config', `The game ${quote(name)} ${cause}.`);
}
