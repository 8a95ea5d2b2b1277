// A Battleship study as the parameters of a link, in characters that a link need not escape:
// size=10x10&ship=3.Cruiser&turns=A1_B2*.C3*-0&clues=D4-top&row-counts=1.x.2

import {
  cellName,
  fail,
  failed,
  limits,
  parseCell,
  succeed,
  type Cell,
  type Result,
} from '@gridops/engine';
import { parsePosition, straight, type Position, type Ship } from '@gridops/engine/battleship';
import type { ShipStudy } from './study';

const partsOf = (text: string | null, separator: string): string[] =>
  text ? text.split(separator) : [];

export const isStraight = ({ cells }: Ship): boolean =>
  String(cells) === String(straight(cells.length));

function shipText(ship: Ship): string {
  const { name, cells } = ship;
  return `${isStraight(ship) ? cells.length : cells.map((cell) => cell.join('x')).join('_')}.${name}`;
}

function shipIn(text: string): unknown {
  const [shape, ...name] = text.split('.');
  const cells = /^\d\d?$/.test(shape)
    ? straight(Number(shape))
    : shape.split('_').map((cell) => cell.split('x').map(Number));
  return { name: name.join('.'), cells };
}

function turnText({ ships }: Position, { shots, sunk = [] }: Position['turns'][number]): string {
  const fired = shots.map((shot) => `${cellName(shot)}${shot.hit ? '*' : ''}`).join('.');
  return [fired, ...sunk.map((name) => ships.findIndex((ship) => ship.name === name))].join('-');
}

const countsText = (counts?: readonly number[]): string | undefined =>
  counts?.map((count) => (count < 0 ? 'x' : count)).join('.');

export function shipsToParameters({ game, position, aim = {} }: ShipStudy): [string, string][] {
  const { width, height, ships, turns, clues = [], deployed, weighting } = position;
  const { salvo = 1, roundsLeft, missPenalty, points } = aim;
  const optional = {
    ...(game === 'battleship' && {
      touching: position.touching ? '' : 'no',
      sinkings: position.announceSunk ? '' : 'no',
    }),
    islands: position.islands?.map(cellName).join('.'),
    deployed: deployed?.toString(),
    weighting,
    'row-counts': countsText(position.rowCounts),
    'column-counts': countsText(position.columnCounts),
    clues: clues.map((clue) => `${cellName(clue)}-${clue.piece}`).join('.'),
    turns: turns.map((turn) => turnText(position, turn)).join('_'),
    salvo: salvo > 1 ? String(salvo) : '',
    stakes: points && [roundsLeft, missPenalty, ...ships.map(({ name }) => points[name])].join('_'),
  };
  return [
    ['size', `${width}x${height}`],
    ...ships.map((ship): [string, string] => ['ship', shipText(ship)]),
    ...Object.entries(optional).filter((entry): entry is [string, string] => Boolean(entry[1])),
  ];
}

/** `stakes` has the rounds left, the cost of a miss, and each ship's points. The solver checks them. */
function aimIn(query: URLSearchParams, { ships }: Position): ShipStudy['aim'] {
  const salvo = Number(query.get('salvo') ?? 1);
  const stakes = partsOf(query.get('stakes'), '_').map(Number);
  if (stakes.length === 0) return query.has('salvo') ? { salvo } : undefined;
  const [roundsLeft, missPenalty, ...scores] = stakes;
  const points = Object.fromEntries(ships.map(({ name }, at) => [name, scores[at]]));
  return { salvo, roundsLeft, missPenalty, points };
}

/** Those that a puzzle's link need not state. */
export const puzzleRules = { touching: false, announceSunk: false };

export function shipsFromParameters(
  game: ShipStudy['game'],
  query: URLSearchParams,
): Result<ShipStudy> {
  const [width, height] = partsOf(query.get('size'), 'x').map(Number);
  const ships = query.getAll('ship').map(shipIn);
  const unread: string[] = [];
  const cellIn = (name: string): Cell | undefined => {
    const cell = parseCell(name, { width: limits.battleshipSide, height: limits.battleshipSide });
    if (!failed(cell)) return cell.right;
    unread.push(cell.left.message);
    return undefined;
  };
  const countsIn = (name: string): number[] | undefined =>
    query
      .get(name)
      ?.split('.')
      .map((count) => (count === 'x' ? -1 : /^\d+$/.test(count) ? Number(count) : -2));

  const turns = partsOf(query.get('turns'), '_').map((turn) => {
    const [fired, ...sunk] = turn.split('-');
    return {
      shots: partsOf(fired, '.').map((shot) => ({
        ...cellIn(shot.replace(/\*$/, '')),
        hit: shot.endsWith('*'),
      })),
      sunk: sunk.map((index) => (ships[Number(index)] as Ship | undefined)?.name),
    };
  });
  const clues = partsOf(query.get('clues'), '.').map((clue) => {
    const [name, piece] = clue.split('-');
    return { ...cellIn(name), piece };
  });
  const islands = partsOf(query.get('islands'), '.').map(cellIn);
  if (unread.length > 0) return fail('invalid-position', unread[0]);
  const position = parsePosition(
    JSON.stringify({
      width,
      height,
      ships,
      turns,
      clues,
      islands,
      touching: query.get('touching') !== 'no',
      announceSunk: query.get('sinkings') !== 'no',
      rowCounts: countsIn('row-counts'),
      columnCounts: countsIn('column-counts'),
      deployed: query.has('deployed') ? Number(query.get('deployed')) : undefined,
      weighting: query.get('weighting') ?? undefined,
      ...(game === 'solitaire' && puzzleRules),
    }),
  );
  if (failed(position)) return position;
  const aim = aimIn(query, position.right);
  return succeed({ game, position: position.right, aim });
}
