import { fail, failed, orThrow, setups, succeed } from '@gridops/engine';
import { expect, test } from 'vitest';
import { askForHint, askForOdds, hintHolds, inlineAdvisor, LocalTable, newMatch } from '..';

function tableFor({ game, config }, changes = {}) {
  const match = orThrow(newMatch({ game, config: { ...config, ...changes } }));
  return new LocalTable(match, { advisor: inlineAdvisor });
}

const askers = [
  ['hint', askForHint],
  ['training', askForOdds],
];

test.each(askers)('advice that is given unranks the game: %s', async (reason, ask) => {
  const table = tableFor(setups.expert);
  expect(orThrow(await ask(table, inlineAdvisor))).not.toBeNull();
  expect(table.snapshot().unranked).toBe(reason);
});

test.each(askers)('advice that fails or comes too late does not: %s', async (_, ask) => {
  const table = tableFor(setups.sonar);
  const advisorThat = (reply) => ({ hint: reply, odds: reply });
  const broken = advisorThat(async () => fail('not-now', 'The solver could not be run.'));
  const slow = advisorThat(async () => {
    await table.send({ type: 'fire', cell: { row: 0, column: 0 } });
    return succeed({ cells: [] });
  });
  expect(failed(await ask(table, broken))).toBe(true);
  expect(await ask(table, slow)).toEqual(succeed(null));
  expect(table.snapshot().unranked).toBeNull();
});

test.each([
  [{ firstClick: 'opening' }, true],
  [{ firstClick: 'safe' }, true],
  [{ noGuess: true }, true],
  [{ firstClick: 'unprotected' }, false],
])('the odds and the hint agree before the first click: %o', async (rule, safe) => {
  const table = tableFor(setups.beginner, rule);
  const { cells, certain } = orThrow(await askForHint(table, inlineAdvisor));
  const odds = orThrow(await askForOdds(table, inlineAdvisor));
  expect([certain, odds.cells[cells[0].row][cells[0].column] === 0]).toEqual([safe, safe]);
});

test('there is no advice against a person', async () => {
  const table = tableFor(setups.duel);
  expect((await askForHint(table, inlineAdvisor)).left.message).toContain('against a person');
  table.close();
});

test('on a shared board, the hint starts where the sharer did', async () => {
  const start = { row: 8, column: 15 };
  const table = tableFor(setups.expert);
  expect(orThrow(await askForHint(table, inlineAdvisor, start)).sentence).toBe('Start at P9.');
  await table.send({ type: 'reveal', cell: start });
  expect(orThrow(await askForHint(table, inlineAdvisor, start)).cells).not.toEqual([start]);
});

test.each([
  ['salvo', 'fire'],
  ['expert', 'flag'],
])('a hint in %s is out of date after a %s at its cell', async (preset, type) => {
  const table = tableFor(setups[preset]);
  const given = table.snapshot().view;
  const hint = orThrow(await askForHint(table, inlineAdvisor));
  expect(hintHolds(hint, given, given)).toBe(true);
  await table.send({ type, cell: hint.cells[0] });
  expect(hintHolds(hint, given, table.snapshot().view)).toBe(false);
});
