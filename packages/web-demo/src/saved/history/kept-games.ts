import type { GameRecord } from '@gridops/engine';
import { isBegun } from '@gridops/table';
import * as v from 'valibot';
import { sketchSchema } from './sketch';
import { account } from '../account';
import { forget, keysFrom, loaderOf, save, sizeOf } from '../../kit/storage';

// Every game that this browser has shown is one item of storage, so that no game can replace another.

/** Only the outline: the rest is checked by the replay that opens it. */
const outline = v.object({ actions: v.custom<unknown[]>(isListOfObjects) });

function isListOfObjects(list: unknown): boolean {
  return Array.isArray(list) && list.every((item: unknown) => item instanceof Object);
}

export const keptGameSchema = v.object({
  id: v.string(),
  /** Who last played it. */
  account: v.nullable(v.string()),
  /** Where it is played, or `null` for a game on a server. */
  address: v.nullable(v.string()),
  /** The level that a win ticks off. */
  level: v.nullable(v.string()),
  title: v.string(),
  viewer: v.picklist([0, 1, 'spectator']),
  names: v.array(v.string()),
  /** A server gives it only at the end. */
  record: v.nullable(v.custom<GameRecord>((record) => v.is(outline, record))),
  sketch: sketchSchema,
  /** An address resumes its latest open game. One that was set aside for a new game waits in the history. */
  stage: v.picklist(['open', 'set-aside', 'over']),
  /** How it first ended. Taking the last move back does not change that. */
  result: v.nullable(
    v.object({
      verdict: v.picklist(['won', 'lost', 'drawn']),
      score: v.nullable(v.number()),
      ranked: v.boolean(),
      /** The length of the record at that point. */
      actions: v.number(),
      at: v.number(),
    }),
  ),
  lastMoveAt: v.number(),
  savedAt: v.number(),
});

export type KeptGame = v.InferOutput<typeof keptGameSchema>;

export const keyStart = 'history:';
export const keyOf = (id: string): string => keyStart + id;

/** The size is in characters, of which a browser allows a site about five million. */
export const bounds = { games: 200, size: 2_000_000, spared: 30 };

const loadGame = loaderOf(keptGameSchema);

/** The same object until the game is saved again, by any tab. */
export const keptGame = (id: string): KeptGame | undefined => loadGame(keyOf(id));

/** Those of every account, latest first. */
export function allGames(): KeptGame[] {
  return keysFrom(keyStart)
    .flatMap((key) => loadGame(key) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** The games of the current account, latest first. */
export const ownGames = (): KeptGame[] =>
  allGames().filter((game) => game.account === account.get());

/** Whether the player has put anything into a game. */
export function isTouched({ record, sketch, result }: KeptGame): boolean {
  return result !== null || (record !== null && isBegun(record)) || !!sketch.pencilled?.length;
}

/** The games that are worth listing or exporting: those that the account has played in. */
export const playedGames = (): KeptGame[] =>
  ownGames().filter((game) => game.record && game.viewer !== 'spectator' && isTouched(game));

/** Forgets the oldest games past the bounds. Many quick games do not push out a long one in progress. */
function prune(newest: KeptGame): void {
  const others = allGames().filter(({ id }) => id !== newest.id);
  const spared = others
    .filter((game) => game.stage === 'open' && game.address !== null)
    .sort((a, b) => Number(isTouched(b)) - Number(isTouched(a)))
    .slice(0, bounds.spared);
  let [games, size] = [1, sizeOf(keyOf(newest.id))];
  for (const { id } of new Set([...spared, ...others])) {
    size += sizeOf(keyOf(id));
    if (++games > bounds.games || size > bounds.size) forget(keyOf(id));
  }
}

/** Says whether the game will outlive the page. */
export function keepGame(game: KeptGame): boolean {
  const key = keyOf(game.id);
  const isNew = sizeOf(key) === 0;
  // Should storage be full, no earlier copy is left from which to play on with the bombs known.
  const stored = save(key, game) || (game.stage === 'over' && replaceItem(key, game));
  if (isNew) prune(game);
  return stored;
}

/** Keeps many games at once, or as many as are recent enough. */
export function keepGames(games: readonly KeptGame[]): void {
  for (const game of games) save(keyOf(game.id), game);
  const newest = allGames().at(0);
  if (newest) prune(newest);
}

function replaceItem(key: string, game: KeptGame): boolean {
  forget(key);
  return save(key, game);
}

/** Makes way for a new game. Says whether there was anything in this one to come back to. */
export function setAside(game: KeptGame): boolean {
  if (game.stage !== 'open') return false;
  if (isTouched(game)) keepGame({ ...game, stage: 'set-aside' });
  else forget(keyOf(game.id));
  return isTouched(game);
}
