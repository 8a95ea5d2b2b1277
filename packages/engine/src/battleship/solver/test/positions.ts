import fc from 'fast-check';
import { randomStream, shuffled, type Random } from '../../../core/random';
import { extent, orientations, straight, type Shape, type Ship } from '../../shapes';
import type { Cell } from '../../../core/grid';
import type { Clue, Piece } from '../clues';
import type { Position, PositionTurn } from '../position';

export const tee: Shape = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, 2],
];
const corner: Shape = [
  [0, 0],
  [1, 0],
  [1, 1],
];
const hook: Shape = [
  [0, 0],
  [1, 0],
  [2, 0],
  [2, 1],
];
const upright: Shape = [
  [3, 1],
  [4, 1],
];

export function fleetOf(...shapes: (number | Shape)[]): Ship[] {
  return shapes.map((shape, at) => ({
    name: `ship ${at}`,
    cells: typeof shape === 'number' ? straight(shape) : shape,
  }));
}

/** A board that has not been fired at, where ships may touch and sinkings are announced. */
export function emptyBoard(width: number, height: number, ships: Ship[], rest = {}): Position {
  return { width, height, touching: true, announceSunk: true, ships, turns: [], ...rest };
}

export const classic = emptyBoard(10, 10, fleetOf(5, 4, 3, 3, 2));
export const salvo = emptyBoard(16, 16, fleetOf(5, 4, 3, 3, 3, 2), {
  deployed: 5,
  weighting: 'choices',
});
export const sonar = emptyBoard(10, 10, fleetOf(4, tee, tee, 2, 2, 2, 1, 1), {
  touching: false,
  announceSunk: false,
});

/** For each ship, its cells' indices in reading order: none if it is not deployed. */
export type Layout = number[][];

export function placesOf({ width, height }: Position, { cells }: Ship): number[][] {
  return orientations(cells).flatMap((shape) => {
    const box = extent(shape);
    const places = [];
    for (let top = 0; top + box.height <= height; top++) {
      for (let left = 0; left + box.width <= width; left++) {
        places.push(shape.map(([row, column]) => (top + row) * width + left + column));
      }
    }
    return places;
  });
}

export function keepClear({ width, touching }: Position, one: number[], other: number[]): boolean {
  const distance = (a: number, b: number) =>
    Math.max(
      Math.abs((a % width) - (b % width)),
      Math.abs(Math.floor(a / width) - Math.floor(b / width)),
    );
  return one.every((a) => other.every((b) => distance(a, b) > (touching ? 0 : 1)));
}

/** Some legal layout, though not a uniform one, or undefined if none turns up. */
export function someLayout(position: Position, random: Random): Layout | undefined {
  const { ships, deployed = ships.length } = position;
  const chosen = shuffled(ships, random).slice(0, deployed);
  const layout: Layout = [];
  for (const ship of ships) {
    const places = chosen.includes(ship) ? shuffled(placesOf(position, ship), random) : [[]];
    const place = places.find((each) => layout.every((other) => keepClear(position, each, other)));
    if (!place) return undefined;
    layout.push(place);
  }
  return layout;
}

export function countsOf({ width, height }: Position, layout: Layout) {
  const rowCounts = new Array<number>(height).fill(0);
  const columnCounts = new Array<number>(width).fill(0);
  for (const index of layout.flat()) {
    rowCounts[Math.floor(index / width)]++;
    columnCounts[index % width]++;
  }
  return { rowCounts, columnCounts };
}

/** What a clue at this cell would show. */
export function pieceAt({ width }: Position, layout: Layout, { row, column }: Cell): Piece {
  const ship = layout.find((cells) => cells.includes(row * width + column));
  if (!ship) return 'water';
  const steps = ship.map((at) => `${Math.floor(at / width) - row},${(at % width) - column}`);
  const ends = { '1,0': 'top', '-1,0': 'bottom', '0,1': 'left', '0,-1': 'right' } as const;
  const joined = Object.entries(ends).filter(([step]) => steps.includes(step));
  return joined.length > 1 ? 'middle' : (joined.at(0)?.[1] ?? 'single');
}

/** Clues at random cells, about half of them on ships. */
export function someClues(
  position: Position,
  layout: Layout,
  random: Random,
  most: number,
): Clue[] {
  const { width, height } = position;
  const onShips = layout.flat();
  const indices = Array.from({ length: most }, () =>
    random.below(2) === 0 ? onShips[random.below(onShips.length)] : random.below(width * height),
  );
  return [...new Set(indices)].map((index) => {
    const cell = { row: Math.floor(index / width), column: index % width };
    const piece = pieceAt(position, layout, cell);
    return { ...cell, piece: piece !== 'water' && random.below(4) === 0 ? 'ship' : piece };
  });
}

/** The position after one more turn of shots, given as indices, at a layout. */
export function fireAt(position: Position, layout: Layout, targets: number[]): Position {
  const { width, ships, turns, announceSunk } = position;
  const earlier = turns.flatMap(({ shots }) =>
    shots.map(({ row, column }) => row * width + column),
  );
  const fired = new Set([...earlier, ...targets]);
  const sinks = (cells: number[]) =>
    cells.some((index) => targets.includes(index)) && cells.every((index) => fired.has(index));
  const turn: PositionTurn = {
    shots: targets.map((index) => ({
      row: Math.floor(index / width),
      column: index % width,
      hit: layout.some((cells) => cells.includes(index)),
    })),
    sunk: ships.filter((_, at) => announceSunk && sinks(layout[at])).map(({ name }) => name),
  };
  return { ...position, turns: [...turns, turn] };
}

/** Fires `shots` random shots at a layout, in salvos, with `aim` times the usual share of hits. */
export function playedAtRandom(
  position: Position,
  layout: Layout,
  random: Random,
  { shots = 0, salvo = 1, aim = 1 },
): Position {
  const everywhere = Array.from({ length: position.width * position.height }, (_, index) => index);
  const again = Array.from({ length: aim - 1 }, () => layout.flat()).flat();
  const targets = [...new Set(shuffled([...everywhere, ...again], random))].slice(0, shots);
  let played = position;
  for (let at = 0; at < targets.length; at += salvo) {
    played = fireAt(played, layout, targets.slice(at, at + salvo));
  }
  return played;
}

function withOneLie(position: Position, random: Random): Position {
  const lieAt = random.below(position.turns.length);
  const turns = position.turns.map((turn, at) => {
    if (at !== lieAt) return turn;
    if (turn.sunk?.length) return { ...turn, sunk: turn.sunk.slice(1) };
    return { ...turn, shots: turn.shots.map((shot, n) => ({ ...shot, hit: shot.hit === n > 0 })) };
  });
  return { ...position, turns };
}

const shortStraight = fc.constantFrom<number | Shape>(1, 2, 2, 3, 3, 4, upright);
const anyShape = fc.oneof(shortStraight, fc.constantFrom(tee, corner, hook));

function positionsOf(boards: fc.Arbitrary<Position>, mayCount: boolean): fc.Arbitrary<Position> {
  const variants = fc.record({
    board: boards,
    announceSunk: fc.boolean(),
    absent: fc.constantFrom(0, 0, 1, 2),
    weighting: fc.constantFrom('layouts' as const, 'choices' as const),
    counted: mayCount
      ? fc.constantFrom('', '', 'rows', 'columns', 'rows columns')
      : fc.constant(''),
    play: fc.record({
      shots: fc.nat(12),
      salvo: fc.integer({ min: 1, max: 3 }),
      aim: fc.integer({ min: 1, max: 4 }),
    }),
    lies: fc.constantFrom(false, false, false, true),
    seed: fc.nat(),
  });
  return variants.map(({ board, announceSunk, absent, weighting, counted, play, lies, seed }) => {
    const random = randomStream(String(seed), 'test position');
    const deployed = Math.max(board.ships.length - absent, 1);
    const blank = { ...board, announceSunk, deployed, weighting };
    const layout = someLayout(blank, random);
    if (!layout) return blank;
    const { rowCounts, columnCounts } = countsOf(blank, layout);
    const hides = random.below(3) === 0;
    const told = (counts: number[]) =>
      counts.map((count) => (hides && random.below(2) ? -1 : count));
    const played = {
      clues: someClues(blank, layout, random, random.below(2) * random.below(4)),
      ...playedAtRandom(blank, layout, random, play),
      ...(counted.includes('rows') && { rowCounts: told(rowCounts) }),
      ...(counted.includes('columns') && { columnCounts: told(columnCounts) }),
    };
    return lies ? withOneLie(played, random) : played;
  });
}

/** Small positions under every rule. Some are impossible. */
export const smallPositions = positionsOf(
  fc
    .tuple(
      fc.constantFrom([4, 4], [5, 3], [3, 5], [7, 1], [2, 6], [5, 4]),
      fc.array(anyShape, { minLength: 1, maxLength: 4 }),
      fc.boolean(),
    )
    .map(([[width, height], shapes, touching]) =>
      emptyBoard(width, height, fleetOf(...shapes), { touching }),
    ),
  true,
);

/** Four to six straight ships that may touch, so that two often stand side by side. */
export const crowdedStraightPositions = positionsOf(
  fc
    .tuple(
      fc.constantFrom([4, 3], [3, 4], [2, 6], [6, 2]),
      fc.array(shortStraight, { minLength: 4, maxLength: 6 }),
    )
    .map(([[width, height], shapes]) => emptyBoard(width, height, fleetOf(...shapes))),
  false,
);
