import { cellName, failed, replay, type GameRecord } from '@gridops/engine';
import { seatsIn, titleOf } from '@gridops/table';
import * as v from 'valibot';
import { parseRoute } from '../../kit/route';
import { account, accountKey } from '../account';
import { forget, keysFrom, load, save } from '../../kit/storage';
import { keepGame, keptGame } from './kept-games';

// Version 1 had no `version` item. It kept one game in progress for each level, and one set of
// bests and ticks for all who used the browser. An old item goes only once its new one is stored.

const version = 2;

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

function giveToAccount(name: string): void {
  const [shared, key] = [load(name, v.unknown()), accountKey(name)];
  if (shared !== undefined && load(key, v.unknown()) === undefined && save(key, shared))
    forget(name);
}

/** Brings what an earlier release stored up to date. It all goes to whoever was then logged in. */
export function upgradeStorage(): void {
  // At every start, since a tab of the earlier release may have stayed open.
  for (const key of keysFrom('game:')) moveIntoHistory(key);
  if (load('version', v.number()) !== undefined) return;
  for (const name of ['bests', 'won', ...keysFrom('dealt:')]) giveToAccount(name);
  save('version', version);
}
