import { describe, expect, it } from 'vitest';
import { attemptAfter, bounded, mergeAttempts, streaksOf } from './attempts';
import { daysAfter, monthAfter, monthBefore, weeksOf } from './dates';

const playing = { status: 'playing', over: false, score: null };
const lost = { status: 'lost', over: true, score: null };
const won = (score) => ({ status: 'won', over: true, score });

/** An attempt begun at one time, and ended a minute later or at another. */
function played(date, view = won(60_000), begun = `${date}T12:00Z`, ended = undefined) {
  const attempt = attemptAfter(undefined, date, playing, Date.parse(begun));
  return attemptAfter(attempt, date, view, ended ? Date.parse(ended) : attempt.begunAt + 60_000);
}

const solved = (...dates) => Object.fromEntries(dates.map((date) => [date, played(date)]));

describe('an attempt', () => {
  const date = '2026-12-31';

  it('begins with the timer, and keeps its first result', () => {
    expect(attemptAfter(undefined, date, { ...playing, status: 'ready' }, 0)).toBeUndefined();
    const first = played(date, lost);
    expect(attemptAfter(first, date, won(1000), first.begunAt + 90_000)).toBe(first);
  });

  it('is on time across midnight, and late if begun after it', () => {
    const resultFrom = (...times) => played(date, won(60_000), ...times).result;
    expect(resultFrom('2026-12-31T23:59:30Z')).toEqual({
      time: 60_000,
      paused: false,
      onTime: true,
    });
    expect(resultFrom('2027-01-01T00:00Z').onTime).toBe(false);
    expect(resultFrom('2026-12-31T12:00Z', '2027-01-02T00:00Z').onTime).toBe(false);
    expect(resultFrom('2026-12-31T12:00Z', '2026-12-31T12:10Z').paused).toBe(true);
  });
});

describe('a streak', () => {
  const days = solved('2026-12-26', '2026-12-27', '2026-12-28', '2026-12-31', '2027-01-01');

  it('lasts while today can still be solved', () => {
    expect(streaksOf(days, '2027-01-01')).toEqual({ current: 2, best: 3 });
    expect(streaksOf(days, '2027-01-02').current).toBe(2);
    expect(streaksOf(days, '2027-01-03').current).toBe(0);
  });

  it('waits for a game that spans midnight, and ends with a loss', () => {
    const after = (view, today) =>
      streaksOf({ ...days, '2027-01-02': played('2027-01-02', view) }, today).current;
    expect(after(playing, '2027-01-03')).toBe(2);
    expect(after(playing, '2027-01-04')).toBe(0);
    expect(after(lost, '2027-01-02')).toBe(0);
  });

  it('is not mended by playing a past day', () => {
    const late = played('2026-12-30', won(1), '2027-01-01T12:00Z');
    expect(streaksOf({ ...days, '2026-12-30': late }, '2027-01-01').current).toBe(2);
  });
});

it('keeps the earlier of two results from different browsers', () => {
  const date = '2026-12-25';
  const [early, late] = [played(date, lost), played(date, won(1), `${date}T13:00Z`)];
  expect(mergeAttempts({ [date]: early }, { [date]: late })).toEqual({ [date]: early });
  expect(mergeAttempts({ [date]: late }, { [date]: early })).toEqual({ [date]: early });
});

it('brings an unfinished attempt from another browser, with its help', () => {
  const date = '2026-12-25';
  const helped = { [date]: { begunAt: 1, helped: true, result: null } };
  expect(mergeAttempts({}, helped)).toEqual(helped);
  expect(mergeAttempts({ [date]: { ...helped[date], helped: false } }, helped)).toEqual(helped);
  expect(mergeAttempts(solved(date), helped)).toEqual(solved(date));
});

it('keeps the latest 2,000 days', () => {
  const dates = Array.from({ length: 2001 }, (_, day) => daysAfter('2027-01-01', day));
  expect(Object.keys(bounded(solved(...dates)))).toEqual(dates.slice(1));
});

it('lays a month out from Monday', () => {
  expect(weeksOf('2028-02').at(0)?.slice(0, 2)).toEqual([null, '2028-02-01']);
  expect(weeksOf('2028-02').at(-1)?.slice(1, 3)).toEqual(['2028-02-29', null]);
  expect([monthBefore('2027-01'), monthAfter('2027-01')]).toEqual(['2026-12', '2027-02']);
});
