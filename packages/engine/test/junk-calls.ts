import * as engine from '../src';
import { readReplay } from '../src/formats';
import { at, botGame } from './play';

const { advance, battleship, minesweeper, orThrow, startMatch, toShareCode, viewOf } = engine;

/** The states, views and matches below. The engine made them, and so trusts more of them. */
export const engineMade = new WeakSet();

function made(value) {
  engineMade.add(value);
  return value;
}

const typedPuzzle = '< . . . 2\n. . . . 0\n. ~ . . 2\n2 1 0 1';
const layout = [
  [0, 0, 0, 1],
  [0, 0, 0, 0],
  [1, 0, 1, 0],
];
const field = { width: 6, height: 5, mines: 6, maxPerCell: 2, kits: 1, firstClick: 'opening' };
const laid = { width: 4, height: 3, mines: 3, kits: 1, layout };
const ships = [
  { name: 'Tug', cells: battleship.straight(2), points: 2 },
  { name: 'Buoy', cells: battleship.straight(1) },
];
const waters = { width: 4, height: 3, ships, touching: true, announceSunk: true };
const fleet = orThrow(engine.placeFleet(waters, 's'));
const cell = at(1, 1);
const rawvf = 'Width: 3\nHeight: 1\nBoard:\n00*\n0.0 lc 1 1\n0.0 lr 1 1';

const configs = {
  minesweeper: field,
  duel: { board: field, clock: { initial: 60_000, increment: 100 }, first: 0 },
  battleship: { ...waters, salvo: 2, rounds: 5, lineCounts: true, scoring: { hit: 1, miss: -1 } },
  versus: { ...waters, players: 2, first: 0 },
  solitaire: { width: 6, height: 6, grade: 'easy' },
};

/** Each match on the way through some actions, with the action that comes next. */
function turnsOf(game, config, actions) {
  let match = orThrow(startMatch({ game, config }, 's'));
  return actions.map((next) => {
    const action = typeof next === 'function' ? next(viewOf(match, 0)) : next;
    const turn = { match: made(match), state: made(match.state), action };
    match = orThrow(advance(match, action)).match;
    return { ...turn, view: made(viewOf(turn.match, action.player ?? 0)) };
  });
}

const botMove = (stamps) => (view) => ({ ...orThrow(engine.botTurn(view)).moves[0], ...stamps });

const turns = {
  minesweeper: [
    ...turnsOf('minesweeper', field, [
      { type: 'flag', cell: at(3, 3), at: 0 },
      { type: 'reveal', cell, at: 0 },
    ]),
    ...turnsOf('minesweeper', laid, [
      { type: 'reveal', cell: at(0, 0), at: 0 },
      { type: 'chord', cell, at: 1 },
      { type: 'reveal', cell: at(0, 3), at: 2 },
      botMove({ at: 3 }),
      { type: 'resign', at: 4 },
    ]),
  ],
  duel: turnsOf('duel', configs.duel, [
    botMove({ player: 0, at: 1 }),
    { type: 'flag', cell, player: 1, at: 2 },
    { type: 'resign', player: 1, at: 3 },
  ]),
  battleship: turnsOf('battleship', configs.battleship, [
    { type: 'fire', cell: fleet[0].cells[0] },
    { type: 'fire', cell: fleet[1].cells[0] },
    { type: 'fire', cell: fleet[0].cells[1] },
    { type: 'back' },
  ]),
  versus: turnsOf('versus', configs.versus, [
    { type: 'place', player: 0, fleet },
    { type: 'place', player: 1 },
    { type: 'fire', player: 0, cell },
    { type: 'fire', player: 1, cell },
  ]),
  solitaire: turnsOf('solitaire', configs.solitaire, [
    { type: 'mark', cells: [cell], mark: 'ship', at: 1 },
    { type: 'resign', at: 2 },
  ]),
};

const allTurns = Object.values(turns).flat();
const steps = (...games) =>
  games.flatMap((game) => turns[game].map(({ state, action }) => [state, action]));
const setups = Object.entries(configs).map(([game, config]) => ({ game, config }));
const finished = setups.map((setup) => botGame(setup, 's'));
const records = finished.map(({ record }) => record);
const budget = { budget: 1e5 };

const clues = { mines: 2, maxPerCell: 1, rows: [[null, 1, null, null], '????'] };
const minePosition = { ...clues, known: [{ ...at(0, 0), mines: 1 }] };
const shipPosition = { ...battleship.toPosition(turns.battleship[2].view), deployed: 2 };
const aims = { salvo: 2, points: { Tug: 3 }, missPenalty: 1, roundsLeft: 2, seed: 's', ...budget };

const methodsOf = (path, game) => ({
  [`${path}.create`]: [[configs[game], 's']],
  [`${path}.readAction`]: steps(game),
  [`${path}.step`]: steps(game),
});

/** For each function that returns a result, some lists of valid arguments. */
export const validCalls = {
  parseCell: [['B2', waters]],
  parseCells: [['B2, 1 3', waters]],
  readCell: [[cell, waters]],
  readSeed: [['lunch']],
  parsePreset: [['Sonar easy']],
  daily: [['solitaire', '2026-12-25']],
  parseName: [['Zoë']],
  placeFleet: [[waters, 's']],
  placeMines: [[field, 's', cell]],
  startMatch: finished.map(({ game }, index) => [setups[index], 's', game]),
  startFreshMatch: setups.map((setup) => [setup, () => 's']),
  advance: allTurns.map(({ match, action }) => [match, action]),
  advanceAll: allTurns.map(({ match, action }) => [match, [action]]),
  undo: finished.map((match) => [made(match), 0]),
  replay: finished.map(({ record, game }) => [record, game]),
  review: finished.map(({ record, game }) => [record, budget, game]),
  summariseReview: [[[{ type: 'reveal', chance: 0.5, exact: true, verdict: 'forced-guess' }]]],
  drillFromLoss: records.map((record) => [record]),
  parseRecord: records.map((record) => [JSON.stringify(record)]),
  toShareCode: records.map((record) => [record]),
  fromShareCode: records.map((record) => [orThrow(toShareCode(record))]),
  legalMoves: allTurns.map(({ view }) => [view, undefined]),
  toText: allTurns.map(({ view }) => [view, { style: 'emoji', player: 0 }, undefined]),
  parseMoves: allTurns.map(({ view }) => [view, view.status === 'defusing' ? '1' : 'A1']),
  oddsFor: allTurns.map(({ view }) => [view, budget, undefined]),
  hint: allTurns.map(({ view }) => [view, undefined]),
  botTurn: allTurns.map(({ view }) => [view, { strength: 'hard', seed: 's' }, undefined]),

  ...methodsOf('minesweeper.solo', 'minesweeper'),
  ...methodsOf('minesweeper.duel', 'duel'),
  'minesweeper.checkConfig': [[field], [laid]],
  'minesweeper.placeMinesNoGuess': [[field, 's']],
  'minesweeper.parseMbf': [['04 01 00 01 00 00'], [orThrow(minesweeper.formatMbf(layout))]],
  'minesweeper.formatMbf': [[layout]],
  'minesweeper.clueGrid': [[layout]],
  'minesweeper.threeBV': [[layout]],
  'minesweeper.layoutToText': [[layout, { style: 'emoji', start: at(0, 0) }]],
  'minesweeper.parsePosition': [[JSON.stringify(minePosition)], ['4x1x1\nH1HH']],
  'minesweeper.formatPosition': [[clues]],
  'minesweeper.probabilities': [[minePosition, budget]],
  'minesweeper.suggest': [minePosition, clues].map((position) => [position, budget]),
  'minesweeper.explainGuess': [[{ mines: 1, rows: [[null, 1, null]] }, budget]],
  'minesweeper.findConflict': [[{ mines: 1, rows: [[1, null, 0]] }]],
  'minesweeper.makeDrill': [['one-clue', 's']],
  'minesweeper.explainDrill': [[{ position: minePosition, goal: 'safe' }]],
  'minesweeper.answerDrill': [2, 3].map((column) => [
    { position: minePosition, goal: 'safe' },
    at(0, column),
  ]),
  'minesweeper.explain': [[minePosition, at(0, 2)]],

  'formats.readAny': [[rawvf], ['.1x', { mines: 1 }], [JSON.stringify(records[0])], ['*.\n..']],
  'formats.readPosition': [['2x1x1\n1H'], ['.1x', { mines: 1 }]],
  'formats.readLayout': [['*.\n..'], ['b=22&m=g'], [orThrow(minesweeper.formatMbf(layout))]],
  'formats.readReplay': [[rawvf]],
  'formats.formatRawvf': [[orThrow(readReplay(rawvf)).record]],

  'svg.toSvg': [
    ...allTurns.map(({ view }) => [view, { labels: true, player: 0, highlights: [cell] }]),
    [turns.minesweeper[2].view, { solution: layout, title: 'T', colours: { clues: ['red'] } }],
    [turns.battleship[0].view, { solution: fleet, odds: { cells: layout }, caption: 'C' }],
    [made(turns.solitaire[0].view.puzzle), { colours: { ink: '#000' } }],
    [made(battleship.diagramOf(turns.battleship[2].view))],
  ],

  ...methodsOf('battleship.solo', 'battleship'),
  ...methodsOf('battleship.versus', 'versus'),
  'battleship.create': [configs.battleship, configs.versus].map((config) => [config, 's']),
  'battleship.step': steps('battleship', 'versus'),
  'battleship.checkConfig': [[configs.battleship], [configs.versus]],
  'battleship.checkFleet': [[waters, fleet.slice(1), { partial: true }]],
  'battleship.fleetToText': [[waters, fleet, { style: 'emoji' }]],
  'battleship.parsePosition': [[JSON.stringify(shipPosition)]],
  'battleship.formatPosition': [[shipPosition]],
  'battleship.probabilities': [[shipPosition, budget]],
  'battleship.explain': [[orThrow(battleship.parsePuzzle(typedPuzzle)), at(1, 1)]],
  'battleship.findConflict': [[shipPosition]],
  'battleship.parsePuzzle': [[typedPuzzle]],
  'battleship.suggest': [[shipPosition, aims]],

  ...methodsOf('solitaire.solo', 'solitaire'),
  'solitaire.checkConfig': [[configs.solitaire]],
  'solitaire.hint': [[allTurns.find(({ view }) => view.game === 'solitaire').view]],
  'solitaire.generate': [[configs.solitaire, 's']],
};

const within = (path, names) => names.split(' ').map((name) => `${path}.${name}`);

/** The functions that return no result, and so rely on their types. */
export const withoutResult = [
  ...'fail failed orThrow succeed'.split(' '),
  ...'cellsBetween cellName columnName neighbours sameCell opponentOf timeLeft elapsed'.split(' '),
  ...'faceText formatChance oddsToJson randomStream shuffled resolveShot floodReveal'.split(' '),
  ...'presetOf rematchOf stamp traitsOf unrank viewOf'.split(' '),
  ...'leaderboardOf rankedScore whyUnranked nameKey dateAt periodBounds rank rankingKey'.split(' '),
  ...'isTooFast scoreUnit pointsReducer tallyReducer timeReducer'.split(' '),
  ...within('battleship', 'isTypedPuzzle solutionToText'),
  ...within('minesweeper', 'view diagramOf traceWire ownBoard toPosition legalMoves toText'),
  ...within('minesweeper', 'drillReducer nextDrillGrade protectedCells'),
  ...within('minesweeper', 'solo.isFollowUp solo.isPause duel.view'),
  ...within('minesweeper', 'solo.legalMoves solo.toText duel.legalMoves duel.toText'),
  ...within('battleship', 'boundsOf canPlace moveShip replaceShip shapeOf turnShip'),
  ...within('battleship', 'view orientations shapeAt straight aimOf targetOf toPosition'),
  ...within('battleship', 'diagramOf fleetDiagram legalMoves toText solo.view versus.view'),
  ...within(
    'solitaire',
    'view diagramOf legalMoves toText toPosition toSvg piecesOf deductions lengthsFor',
  ),
  ...within('solitaire', 'solo.isFollowUp solo.isPause'),
];
