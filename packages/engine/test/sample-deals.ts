import { minesweeper, orThrow, placeFleet, placeMines, battleship } from '../src';
import { drawPuzzle } from '../src/minesweeper/defusal';

const drawLayout = (layout) => layout.map((row) => row.map((mines) => mines || '.').join(''));

function drawFleet({ width, height, ships }, fleet) {
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const { name, cells } of fleet) {
    const letter = (10 + ships.findIndex((ship) => ship.name === name)).toString(36);
    for (const { row, column } of cells) rows[row][column] = letter;
  }
  return rows.map((row) => row.join(''));
}

function noGuess(config, seed) {
  const { layout, start } = orThrow(minesweeper.placeMinesNoGuess(config, seed));
  return { start: `${start.row},${start.column}`, rows: drawLayout(layout) };
}

function battleshipDeal(config, seed) {
  if (config.players !== 2) return drawFleet(config, orThrow(placeFleet(config, seed)));
  let state = orThrow(battleship.create(config, seed));
  for (const player of [0, 1])
    state = orThrow(battleship.step(state, { type: 'place', player })).state;
  return {
    first: state.first,
    targets: state.targets.map(({ fleet }) => drawFleet(config, fleet)),
  };
}

const crowded = (side, touching, count, length) => ({
  width: side,
  height: side,
  touching,
  ships: Array.from({ length: count }, (_, ship) => ({
    name: `${ship}`,
    cells: battleship.straight(length),
  })),
});

/** Everything that one seed decides, for every preset and every way of dealing. */
export function sampleDeals(seed) {
  const deals = {};
  for (const [name, config] of Object.entries(minesweeper.presets)) {
    deals[name] = drawLayout(orThrow(placeMines(config, seed, { row: 3, column: 3 })));
    deals[`${name}, no-guess`] = noGuess(config, seed);
  }
  deals['dense, no-guess'] = noGuess({ width: 16, height: 16, mines: 110 }, seed);
  const holes = [0, 1, 2, 3].map((row) => ({ row, column: 4 }));
  const atoll = { width: 10, height: 10, mines: 32, neighbourhood: 'hex', wrap: true, holes };
  deals['wrapped hexagons with holes, no-guess'] = noGuess(atoll, seed);
  deals['duel, first player'] = orThrow(minesweeper.duel.create({}, seed)).first;
  deals.defusals = [0, 1, 2].map((defused) => JSON.stringify(drawPuzzle(seed, defused)));
  for (const [name, config] of Object.entries(battleship.presets))
    deals[name] = battleshipDeal(config, seed);
  deals['fleet placed ship by ship'] = battleshipDeal(crowded(13, false, 22, 2), seed);
  deals['fleet placed by packing'] = battleshipDeal(crowded(10, true, 20, 5), seed);
  return deals;
}
