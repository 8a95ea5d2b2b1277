import { expect, test } from 'vitest';
import {
  advance,
  advanceAll,
  botTurn,
  orThrow,
  presetNames,
  setups,
  stamp,
  startMatch,
  undo,
  viewOf,
} from '..';

test.each(presetNames)('one bot loop plays %s, and advanceAll repeats it', (preset) => {
  const start = orThrow(startMatch(setups[preset], 'one loop'));
  let match = start;
  const events = [];
  while (viewOf(match).waitingFor.length > 0 && match.record.actions.length < 40) {
    const [player] = viewOf(match).waitingFor;
    const turn = botTurn(viewOf(match, player), { strength: 'easy' }, match.game);
    const next = orThrow(advance(match, stamp(match, orThrow(turn).moves[0], player, 0)));
    match = next.match;
    events.push(...next.events);
  }
  expect(match.record.actions.length).toBeGreaterThan(0);
  expect(orThrow(advanceAll(start, match.record.actions))).toEqual({ match, events });

  const resignation = stamp(match, { type: 'resign' }, 0, 0);
  const ended = viewOf(match).over ? match : orThrow(advance(match, resignation)).match;
  expect(viewOf(ended).waitingFor).toEqual([]);
});

test('advanceAll says which action it refuses, and keeps the code of the refusal', () => {
  const shot = { type: 'fire', cell: { row: 2, column: 3 } };
  expect(advanceAll(orThrow(startMatch(setups.sonar, 'harbour')), [shot, shot]).left).toEqual({
    code: 'already-fired',
    message: 'Action 2 is refused: You have already fired at D3.',
  });
});

test('undo after a click that came too late for a defusal goes back to before the strike', () => {
  const config = { width: 3, height: 1, mines: 1, kits: 1, layout: [[0, 1, 0]] };
  const reveal = (column, at) => ({ type: 'reveal', cell: { row: 0, column }, at });
  const start = orThrow(startMatch({ game: 'minesweeper', config }, 'seed'));
  const { match } = orThrow(advanceAll(start, [reveal(0, 0), reveal(1, 1), reveal(2, 1e6)]));
  expect(viewOf(match).ending).toBe('too-slow');
  expect(orThrow(undo(match)).record.actions).toEqual([reveal(0, 0)]);
});
