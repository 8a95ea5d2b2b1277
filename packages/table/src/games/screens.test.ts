import { orThrow, presetNames, setups } from '@gridops/engine';
import { expect, test } from 'vitest';
import { Eraser, inlineAdvisor, LocalTable, newMatch, readingOf, ReplayTable, screenOf } from '..';

const at = (row, column) => ({ row, column });
const tableFor = (preset, changes = {}) => {
  const { game, config } = setups[preset];
  const match = orThrow(newMatch({ game, config: { ...config, ...changes } }));
  return new LocalTable(match, { advisor: inlineAdvisor, instant: true });
};
const offered = (table) =>
  Object.entries(screenOf(table.snapshot()).actions)
    .flatMap(([name, now]) => (now ? name : []))
    .sort();

test.each(presetNames)('%s has a screen of plain data, with the own board first', (preset) => {
  const table = tableFor(preset);
  const screen = screenOf(table.snapshot());
  expect(structuredClone(screen)).toEqual(screen);
  expect(screen.boards.map(({ own }) => own)).toEqual(screen.boards.map((_, index) => index === 0));
  const watched = screenOf({ ...table.snapshot(), viewer: 'spectator' });
  expect(watched.actions).toEqual({});
  table.close();
});

test('the actions on offer follow the game', async () => {
  const table = tableFor('expert');
  expect(offered(table)).toEqual(['hint', 'odds', 'restart']);
  await table.send({ type: 'reveal', cell: at(4, 4) });
  expect(offered(table)).toEqual(['hint', 'odds', 'pause', 'restart', 'undo']);
  await table.send({ type: 'pause' });
  expect(offered(table)).toEqual(['restart', 'resume', 'undo']);
  await table.send({ type: 'resign' });
  expect(offered(table)).toEqual(['undo']);
});

test('a salvo shows as it is aimed, on the board and on its gauge', async () => {
  const table = tableFor('salvo');
  await table.send({ type: 'fire', cell: at(1, 2) });
  const [{ diagram, head }] = screenOf(table.snapshot()).boards;
  expect(diagram.faces[1][2].kind).toBe('aimed');
  expect(head.map((gauge) => readingOf(gauge, 0))).toEqual(['1 of 6', '0', '1 of 5 (C2)']);
});

test('a puzzle is rubbed out a move at a time, and stays ranked', async () => {
  const table = tableFor('solitaire-hard');
  const eraser = new Eraser(table);
  const marks = () => table.snapshot().view.squares.map((row) => row.map(({ mark }) => mark));
  const blank = marks();
  const [first, second] = blank
    .flatMap((row, index) => (row[0] === 'unknown' ? at(index, 0) : []))
    .slice(0, 2);
  await eraser.send({ type: 'mark', cells: [first], mark: 'ship' });
  const once = marks();
  await eraser.send({ type: 'mark', cells: [first, second], mark: 'water' });
  expect(offered(table)).toContain('rubOut');
  expect(offered(table)).not.toContain('undo');

  orThrow(await eraser.rubOut());
  expect(marks()).toEqual(once);
  orThrow(await eraser.rubOut());
  expect(marks()).toEqual(blank);
  expect((await eraser.rubOut()).left.message).toBe('There is no mark to rub out.');
  expect(table.snapshot().unranked).toBeNull();
});

test('a visitor to the replay of a duel is not called its player', () => {
  const table = tableFor('duel');
  const [{ label, head }] = screenOf(
    new ReplayTable(table.match, 0, ['Ada', 'Bo']).snapshot(),
  ).boards;
  expect(label).toBe('Ada’s minefield');
  expect(head).toMatchObject([{ label: 'Ada', own: false }, { own: false }]);
  table.close();
});
