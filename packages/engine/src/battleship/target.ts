import { cellName, readCell } from '../core/cell-names';
import type { Player } from '../core/game';
import { filledGrid, GridDraft, sameCell, type Cell, type Grid, type Size } from '../core/grid';
import { fail, failed, succeed, type Result } from '../core/result';
import {
  emptyTally,
  pointsReducer,
  tallyReducer,
  type ShotEvent,
  type Tally,
} from '../scoring/shots';
import type { FiringRules } from './config';
import { resolveShot, type Fleet } from './fleet/fleet';

/** What firing has shown of a cell. */
export type Mark = 'unknown' | 'hit' | 'miss';

/** A fired shot. */
export interface Shot extends Cell {
  readonly hit: boolean;
}

/** The report on one turn's shots. */
export interface Round {
  readonly shots: readonly Shot[];
  /** The ships that sank, where that is announced. */
  readonly sunk: readonly string[];
}

/** A fleet and the fire that it has drawn, secrets included. A solo game has one, and a game for two, two. */
export interface Target {
  readonly fleet: Fleet;
  readonly marks: Grid<Mark>;
  readonly hits: readonly Cell[];
  /** The shots of a salvo that is not yet complete. */
  readonly aimed: readonly Cell[];
  readonly rounds: readonly Round[];
  readonly tally: Tally;
  readonly points: number;
}

export function newTarget(rules: FiringRules, fleet: Fleet): Target {
  return {
    fleet,
    marks: filledGrid(rules, 'unknown'),
    hits: [],
    aimed: [],
    rounds: [],
    tally: emptyTally,
    points: 0,
  };
}

export function isDestroyed({ fleet, hits }: Target): boolean {
  return (
    fleet.length > 0 && hits.length === fleet.reduce((sum, { cells }) => sum + cells.length, 0)
  );
}

/** A salvo is smaller than the rules say only when fewer cells remain. */
export function salvoSize({ salvo, width, height }: FiringRules, { tally }: Target): number {
  return Math.min(salvo, width * height - tally.shots);
}

interface Fired {
  readonly target: Target;
  /** Empty until the salvo is complete. */
  readonly events: readonly ShotEvent[];
}

function loose(rules: FiringRules, target: Target, salvo: readonly Cell[], player: Player): Fired {
  const marks = new GridDraft(target.marks);
  const hits = [...target.hits];
  const shots: Shot[] = [];
  const sunkNames = new Set<string | null>();
  for (const cell of salvo) {
    const { hit, sunk } = resolveShot(target.fleet, cell, hits);
    marks.set(cell, hit ? 'hit' : 'miss');
    shots.push({ ...cell, hit });
    if (hit) hits.push(cell);
    sunkNames.add(sunk);
  }
  // Listed in the config's order, so that the report does not say which shot sank which ship.
  const sunk = rules.announceSunk ? rules.ships.filter(({ name }) => sunkNames.has(name)) : [];
  const events: ShotEvent[] = [
    ...shots.map(({ hit }, index) => ({ type: 'shot', player, cell: salvo[index], hit }) as const),
    ...sunk.map(({ name, points = 0 }) => ({ type: 'sunk', player, ship: name, points }) as const),
  ];
  return {
    target: {
      fleet: target.fleet,
      marks: marks.grid,
      hits,
      aimed: [],
      rounds: [...target.rounds, { shots, sunk: sunk.map(({ name }) => name) }],
      tally: events.reduce(tallyReducer, target.tally),
      points: events.reduce(pointsReducer(rules.scoring), target.points),
    },
    events,
  };
}

function aim(rules: FiringRules, target: Target, cell: Cell, player: Player): Result<Fired> {
  if (target.marks[cell.row][cell.column] !== 'unknown') {
    return fail('already-fired', `You have already fired at ${cellName(cell)}.`);
  }
  if (target.aimed.some((other) => sameCell(other, cell))) {
    return fail('already-aimed', `You have already aimed at ${cellName(cell)}.`);
  }
  const aimed = [...target.aimed, cell];
  const complete = aimed.length === salvoSize(rules, target);
  return succeed(
    complete ? loose(rules, target, aimed, player) : { target: { ...target, aimed }, events: [] },
  );
}

function takeBack(target: Target, cell: Cell | undefined): Result<Fired> {
  if (!cell) return fail('not-now', 'There is no shot to take back.');
  const aimed = target.aimed.filter((other) => !sameCell(other, cell));
  if (aimed.length === target.aimed.length)
    return fail('not-now', `No shot is aimed at ${cellName(cell)}.`);
  return succeed({ target: { ...target, aimed }, events: [] });
}

/** What a player can do with their guns. */
export type Gunnery =
  /** Adds a shot to the salvo. The salvo is fired when its last shot is in. */
  | { readonly type: 'fire'; readonly cell: Cell }
  /** Takes back an aimed shot: by default, the last. */
  | { readonly type: 'back'; readonly cell?: Cell };

export function readGunnery(size: Size, { type, cell }: Gunnery): Result<Gunnery> {
  if (type === 'back' && cell === undefined) return succeed({ type });
  const checked = readCell(cell, size);
  return failed(checked) ? checked : succeed({ type, cell: checked.right });
}

export function fireAt(
  rules: FiringRules,
  target: Target,
  { type, cell }: Gunnery,
  player: Player,
): Result<Fired> {
  return type === 'fire'
    ? aim(rules, target, cell, player)
    : takeBack(target, cell ?? target.aimed.at(-1));
}
