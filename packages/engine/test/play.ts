import fc from 'fast-check';
import { advance, botTurn, failed, orThrow, stamp, startMatch, viewOf } from '../src';

export const at = (row, column) => ({ row, column });

/** The error in a result that must have one. */
export function errorOf(result) {
  if (!failed(result)) throw new Error('Expected an error.');
  return result.left;
}

export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Applies actions that must all succeed, and gives the last state with all the events. */
export function stepAll(game, state, actions) {
  const events = [];
  for (const action of actions) {
    const next = orThrow(game.step(state, action));
    state = next.state;
    events.push(...next.events);
  }
  return { state, events, view: game.view(state, 0) };
}

/** Lets the computer play every side of a game to its end. */
export function botGame(setup, seed, strength = 'medium') {
  let match = orThrow(startMatch(setup, seed));
  for (let time = 0; !viewOf(match).over;) {
    const player = viewOf(match).waitingFor?.[0] ?? 0;
    for (const move of orThrow(botTurn(viewOf(match, player), { strength, seed })).moves) {
      if (viewOf(match).over) break;
      match = orThrow(advance(match, stamp(match, move, player, (time += 250)))).match;
    }
  }
  return match;
}

export const seeds = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 });
