import { describe, expect, it } from 'vitest';
import {
  advance,
  daily,
  dailyGames,
  dateAt,
  orThrow,
  presetOf,
  startMatch,
  toText,
  viewOf,
} from '.';

/** From a Monday to a Sunday. */
const week = [21, 22, 23, 24, 25, 26, 27].map((day) => `2026-12-${day}`);

function matchOn(game, date) {
  const { setup, seed } = orThrow(daily(game, date));
  return orThrow(startMatch(setup, seed));
}

describe('the daily board', () => {
  it('changes at midnight, UTC', () => {
    expect(dateAt(Date.parse('2026-12-31T23:59:59.999Z'))).toBe('2026-12-31');
    expect(dateAt(Date.parse('2026-12-31T16:00:00-08:00'))).toBe('2027-01-01');
    expect(dateAt(Date.parse('2027-01-01T13:59:00+14:00'))).toBe('2026-12-31');
  });

  it('has these setups and seeds for ever', () => {
    const days = week.map((date) => {
      const [field, puzzle] = dailyGames.map((game) => orThrow(daily(game, date)));
      const settings = [field, puzzle].flatMap(({ setup }) => Object.values(setup.config));
      return [field.difficulty, field.seed, puzzle.seed, ...settings].join(' ');
    });
    expect(days).toMatchInlineSnapshot(`
      [
        "1 daily-2026-12-21 daily-2026-12-21 9 9 10 true 6 6 easy",
        "2 daily-2026-12-22 daily-2026-12-22 11 11 17 true 8 8 easy",
        "3 daily-2026-12-23 daily-2026-12-23 13 13 31 true 8 8 medium",
        "4 daily-2026-12-24 daily-2026-12-24 15 15 43 true 10 10 medium",
        "5 daily-2026-12-25 daily-2026-12-25 16 16 54 true 10 10 hard",
        "6 daily-2026-12-26 daily-2026-12-26 20 16 71 true 12 12 hard",
        "7 daily-2026-12-27 daily-2026-12-27 24 16 88 true 14 14 hard",
      ]
    `);
  });

  it('deals these boards for ever', () => {
    const solved = (game, date) => {
      const { match } = orThrow(advance(matchOn(game, date), { type: 'resign', at: 0 }));
      return `\n${orThrow(toText(viewOf(match)))}\n`;
    };
    expect(solved('minesweeper', '2026-12-21')).toMatchInlineSnapshot(`
      "
        A B C D E F G H I
      1 # # * * # # # # #
      2 # # # # # # # # #
      3 # # # # # # # # #
      4 # # # # * # # # #
      5 * # # # # # * # *
      6 # # # # # # # # #
      7 # # # * # # # * #
      8 # # # # # # # # #
      9 # # # # # # # * *
      "
    `);
    expect(solved('solitaire', '2028-02-29')).toMatchInlineSnapshot(`
      "
        A B C D E F G H
      1 ~ < # # > ~ ~ ~ 4
      2 ~ ~ ~ ~ ~ ~ < > 2
      3 O ~ ~ ~ ~ ~ ~ ~ 1
      4 ~ ~ ~ O ~ O ~ ~ 2
      5 ~ ^ ~ ~ ~ ~ ~ ~ 1
      6 ~ # ~ ^ ~ ~ ^ ~ 3
      7 ~ v ~ v ~ ~ # ~ 3
      8 ~ ~ ~ ~ ~ ~ v ~ 1
        1 4 1 4 1 1 4 1
      "
    `);
  });

  it.each(week)('lays the minefield of %s before any click, and has one start', (date) => {
    const match = matchOn('minesweeper', date);
    const { start } = viewOf(match);
    const elsewhere = { ...start, row: start.row === 0 ? 1 : 0 };
    expect(advance(match, { type: 'reveal', cell: elsewhere, at: 0 })).toHaveProperty('left');
    expect(advance(match, { type: 'reveal', cell: start, at: 0 })).toHaveProperty('right');
    expect(presetOf(match.record)).toBeNull();
  });

  it.each([
    '2026-02-29',
    '2026-04-31',
    '2026-13-01',
    '2026-1-5',
    '25/12/2026',
    '2026-12-25T00:00Z',
    '',
    0,
    null,
  ])('refuses the date %j', (date) => {
    expect(daily('solitaire', date).left).toMatchObject({ code: 'invalid-config', field: 'date' });
  });

  it('refuses a game that has none', () => {
    expect(daily('duel', week[0]).left.message).toMatch(/minesweeper and solitaire/);
  });
});
