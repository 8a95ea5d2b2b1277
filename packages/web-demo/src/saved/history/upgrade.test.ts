import { page } from '../../../test/browser';

import { afterEach, expect, test, vi } from 'vitest';
import storage1 from '../../../e2e/storage-1.json';
import { forget, keysFrom, load, save } from '../../kit/storage';
import * as v from 'valibot';
import { account, accountKey } from '../account';
import { bests, levelsWon } from '../levels/progress';
import { ownGames } from './kept-games';
import { enterAccount, upgradeStorage } from './upgrade';

vi.mock('../../kit/advisor', () => ({}));

afterEach(() => {
  account.set(null);
  page.quota = Infinity;
  for (const key of keysFrom('')) forget(key);
});

const ana = { id: '0123456789abcdef', name: 'Ana', joinedAt: 1000 };
const items = [
  'bests',
  'won',
  'statistics',
  'drills',
  'daily-solitaire',
  'dealt:sonar-easy',
  'aside:expert',
];

/** What version 2 kept for a name. */
function keepFor(name) {
  save('version', 2);
  for (const item of items) save(`${item}:${name}`, `${item} of ${name}`);
  const record = { actions: [] };
  const game = {
    id: name,
    account: name,
    address: null,
    level: null,
    title: '',
    viewer: 0,
    names: [],
    record,
  };
  save(`history:${name}`, {
    ...game,
    sketch: {},
    stage: 'over',
    result: null,
    lastMoveAt: 2000,
    savedAt: 2000,
  });
}

const belongings = () => [
  ...items.flatMap((item) => load(accountKey(item), v.string()) ?? []),
  ...ownGames().map(({ id }) => id),
];
const thoseOf = (name) => [...items.map((item) => `${item} of ${name}`), name];

test('all of version 1 goes to whoever was logged in, once', () => {
  Object.assign(localStorage, storage1);
  save('me', 'Ana');
  upgradeStorage();
  enterAccount(ana);
  const counts = () => [bests.get().beginner?.length, levelsWon.get(), ownGames().length];
  expect(counts()).toEqual([1, ['beginner'], 6]);
  account.set(null);
  expect(counts()).toEqual([undefined, [], 0]);
  levelsWon.set(['salvo']);
  enterAccount({ ...ana, id: 'fedcba9876543210', name: 'Bo' });
  upgradeStorage();
  expect(counts()).toEqual([undefined, [], 0]);
});

test('a login keeps its things through the upgrade, before the server answers and after a rename', () => {
  keepFor('Ana');
  save('me', 'Ana');
  upgradeStorage();
  expect(belongings()).toEqual(thoseOf('Ana'));
  for (const name of ['Anna', 'Hannah']) {
    enterAccount({ ...ana, name });
    expect(belongings()).toEqual(thoseOf('Ana'));
  }
  enterAccount({ ...ana, id: 'fedcba9876543210' });
  expect(belongings()).toEqual([]);
});

test('an account that was logged out gets its things, and a newer one of that name does not', () => {
  for (const name of ['Ana', 'Ana:Bo', 'Bo:Ana']) keepFor(name);
  upgradeStorage();
  enterAccount({ ...ana, id: 'fedcba9876543210', joinedAt: 3000 });
  expect(belongings()).toEqual([]);
  for (const name of ['Ana', 'Ana:Bo', 'Bo:Ana']) {
    enterAccount({ ...ana, id: name.padEnd(16, '0'), name });
    expect(belongings()).toEqual(thoseOf(name));
  }
});

test('a full storage keeps the old items', () => {
  keepFor('Ana');
  upgradeStorage();
  const before = { ...localStorage };
  page.quota = 0;
  enterAccount(ana);
  expect(belongings()).toEqual(thoseOf('Ana'));
  expect({ ...localStorage }).toEqual(before);
});
