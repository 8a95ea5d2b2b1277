import { advance, orThrow, setups, stamp, startMatch, viewOf, whyUnranked } from '@gridops/engine';
import { expect, test } from 'vitest';
import { decidingMove, endWords, ReplayTable, titleOf, unrankedNote } from '..';
import { fleetName } from './shots';

const start = (preset, changes = {}) =>
  orThrow(startMatch({ ...setups[preset], config: { ...setups[preset].config, ...changes } }, 's'));
const play = (match, move) => orThrow(advance(match, stamp(match, move, 0, 0))).match;

function replayed({ record }, viewer, names, reader) {
  const table = orThrow(ReplayTable.open(record, viewer, names, reader));
  table.seek(table.length);
  return table.snapshot();
}

test.each(Object.keys(setups))('a replay of %s says "you" only to its player', (preset) => {
  const match = play(start(preset), { type: 'resign' });
  const words = (reader) => endWords(replayed(match, 0, ['Ada', 'Bo'], reader));
  expect(JSON.stringify(words())).not.toMatch(/you/i);
  expect(words().detail).toMatch(/^Ada resigned/);
  expect(words(0).detail).toMatch(/^You resigned/);
});

test('a player who looks through the eyes of the winner has still lost', () => {
  const snapshot = replayed(play(start('classic'), { type: 'resign' }), 1, ['Ada', 'Bo'], 0);
  expect([endWords(snapshot).headline, fleetName(snapshot, 0)]).toEqual(['You lose', 'Your fleet']);
  expect(fleetName({ ...snapshot, reader: 'spectator' }, 0)).toBe('Ada’s fleet');
});

test('solo Salvo names no opponent', () => {
  const match = play(start('salvo', { rounds: 1, salvo: 1 }), {
    type: 'fire',
    cell: { row: 0, column: 0 },
  });
  const { headline, detail } = endWords(replayed(match, 0, [], 0));
  expect(headline).toBe('Out of rounds');
  expect(detail).not.toMatch(/computer/i);
});

test.each([
  ['classic', {}, null],
  ['duel', {}, null],
  ['classic', { computer: 'easy' }, 'Unranked: only games against the hard computer count.'],
  ['salvo-versus', { computer: 'hard' }, 'Unranked: this game has no leaderboard.'],
  ['expert', { noGuess: true }, 'Unranked: no-guess games have no leaderboard.'],
  ['expert', { noGuess: true, mines: 90 }, 'Unranked: a custom game.'],
])('why %s with %o is unranked', (preset, changes, note) => {
  const match = start(preset, changes);
  expect(unrankedNote(viewOf(match, 0), whyUnranked(match.record))).toBe(note);
});

test('a no-guess preset keeps its name', () => {
  expect(titleOf(start('expert', { noGuess: true }).record)).toBe('Expert, no-guess');
});

test('a game is decided by its last move, or if lost at sea by its worst shot', () => {
  const shot = (chance) => ({
    verdict: chance < 0.9 ? 'weaker' : 'best',
    chance,
    best: { chance: 0.9 },
  });
  const shots = [0.5, 0.1, 0.9].map(shot);
  expect(['lost', 'won'].map((status) => decidingMove(shots, { status }))).toEqual([1, 2]);
  expect(
    decidingMove([{ verdict: 'needless-risk' }, { verdict: 'forced-guess' }], { status: 'lost' }),
  ).toBe(1);
  expect(decidingMove([], { status: 'lost' })).toBe(0);
});
