import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { failed, orThrow, replay, setups, startMatch, viewOf } from '../src';
import { drivers } from './drivers';
import { botGame } from './play';
import { properties, sentence } from './properties';
import { forEveryRun, junk } from './random-play';

test('every game has a driver', () => {
  const games = new Set(Object.values(setups).map(({ game }) => game));
  expect(new Set(Object.keys(drivers))).toEqual(games);
});

describe.each(Object.entries(drivers))('%s', (game, driver) => {
  const setup = { game, config: driver.configs[0] };

  test('every property holds, over runs that reach every event and every ending', () => {
    const events = new Set();
    const endings = new Set();
    forEveryRun(game, (run) => {
      for (const property of properties) property(run);
      for (const step of run.steps) for (const { type } of step.events) events.add(type);
      endings.add(driver.endingOf(run.last.state) ?? 'unfinished');
    });
    expect(events).toEqual(new Set(Object.keys(driver.events)));
    endings.delete('unfinished');
    expect(endings).toEqual(new Set(Object.keys(driver.endings)));
  });

  test('the computer can play it to the end', () => {
    const match = botGame(setup, 'to the end');
    expect(viewOf(orThrow(replay(match.record)), 0).status).toMatch(/^(won|lost|drawn)$/);
  });

  test('junk in a config or as a seed is an error or harmless, and never throws', () => {
    const { config } = orThrow(startMatch(setup, 'junk')).record;
    fc.assert(
      fc.property(junk, fc.constantFrom(...Object.keys(config)), (value, key) => {
        const results = [
          startMatch({ game, config: value }, 'junk'),
          startMatch({ game, config: { ...config, [key]: value } }, 'junk'),
          startMatch(setup, value),
        ];
        for (const result of results.filter(failed)) expect(result.left.message).toMatch(sentence);
      }),
      { numRuns: 150 },
    );
  });
});
