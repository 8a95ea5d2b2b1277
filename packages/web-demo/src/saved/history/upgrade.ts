import { cellName, failed, replay, type GameRecord } from '@gridops/engine';
import { seatsIn, titleOf, type Member } from '@gridops/table';
import * as v from 'valibot';
import { parseRoute } from '../../kit/route';
import { account, accountKey, accountMark } from '../account';
import { forget, keysFrom, load, save } from '../../kit/storage';
import { allGames, keepGame, keepGames, keptGame } from './kept-games';

// Version 1 had no `version` item. It kept one game in progress for each level, and one set of
// bests and ticks for all who used the browser. Version 2 kept each account's things under its name.
// An old item goes only once its new one is stored.

const version = 3;

const gameInProgress = v.object({
  address: v.string(),
  record: v.unknown(),
  lastMoveAt: v.number(),
});

/** A link's address ended in its seed, unescaped. Now it is spelt as the link is, with the first dig. */
function respelt(address: string, { seed, actions }: GameRecord): string {
  if (!address.endsWith(`seed=${seed}`)) return address;
  const dig = actions.find((action) => action.type === 'reveal');
  const start = dig?.type === 'reveal' ? `&start=${cellName(dig.cell)}` : '';
  return `${address.slice(0, address.length - seed.length)}${encodeURIComponent(seed)}${start}`;
}

function moveIntoHistory(key: string): void {
  const saved = load(key, gameInProgress);
  const match = saved && replay(saved.record as GameRecord);
  if (!saved || !match || failed(match)) return;
  const { address, lastMoveAt } = saved;
  const { record } = match.right;
  const id = `${record.seed}-${lastMoveAt}`;
  const placed = record.actions.find((action) => action.type === 'place' && action.player === 0);
  const stored =
    keptGame(id) !== undefined ||
    keepGame({
      id,
      account: account.get(),
      address: respelt(address, record),
      level: parseRoute(address).path.at(1) ?? null,
      title: titleOf(record),
      viewer: 0,
      names: seatsIn(record, ['You']).map(({ name }) => name),
      record,
      sketch: placed?.type === 'place' ? { fleet: placed.fleet } : {},
      stage: 'open',
      result: null,
      lastMoveAt,
      savedAt: lastMoveAt,
    });
  if (stored) forget(key);
}

function moveItem(from: string, to: string): void {
  const value = load(from, v.unknown());
  if (value !== undefined && load(to, v.unknown()) === undefined && save(to, value)) forget(from);
}

/** Brings what an earlier release stored up to date. What version 1 shared goes to whoever was then logged in. */
export function upgradeStorage(): void {
  const found = load('version', v.number()) ?? 1;
  if (found < version) account.set(load('me', v.string()) ?? null);
  // At every start, since a tab of the earlier release may have stayed open.
  for (const key of keysFrom('game:')) moveIntoHistory(key);
  if (found >= version) return;
  if (found === 1)
    for (const key of ['bests', 'won', ...keysFrom('dealt:')]) moveItem(key, accountKey(key));
  save('upgraded-at', Date.now());
  save('version', version);
}

const namedKey = /^(bests|won|statistics|drills|daily-\w+|(?:dealt|aside):[\w-]+):(.+)$/;

function moveBelongings(name: string, owner: string): void {
  for (const key of keysFrom('')) {
    const [, item, holder] = namedKey.exec(key) ?? [key, '', null];
    if (holder === name) moveItem(key, `${item}:${owner}`);
  }
  const games = allGames().filter((game) => game.account === name);
  if (games.length > 0) keepGames(games.map((game) => ({ ...game, account: owner })));
}

/** Makes this a member's browser, and gives them what version 2 kept under their name. */
export function enterAccount({ id, name, joinedAt }: Member): void {
  const [before, owner] = [account.get(), accountMark + id];
  // A login that has lasted through the upgrade is this account's, whatever it was called then.
  if (before !== null && !before.startsWith(accountMark)) moveBelongings(before, owner);
  // An account that is newer than a name's last game has only taken that name over.
  const lastGame = allGames().find((game) => game.account === name);
  if (joinedAt <= (lastGame?.savedAt ?? load('upgraded-at', v.number()) ?? 0))
    moveBelongings(name, owner);
  if (before !== owner) account.set(owner);
}
