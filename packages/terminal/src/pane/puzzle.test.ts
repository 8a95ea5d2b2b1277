import { cellName, orThrow, setups, startMatch } from '@gridops/engine';
import { inlineAdvisor } from '@gridops/table';
import { expect, test, vi } from 'vitest';
import { fullColour, VirtualTerminal } from '../../test/virtual-terminal';

async function play() {
  const match = orThrow(startMatch(setups.solitaire, 'lunch'));
  let { record } = match;
  const terminal = new VirtualTerminal(fullColour).run({
    kind: 'local',
    advisor: inlineAdvisor,
    openScores: () => Promise.reject(new Error('No scores here.')),
    name: 'Ada',
    game: { match, onRecord: (latest) => (record = latest) },
  });
  const moves = () =>
    record.actions.map(({ mark, cells }) => `${mark} ${cells.map(cellName).join(' ')}`);
  const { x, y } = await terminal.find('A  B  C');
  return Object.assign(terminal, {
    spot: (row, column) => ({ x: x + 3 * column, y: y + 1 + row }),
    played: (expected) => vi.waitFor(() => expect(moves()).toEqual(expected), 20_000),
  });
}

test('keys mark a cell, and Shift with an arrow spreads its mark', async () => {
  const terminal = await play();
  terminal.type('s\x1b[1;2Dxlw\x1b[1;2B');
  await terminal.played(['ship E5', 'ship D5', 'unknown D5', 'water E5', 'water E6']);
});

test('a drag keeps to its line, and a click on a count fills its line', async () => {
  const terminal = await play();
  const report = (code, { x, y }) => terminal.type(`\x1b[<${code};${x + 1};${y + 1}M`);
  report(2, terminal.spot(4, 2));
  report(34, terminal.spot(5, 5));
  terminal.click(terminal.spot(4, 10));
  await terminal.played(['ship C5', 'ship D5 E5 F5', 'water A5 B5 G5 H5 I5 J5']);
  await terminal.shows(/◄ {2}■ {2}■ .►[^]*✓✓✓✓|✓✓✓✓[^]*◄ {2}■ {2}■ .►/);
});

test('typed ships win, and neither odds nor a review is offered', async () => {
  const terminal = await play();
  expect(await terminal.screen()).not.toContain('odds');
  for (const cell of 'H1 I1 A2 A3 D2 C5 D5 E5 F5 I5 G7 I7 A8 C8 J9'.split(' '))
    terminal.type(`${cell}\r`);
  expect(await terminal.shows('found every ship')).not.toContain('review');
});

test('undo rubs a mark out by a move of its own, with no question of ranking', async () => {
  const terminal = await play();
  terminal.type('su');
  await terminal.played(['ship E5', 'unknown E5']);
});
