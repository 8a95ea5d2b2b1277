import { describe, expect, test } from 'vitest';
import * as engine from '../src';
import { formatRawvf } from '../src/formats';
import * as mines from '../src/minesweeper';
import { at, errorOf } from './play';

const { neighbours, orThrow, randomStream, shuffled } = engine;

const block = (reach) =>
  Array.from({ length: (2 * reach + 1) ** 2 }, (_, n) => [
    Math.floor(n / (2 * reach + 1)) - reach,
    (n % (2 * reach + 1)) - reach,
  ]).filter((step) => step.some(Boolean));

/** Each shape, for a board of so many cells. */
const shapes = {
  hexagons: () => ({ neighbourhood: 'hex' }),
  "a knight's wrapped board": () => ({ neighbourhood: 'knight', wrap: true }),
  'a torus with holes': () => ({ wrap: true, holes: [at(0, 1), at(3, 3)] }),
  '24 neighbours': () => ({ neighbourhood: block(2) }),
  'a linked ring': (area) => ({
    links: Array.from({ length: area }, (_, cell) =>
      [-5, -2, -1, 1, 2, 5].map((way) => (cell + way + area) % area),
    ),
  }),
};

function cellsOf({ width, height, holes = [] }) {
  const all = Array.from({ length: width * height }, (_, n) =>
    at(Math.floor(n / width), n % width),
  );
  return all.filter((cell) => !holes.some((hole) => engine.sameCell(hole, cell)));
}

/** The chances by trying every way to fill the covered cells' slots. */
function chancesByTrial(config, rows) {
  const [covered, shown] = [true, false].map((wanted) =>
    cellsOf(config).filter(({ row, column }) => (rows[row][column] === null) === wanted),
  );
  const clues = shown.map((cell) => [rows[cell.row][cell.column], neighbours(config, cell)]);
  const slots = covered.flatMap((cell) => Array(config.maxPerCell).fill(cell));
  const [bombs, mined] = [0, 1].map(() => rows.map((cells) => cells.map(() => 0)));
  let layouts = 0;
  const fill = (from, left) => {
    for (let slot = from; left > 0 && slot < slots.length; slot++) {
      bombs[slots[slot].row][slots[slot].column]++;
      fill(slot + 1, left - 1);
      bombs[slots[slot].row][slots[slot].column]--;
    }
    const fits = ([clue, around]) =>
      around.reduce((sum, { row, column }) => sum + bombs[row][column], 0) === clue;
    if (left > 0 || !clues.every(fits)) return;
    layouts++;
    for (const { row, column } of covered) mined[row][column] += Math.sign(bombs[row][column]);
  };
  fill(0, config.mines);
  return covered.map((cell) => [cell, mined[cell.row][cell.column] / layouts]);
}

describe.each(Object.entries(shapes))('%s', (_, shapeFor) => {
  test('odds are exact, estimates claim nothing false, and each certainty has a proof', () => {
    let proofs = 0;
    for (let game = 0; game < 12; game++) {
      const config = { width: 5, height: 4, mines: 3, maxPerCell: 1 + (game % 2), ...shapeFor(20) };
      const layout = orThrow(
        mines.placeMines({ ...config, firstClick: 'safe' }, `${game}`, at(0, 0)),
      );
      const random = randomStream(`${game}`, 'clues');
      const rows = orThrow(mines.clueGrid(layout, config)).map((clues) =>
        clues.map((clue) => (random.fraction() < 0.35 ? clue : null)),
      );
      const position = { ...config, rows };
      const [exact, rough] = [undefined, 0].map(
        (budget) => orThrow(mines.probabilities(position, { budget })).cells,
      );
      for (const { row, column } of config.holes ?? []) expect(exact[row][column]).toBeNull();
      for (const [cell, chance] of chancesByTrial(config, rows)) {
        expect(exact[cell.row][cell.column]).toBeCloseTo(chance, 12);
        if (rough[cell.row][cell.column] % 1 === 0)
          expect(rough[cell.row][cell.column]).toBe(chance);
        if (chance % 1 !== 0) continue;
        expect(orThrow(mines.explain(position, cell)).verdict).toBe(chance ? 'mined' : 'safe');
        proofs++;
      }
    }
    expect(proofs).toBeGreaterThan(20);
  });

  test('certain hints clear a no-guess board, whose record is shared and reviewed', () => {
    const config = { width: 8, height: 8, mines: 11, noGuess: true, ...shapeFor(64) };
    let match = orThrow(engine.startMatch({ game: 'minesweeper', config }, 'hints'));
    while (!engine.viewOf(match).over) {
      const { cells, certain } = orThrow(engine.hint(engine.viewOf(match)));
      expect(certain).toBe(true);
      match = orThrow(engine.advance(match, { type: 'reveal', cell: cells[0], at: 0 })).match;
    }
    expect(engine.viewOf(match).status).toBe('won');
    const record = orThrow(engine.fromShareCode(orThrow(engine.toShareCode(match.record))));
    expect(orThrow(engine.replay(record)).state).toEqual(match.state);
    expect(new Set(orThrow(engine.review(record)).map(({ verdict }) => verdict))).toEqual(
      new Set(['certain']),
    );
  });

  test('3BV is the reveals that clear a board, zeros first', () => {
    const config = { width: 8, height: 8, mines: 5, ...shapeFor(64) };
    const layout = orThrow(mines.placeMines(config, '3bv', at(0, 0)));
    const clues = orThrow(mines.clueGrid(layout, config));
    const isZero = ({ row, column }) => Number(clues[row][column] === 0);
    let [board, reveals] = [undefined, 0];
    for (const cell of shuffled(cellsOf(config), randomStream('3bv', 'order')).sort(
      (a, b) => isZero(b) - isZero(a),
    )) {
      const flood = mines.floodReveal(layout, [cell], board, config);
      board = flood.board;
      reveals += Math.sign(flood.opened);
    }
    expect(orThrow(mines.threeBV(layout, config))).toBe(reveals);
  });

  test('two computers finish a duel with no bomb struck', () => {
    const board = { width: 8, height: 8, mines: 11, ...shapeFor(64) };
    let match = orThrow(engine.startMatch({ game: 'duel', config: { board } }, 'duel'));
    while (!engine.viewOf(match).over) {
      const [player] = engine.viewOf(match).waitingFor;
      for (const move of orThrow(engine.botTurn(engine.viewOf(match, player), { strength: 'hard' }))
        .moves)
        match = orThrow(engine.advance(match, engine.stamp(match, move, player, 0))).match;
    }
    expect(['cleared', 'time-left']).toContain(match.state.outcome.reason);
  });
});

test('a clue may pass 127', () => {
  const rows = [0, 1, 2, 3, 4].map((row) => [null, null, row === 2 ? 143 : null, null, null]);
  const position = { mines: 143, maxPerCell: 6, neighbourhood: block(2), rows };
  for (const budget of [undefined, 0])
    expect(orThrow(mines.probabilities(position, { budget })).cells[0][0]).toBeCloseTo(1, 3);
});

test('a conflict follows the shape', () => {
  const position = { mines: 1, rows: [[1, 0, 0, null]] };
  expect(orThrow(mines.findConflict(position)).clues).toEqual([at(0, 0)]);
  expect(orThrow(mines.findConflict({ ...position, wrap: true })).clues).toEqual([
    at(0, 0),
    at(0, 2),
  ]);
});

test.each([
  [{ neighbourhood: 'octagon' }, 'must be "hex", "knight" or a list of steps'],
  [
    {
      neighbourhood: [
        [0, 1],
        [0, -1],
        [2, 1],
      ],
    },
    'the step [2, 1] without its opposite, [-2, -1]',
  ],
  [
    {
      neighbourhood: [
        [0, 1],
        [0, 0],
      ],
    },
    'a bad step, number 2',
  ],
  [{ neighbourhood: block(3) }, 'a step too many at [0, 3]: a cell may have at most 26'],
  [{ neighbourhood: 'hex', wrap: true }, 'an even height, not 1'],
  [{ wrap: 'yes' }, 'true or false'],
  [{ links: [[1], [0, 2], []] }, 'of B1 (1) include C1 (2), which does not link back'],
  [{ links: [[0], [], []] }, 'of A1 (0) must be other cells'],
  [{ links: [[], Array(27).fill(0), []] }, 'of B1 (1) are too many'],
  [{ links: [[]] }, 'each of 3 cells'],
  [{ links: [[], [], []], wrap: true }, 'take the place of'],
  [{ holes: [at(0, 3)] }, 'D1 is off the board'],
  [{ holes: [at(0, 0), at(0, 1), at(0, 2)] }, 'leave no cell'],
])('a bad shape is refused with its cause (%#)', (shape, cause) => {
  const config = mines.checkConfig({ width: 3, height: 1, mines: 1, ...shape });
  const position = mines.probabilities({ mines: 1, rows: ['???'], ...shape });
  for (const result of [config, position]) expect(errorOf(result).message).toContain(cause);
});

test('a hole takes no bomb, clue or move', () => {
  const config = { width: 3, height: 1, mines: 1, holes: [at(0, 1)] };
  const ready = orThrow(mines.create(config, 'hole'));
  const refusals = [
    mines.checkConfig({ ...config, mines: 2 }),
    mines.checkConfig({ ...config, layout: [[0, 1, 0]] }),
    mines.probabilities({ ...config, rows: ['?1?'] }),
    mines.step(ready, { type: 'flag', cell: at(0, 1), at: 0 }),
  ];
  expect(refusals.map((result) => errorOf(result).message)).toEqual([
    'A 3×1 board with 1 hole has room for 1 bomb, not 2.',
    'The layout has a bomb in the hole at B1.',
    'B1 is a hole, and must be written as covered.',
    'B1 is a hole, and not part of the board.',
  ]);
});

test('settings that change nothing are left out of a config, and holes that are edited in place count', () => {
  const { beginner } = mines.presets;
  expect(orThrow(mines.checkConfig({ ...beginner, wrap: false, holes: [] }))).toStrictEqual(
    beginner,
  );
  const position = { mines: 1, rows: ['???'], holes: [at(0, 0)] };
  expect(orThrow(mines.probabilities(position)).cells).toEqual([[null, 0.5, 0.5]]);
  position.holes.push(at(0, 1));
  expect(orThrow(mines.probabilities(position)).cells).toEqual([[null, null, 1]]);
});

test('text sets hexagons in, and leaves holes out', () => {
  const shape = { neighbourhood: 'hex', holes: [at(1, 1)] };
  const layout = [
    [1, 0, 0],
    [0, 0, 0],
    [0, 0, 0],
  ];
  expect(orThrow(mines.layoutToText(layout, { shape })).split('\n')).toEqual([
    '  A B C',
    '1 * 1 .',
    '2  1   .',
    '3 . . .',
  ]);
  const view = mines.view(
    orThrow(mines.create({ width: 3, height: 3, mines: 1, ...shape }, 'text')),
  );
  expect(mines.toText(view).split('\n')[2]).toBe('2  #   #');
  expect(mines.diagramOf(view).shape).toMatchObject({
    hexagons: true,
    wrap: false,
    neighboursTouch: true,
  });
});

test('formats for squares refuse other boards by name, and a loss on one makes no drill', () => {
  const config = { width: 6, height: 1, mines: 2, wrap: true, layout: [[0, 0, 0, 1, 0, 1]] };
  const actions = [1, 3].map((column) => ({ type: 'reveal', cell: at(0, column), at: 0 }));
  const { record } = orThrow(
    engine.replay({
      ...orThrow(engine.startMatch({ game: 'minesweeper', config }, 's')).record,
      actions,
    }),
  );
  for (const result of [
    formatRawvf(record),
    mines.formatMbf(config.layout, config),
    mines.formatPosition({ ...config, rows: ['????'] }),
  ])
    expect(errorOf(result).message).toMatch(/cannot hold .*wrapped edges/);
  expect(orThrow(engine.drillFromLoss(record))).toBeNull();
});

test('a hole shows as an open zero, on which nothing can be played', () => {
  const holes = [{ row: 0, column: 0 }];
  const config = { width: 4, height: 1, mines: 1, holes, layout: [[0, 0, 1, 0]] };
  const ready = orThrow(mines.create(config, 'a'));
  const { state } = orThrow(
    mines.step(ready, { type: 'reveal', cell: { row: 0, column: 3 }, at: 0 }),
  );
  const view = mines.view(state);
  expect(view.board[0][0]).toEqual({ kind: 'clue', clue: 0, hole: true });
  expect(mines.legalMoves(view).filter(({ cell }) => cell.column === 0)).toEqual([]);
  expect(mines.toPosition(view).rows[0][0]).toBeNull();
});
