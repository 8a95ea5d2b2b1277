import { orThrow, startMatch } from '@gridops/engine';
import { inlineAdvisor } from '@gridops/table';
import { expect, test, vi } from 'vitest';
import { fullColour, VirtualTerminal } from '../../test/virtual-terminal';

function play(shape) {
  const config = { width: 6, height: 6, mines: 12, firstClick: 'safe', ...shape };
  const game = { match: orThrow(startMatch({ game: 'minesweeper', config }, 'a')), actions: [] };
  const terminal = new VirtualTerminal(fullColour).run({
    kind: 'local',
    advisor: inlineAdvisor,
    openScores: () => Promise.reject(new Error('No scores here.')),
    name: 'Ada',
    game: { match: game.match, onRecord: ({ actions }) => (game.actions = actions) },
  });
  const played = (cells) =>
    vi.waitFor(() => expect(game.actions.map(({ cell }) => cell)).toEqual(cells), 20_000);
  return Object.assign(terminal, { played });
}

test('a click finds the hexagon under it, in a row that lies half a cell over', async () => {
  const terminal = play({ neighbourhood: 'hex' });
  const { x, y } = await terminal.find('A   B');
  terminal.click({ x: x + 4, y: y + 2 });
  await terminal.played([{ row: 1, column: 0 }]);
});

test('the cursor goes over a wrapped edge', async () => {
  const terminal = play({ wrap: true });
  terminal.type('hhhkkk ');
  await terminal.played([{ row: 5, column: 5 }]);
});
