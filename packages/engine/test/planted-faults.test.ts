// A property that cannot fail proves nothing. Each fault here lies deep in a game, where only runs
// that get that far can find it.

import { describe, expect, test } from 'vitest';
import { failed, orThrow, replay, succeed, undo } from '../src';
import { entryOf } from '../src/catalogue';
import { drivers } from './drivers';
import {
  changesNothingItIsGiven,
  showsNoSecrets,
  tellsNoSecrets,
  undoesTheLastMove,
} from './properties';
import { forEveryRun } from './random-play';

/** What a property throws on the first run in which it fails. */
function faultFound(name, property, game = undefined) {
  let fault;
  const check = (run) => {
    try {
      property(run);
    } catch (error) {
      throw (fault = error);
    }
  };
  expect(() => forEveryRun(name, check, { game, endOnFailure: true })).toThrow();
  return fault;
}

/** A game whose successful steps pass through `tamper`. */
function withStep(game, tamper) {
  const step = (state, action) => {
    const next = game.step(state, action);
    return failed(next) ? next : succeed(tamper(next.right, state));
  };
  return { ...game, step };
}

const assertion = { code: 'ERR_ASSERTION' };

test.each(Object.keys(drivers))('a mutation on a win is caught in %s', (name) => {
  const real = entryOf(name).game;
  const faulty = withStep(real, (next, before) => {
    const { endings, endingOf, good } = drivers[name];
    if (endings[endingOf(next.state)] === good) Object.assign(before, next.state);
    return next;
  });
  expect(faultFound(name, changesNothingItIsGiven, faulty).actual).toContain('read only');
});

describe.each(['battleship', 'versus'])('a ship leaked on a sinking is caught in %s', (name) => {
  const real = entryOf(name).game;
  const sunkShips = (state) =>
    (state.targets ?? [state.target]).flatMap(({ fleet, tally }) =>
      fleet.filter((ship) => tally.sunk.includes(ship.name)),
    );

  test('by the view', () => {
    const view = (state, viewer) => ({ ...real.view(state, viewer), wrecks: sunkShips(state) });
    expect(faultFound(name, showsNoSecrets, { ...real, view })).toMatchObject(assertion);
  });

  test('by a part of the state that the view passes on', () => {
    const faulty = {
      ...withStep(real, ({ state, events }) => ({
        state: { ...state, wrecks: sunkShips(state).map(({ cells }) => cells) },
        events,
      })),
      view: (state, viewer) => ({ ...real.view(state, viewer), wrecks: state.wrecks }),
    };
    expect(faultFound(name, tellsNoSecrets, faulty)).toMatchObject(assertion);
  });

  test('by an event, even in a field that it may have', () => {
    const faulty = withStep(real, ({ state, events }) => {
      const { fleet } = state.target ?? state.targets[events[0]?.player ?? 0];
      const leak = (event) => ({ ...event, ship: fleet.find((ship) => ship.name === event.ship) });
      return {
        state,
        events: events.map((event) => (event.type === 'sunk' ? leak(event) : event)),
      };
    });
    expect(faultFound(name, tellsNoSecrets, faulty)).toMatchObject(assertion);
  });
});

test('an undo that goes back into a finished defusal is caught', () => {
  const faulty = (match, player) => {
    const { record, state } = match;
    if (record.actions.at(-1)?.type !== 'cut' || state.status !== 'playing')
      return undo(match, player);
    const actions = record.actions.slice(0, -1);
    return succeed(orThrow(replay({ unranked: 'undo', ...record, actions })));
  };
  const fault = faultFound('minesweeper', (run) => undoesTheLastMove(run, faulty));
  expect(fault.message).toContain('Undo went to the wrong move.');
});
