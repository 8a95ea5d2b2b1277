import { expect, test } from 'vitest';
import type { Strength } from '../../core/odds';
import { orThrow } from '../../core/result';
import type { Config } from '../config';
import { duel } from '../duel';
import type { DuelState } from '../duel/state';
import type { Click } from '../legal-moves';
import { presets } from '../presets';
import { duelTurn } from './duel-bot';

/** The computer's turns as it plays both sides of a duel, and how that ends. */
function playOut(start: DuelState, sides: readonly Strength[]) {
  const turns: Click[][] = [];
  let state = start;
  while (state.clock.running !== null) {
    const player = state.clock.running;
    const style = { strength: sides[player], seed: state.seed };
    const { moves } = orThrow(duelTurn(duel.view(state, player), style));
    const at = state.now + 1;
    for (const move of moves) state = orThrow(duel.step(state, { ...move, player, at })).state;
    expect(state.clock.running, 'the turn passes').not.toBe(player);
    turns.push([...moves]);
  }
  return { turns, outcome: state.outcome! };
}

const dealt = (board: Config, seed: string) => orThrow(duel.create({ board }, seed));
const seeds = ['a', 'b', 'c', 'd', 'e', 'f'];

test.each([1, 3])('hard flags, chords and never strikes, with up to %d bombs a cell', (most) => {
  const board = { width: 10, height: 10, mines: 14 + 4 * most, maxPerCell: most };
  const games = seeds.map((seed) => playOut(dealt(board, seed), ['hard', 'hard']));
  for (const { outcome } of games) expect(['cleared', 'time-left']).toContain(outcome.reason);
  const turns = games.flatMap((game) => game.turns.map((turn) => turn.map(({ type }) => type)));
  expect(turns).toContainEqual(['flag', 'chord']);
  expect(turns.filter((turn) => turn.includes('chord')).length).toBeGreaterThan(turns.length / 2);
});

test('it puts right the flags of a player whose game it takes over', () => {
  let state = dealt({ width: 9, height: 9, mines: 16, maxPerCell: 2 }, 'flagged');
  for (let index = 0; index < 81; index++) {
    const cell = { row: Math.floor(index / 9), column: index % 9 };
    for (let flags = 0; flags < index % 3; flags++)
      state = orThrow(duel.step(state, { type: 'flag', cell, player: state.first, at: 0 })).state;
  }
  expect(playOut(state, ['hard', 'hard']).outcome.reason).not.toBe('exploded');
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const)('%s clears a board in fewer turns than %s', (...sides) => {
  const wins = seeds.filter((seed) => {
    const { outcome } = playOut(dealt(presets.intermediate, seed), sides);
    return outcome.winner === 0 && outcome.reason === 'cleared';
  });
  expect(wins.length).toBeGreaterThanOrEqual(4);
});
