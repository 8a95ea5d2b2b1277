import { fail, failed, succeed, type Result } from '@gridops/engine';
import { replayMatch } from '@gridops/table';
import * as v from 'valibot';
import { advisor } from '../../kit/advisor';
import {
  bounds,
  keepGames,
  keptGame,
  keptGameSchema,
  playedGames,
  type KeptGame,
} from '../history/kept-games';
import { account } from '../account';
import { moment, shortText } from '../portable';
import { parts } from './parts';

const format = 'gridops-history';
const version = 1;

/** Several times a full history, which an editor may have indented. */
export const mostBytes = 20_000_000;

const gameSchema = v.object({
  ...v.omit(keptGameSchema, ['account']).entries,
  id: shortText,
  // The app navigates to it, so it must not lead elsewhere.
  address: v.nullable(v.pipe(v.string(), v.startsWith('#/'))),
  record: v.nonNullable(keptGameSchema.entries.record),
  lastMoveAt: moment,
  savedAt: moment,
});

const fileSchema = v.object({
  games: v.pipe(
    v.array(gameSchema),
    v.maxLength(bounds.games, `There are more than ${bounds.games}`),
  ),
  progress: v.record(v.string(), v.unknown()),
});

type FiledGame = v.InferOutput<typeof gameSchema>;

/** The current account's history, as the text of a file. */
export function exportHistory(): string {
  const games = playedGames().map((game) => ({ ...game, account: undefined }));
  const progress = Object.fromEntries(parts.map(({ name, value }) => [name, value()]));
  return JSON.stringify({ format, version, games, progress });
}

const damaged = (cause: string): Result<never> =>
  fail('invalid-record', `This file is damaged: ${cause}`);

/** Runs a parse, and names the place of its first fault. */
function checked<T>(start: string[], parse: () => T): Result<T> {
  try {
    return succeed(parse());
  } catch (error) {
    if (!v.isValiError(error)) throw error;
    const [issue] = error.issues;
    const place = [...start, v.getDotPath(issue)].filter(Boolean).join('.');
    if (issue.input === undefined) return damaged(`${place} is missing.`);
    return damaged(`${place.slice(0, 100)} is wrong. ${issue.message.slice(0, 100)}.`);
  }
}

async function readJson(file: Blob): Promise<Result<unknown>> {
  if (file.size === 0) return fail('invalid-record', 'This file is empty.');
  if (file.size > mostBytes)
    return fail('too-large', `This file is too large: a history is at most ${mostBytes / 1e6} MB.`);
  try {
    return succeed(
      JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer())),
    );
  } catch {
    return fail('invalid-record', 'This file is cut short, or is not JSON in UTF-8.');
  }
}

function readOutline(json: unknown): Result<v.InferOutput<typeof fileSchema>> {
  if (
    !v.is(v.object({ format: v.literal(format), version: v.pipe(v.number(), v.minValue(1)) }), json)
  )
    return fail('invalid-record', 'This file is not a history that Gridops exported.');
  if (json.version > version)
    return fail(
      'newer-format',
      'This file is from a newer Gridops. Reload this page, and try again.',
    );
  return checked([], () => v.parse(fileSchema, json, { abortEarly: true }));
}

async function checkGames(games: readonly FiledGame[]): Promise<Result<null>> {
  if (JSON.stringify(games).length > 2 * bounds.size)
    return fail('too-large', 'This file is too large: its games are more than a browser keeps.');
  for (const [index, { record }] of games.entries()) {
    const match = await replayMatch(advisor, record);
    if (failed(match)) return damaged(`game ${index + 1} does not replay. ${match.left.message}`);
    // Two hundred replays would otherwise freeze the page.
    if (index % 10 === 9) await new Promise((resolve) => setTimeout(resolve));
  }
  return succeed(null);
}

/** What to keep of a game. Its first ending stands, and otherwise the copy that has got further. */
function mergeGame(game: FiledGame): KeptGame | [] {
  const [own, owner] = [keptGame(game.id), account.get()];
  const isFurther =
    game.result !== null || game.record.actions.length > (own?.record?.actions.length ?? 0);
  if (own && (own.result || !isFurther))
    return own.account === owner ? [] : { ...own, account: owner };
  // A level goes on opening this browser's own game.
  const stage = game.stage === 'open' ? (own?.stage ?? 'set-aside') : game.stage;
  return { ...game, account: owner, stage, savedAt: Math.min(game.savedAt, Date.now()) };
}

export interface Imported {
  /** How many games the history has gained. */
  readonly games: number;
  /** Whether anything else has changed. */
  readonly progress: boolean;
}

/** Merges a file into the current account's history. Nothing is changed until all of it has been checked. */
export async function importHistory(file: Blob): Promise<Result<Imported>> {
  const json = await readJson(file);
  const outline = failed(json) ? json : readOutline(json.right);
  if (failed(outline)) return outline;
  const { games, progress } = outline.right;

  const steps: (() => void)[] = [];
  for (const [name, value] of Object.entries(progress)) {
    const part = parts.find((known) => known.name === name);
    if (!part)
      return fail(
        'newer-format',
        `This file holds "${name.slice(0, 40)}", which this version of Gridops does not know.`,
      );
    const step = checked(['progress', name], () => part.prepare(value));
    if (failed(step)) return step;
    steps.push(step.right);
  }
  const replayed = await checkGames(games);
  if (failed(replayed)) return replayed;

  const progressNow = (): string => JSON.stringify(parts.map(({ value }) => value()));
  const before = progressNow();
  for (const step of steps) step();
  const news = games.flatMap(mergeGame);
  keepGames(news);
  const kept = news.filter(({ id }) => keptGame(id));
  return succeed({ games: kept.length, progress: progressNow() !== before });
}
