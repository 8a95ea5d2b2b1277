import { expect, it } from 'vitest';
import {
  advance,
  cellName,
  orThrow,
  parseMoves,
  setups,
  stamp,
  startMatch,
  toText,
  viewOf,
} from './index';
import { liveEnds } from './minesweeper/defusal';

const start = (preset, seed = 'seed') => orThrow(startMatch(setups[preset], seed));
const view = viewOf(start('beginner'));
const typed = (match, line, at = 0, player = 0) =>
  orThrow(parseMoves(viewOf(match, player), line)).reduce(
    (before, move) => orThrow(advance(before, stamp(before, move, player, at))).match,
    match,
  );

it.each([
  ['f 7', 'reveal F7'],
  ['c 3 f 4', 'reveal C3, reveal F4'],
  ['f f7', 'flag F7'],
  ['F 7b', 'flag B7'],
  ['f 7,2', 'flag B7'],
  ['flag b 7; c8', 'flag B7, flag C8'],
  ['c c3', 'chord C3'],
])('tells a verb from a column in %j', (line, meaning) => {
  const moves = orThrow(parseMoves(view, line));
  expect(moves.map(({ type, cell }) => `${type} ${cellName(cell)}`).join(', ')).toBe(meaning);
});

it.each([
  ['flag', /Say where/],
  ['f 99', /off the board/],
  ['A1 what B2', /not a cell|off the board/],
])('plays none of %j', (line, message) => {
  expect(() => orThrow(parseMoves(view, line))).toThrow(message);
});

it('reads a salvo, a fleet placed at random, and a stretch of a puzzle', () => {
  expect(viewOf(typed(start('salvo'), 'a1 b2, c3; d4 5e')).target.rounds).toHaveLength(1);
  expect(viewOf(typed(start('classic'), 'Random'), 0).waitingFor).toEqual([1]);
  const [{ mark, cells }] = orThrow(parseMoves(viewOf(start('solitaire')), 'w A1-A3 C2'));
  expect([mark, ...cells.map(cellName)]).toEqual(['water', 'A1', 'A2', 'A3', 'C2']);
});

it('shows a defusal in text, and reads its wires', () => {
  const struck = typed(typed(start('beginner', 'lunch'), 'E5'), 'A9');
  const { puzzle } = viewOf(struck).defusal;
  const text = orThrow(toText(viewOf(struck)));
  expect(text).toMatch(/^9 !.*\n\nBomb at A9!.* 9 s/m);
  expect(text.match(/^LIVE>/gm)).toHaveLength(puzzle.live.length);
  expect(orThrow(toText(viewOf(struck), { style: 'emoji' }))).toMatch(/```\n[^]*LIVE>[^]*\n```$/);
  const ends = liveEnds(puzzle).map((wire) => wire + 1);
  expect(viewOf(typed(struck, `cut ${ends.join(' ')}`))).toMatchObject({
    status: 'playing',
    kits: 2,
  });
});

it('labels an emoji board with letters that do not join into flags', () => {
  const config = { width: 27, height: 10, mines: 1 };
  const wide = viewOf(orThrow(startMatch({ game: 'minesweeper', config }, 'a')));
  const lines = orThrow(toText(wide, { style: 'spoilers', labels: true })).split('\n');
  expect(lines).toHaveLength(12);
  expect(lines[1]).toMatch(/^▫️▫️🇦\u200B🇧\u200B.*🇿\u200B🇦\u200B$/u);
  expect([lines[2], lines[11]].map((line) => line.split('||')[0])).toEqual(['▫️1️⃣', '1️⃣0️⃣']);
});

it('starts a duel’s clock at its first action, if that is stamped with the time of day', () => {
  const [match, noon] = [start('duel'), Date.UTC(2027, 0, 1, 12)];
  const { turn } = viewOf(match, 0);
  const begun = typed(match, 'f A1', noon, turn);
  expect(viewOf(begun, 0)).toMatchObject({ over: false, deadline: noon + 180_000 });
  expect(viewOf(typed(begun, 'f A1', noon + 180_000, turn), 0).outcome.reason).toBe('timeout');
  expect(viewOf(typed(match, 'f A1', 180_000, turn), 0).outcome.reason).toBe('timeout');
});
