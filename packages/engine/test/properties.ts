// What must hold of any run of any game. Node's assertions are used, as they are much faster than
// `expect` on boards, and tell 0 from -0 and a missing key from an undefined one.

import {
  deepStrictEqual as same,
  doesNotMatch,
  equal,
  match as matches,
  ok,
} from 'node:assert/strict';
import {
  advance,
  failed,
  fromShareCode,
  orThrow,
  parseRecord,
  replay,
  stamp,
  startMatch,
  toShareCode,
  undo,
  viewOf,
} from '../src';
import { deepFreeze, errorOf } from './play';

const viaJson = (value) => JSON.parse(JSON.stringify(value));

const viewersOf = ({ players }) => (players === 2 ? [0, 1, 'spectator'] : [0, 'spectator']);

export const sentence = /\w+ .*\.$/s;

/** The engine reports an exception as a damaged state or match. Here none is, so it would be a bug. */
const caughtException = /may be damaged/;

/** For checks too slow for every step: the first step with each kind of event, and every eighth from the end. */
function landmarks(steps) {
  const seen = new Set();
  return steps.filter(({ events }, index) => {
    const known = seen.size;
    for (const { type } of events) seen.add(type);
    return seen.size > known || (steps.length - 1 - index) % 8 === 0;
  });
}

export function acceptsGoodMovesOnly({ attempts }) {
  for (const { role, action, result } of attempts) {
    if (role === 'good') same(failed(result) && { action, ...result.left }, false);
    if (role === 'illegal') same(!failed(result) && action, false);
    if (!failed(result)) continue;
    matches(result.left.message, sentence);
    doesNotMatch(result.left.message, caughtException);
  }
}

export function repeatsFromItsSeed({ setup, seed, start, steps }) {
  let { state } = orThrow(startMatch(setup, seed.normalize('NFD'), start.game));
  same(state, start.state);
  for (const { action, events, after } of steps) {
    const next = orThrow(start.game.step(state, action));
    same(next, { state: after, events });
    state = next.state;
  }
}

export function changesNothingItIsGiven({ setup, seed, start, attempts, last }) {
  let match = orThrow(startMatch(deepFreeze(setup), seed, start.game));
  for (const { action } of attempts) {
    deepFreeze([match.state, match.record, action]);
    for (const viewer of viewersOf(match.game)) viewOf(match, viewer);
    const next = advance(match, action);
    if (failed(next)) doesNotMatch(next.left.message, caughtException);
    else match = next.right.match;
  }
  deepFreeze([match.state, match.record]);
  for (const viewer of viewersOf(match.game)) viewOf(match, viewer);
  same(match.state, last.state);
}

export function survivesJson({ start: { game }, steps }) {
  for (const { before, action, events, after } of landmarks(steps)) {
    const expected = { state: after, events };
    same(viaJson(expected), expected);
    same(orThrow(game.step(viaJson(before), viaJson(action))), expected);
    for (const viewer of viewersOf(game))
      same(viaJson(game.view(after, viewer)), game.view(after, viewer));
  }
}

export function replaysFromFileAndShareCode({ last }) {
  same(orThrow(replay(orThrow(parseRecord(JSON.stringify(last.record))), last.game)), last);
  same(orThrow(fromShareCode(orThrow(toShareCode(last.record)))), last.record);
}

export function undoesTheLastMove({ driver, start, steps }, takeBack = undo) {
  const movers = start.game.players === 2 ? [undefined, 0, 1] : [undefined];
  if (steps.length === 0) equal(errorOf(takeBack(start)).code, 'not-now');
  for (const [turn, step] of landmarks(steps).entries()) {
    const player = movers[turn % movers.length];
    const played = steps.slice(0, steps.indexOf(step) + 1);
    const index = played.findLastIndex(
      (each) => driver.isMove(each) && (player === undefined || each.action.player === player),
    );
    const result = takeBack(step.match, player);
    if (index < 0) {
      equal(errorOf(result).code, 'not-now');
      continue;
    }
    const { state, record } = orThrow(result);
    same(record.actions, step.match.record.actions.slice(0, index), 'Undo went to the wrong move.');
    same(state, steps[index].before);
    equal(record.unranked, step.match.record.unranked ?? 'undo');
  }
}

/** A view must not depend on the secrets in a state. */
export function showsNoSecrets({ driver, start, steps }) {
  const { game } = start;
  for (const state of [start.state, ...steps.map(({ after }) => after)]) {
    if (driver.endingOf(state)) continue;
    for (const viewer of viewersOf(game)) {
      const blind = { ...driver.withoutSecrets(state, viewer), seed: 'another seed' };
      same(game.view(blind, viewer), game.view(state, viewer));
    }
    same(game.view(state), game.view(state, 'spectator'));
  }
}

/** Nor may a step tell one, in an event or by copying it to the public part of the state. */
export function tellsNoSecrets({ driver, start: { game }, steps }) {
  for (const { type, ...fields } of steps.flatMap(({ events }) => events)) {
    ok(driver.events[type], `The driver does not list the event ${type}.`);
    same(Object.keys(fields).sort(), driver.events[type].toSorted());
  }
  for (const step of landmarks(steps)) {
    if (driver.endingOf(step.after)) continue;
    for (const viewer of viewersOf(game)) {
      const other = orThrow(game.step(driver.withOtherSecrets(step, viewer), step.action));
      same(other.events, step.events);
      same(game.view(other.state, viewer), game.view(step.after, viewer));
    }
  }
}

export function endsForGood({ driver, seed, last, steps }) {
  for (const { match } of steps) equal(viewOf(match).over, driver.endingOf(match.state) !== null);
  const late = Number.MAX_SAFE_INTEGER;
  const resign = stamp(last, { type: 'resign' }, 0, late);
  const end = viewOf(last).over ? last : orThrow(advance(last, resign)).match;
  const { over, seed: shown } = viewOf(end);
  same({ over, shown }, { over: true, shown: seed.normalize('NFC') });
  for (const action of [resign, ...steps.map((step) => ({ ...step.action, at: late }))])
    equal(errorOf(advance(end, action)).code, 'game-over');
}

export const properties = [
  acceptsGoodMovesOnly,
  repeatsFromItsSeed,
  changesNothingItIsGiven,
  survivesJson,
  replaysFromFileAndShareCode,
  undoesTheLastMove,
  showsNoSecrets,
  tellsNoSecrets,
  endsForGood,
];
