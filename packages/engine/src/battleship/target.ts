import { neighbours } from '../core/adjacency';
import { cellName, readCell } from '../core/cell-names';
import type { Player } from '../core/game';
import { filledGrid, GridDraft, sameCell, type Cell, type Grid, type Size } from '../core/grid';
import { fail, failed, succeed, type Result } from '../core/result';
import { emptyTally, pointsReducer, tallyReducer, type ShotEvent, type Tally } from './tally';
import type { FiringRules } from './config';
import { isIsland } from './islands';
import { resolveShot, type Fleet } from './fleet/fleet';

/** What firing has shown of a cell. An island, and water that was marked around a sunk ship, is a `miss` too. */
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
  /** The water that `markAroundSunk` marked, if any, in reading order. No shot was spent on it. */
  readonly marked?: readonly Cell[];
}

/** A fleet and the shots fired at it, secrets included. There is one for each player. */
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
  const marks = new GridDraft(filledGrid<Mark>(rules, 'unknown'));
  for (const land of rules.islands ?? []) marks.set(land, 'miss');
  return {
    fleet,
    marks: marks.grid,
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

/** Whether a turn is followed by another of the same player's. */
export function earnsAnother({ extraShotOnHit = false }: FiringRules, { shots }: Round): boolean {
  return extraShotOnHit && shots.some(({ hit }) => hit);
}

function markedWater({ markAroundSunk }: FiringRules, { rounds }: Target): Cell[] {
  return markAroundSunk ? rounds.flatMap(({ marked = [] }) => marked) : [];
}

/** A salvo is smaller than the rules say only when fewer cells remain. */
export function salvoSize(rules: FiringRules, target: Target): number {
  const known =
    target.tally.shots + markedWater(rules, target).length + (rules.islands?.length ?? 0);
  return Math.min(rules.salvo, rules.width * rules.height - known);
}

/** Marks the unknown cells that touch these ships, and lists them. */
function markAround(size: Size, ships: Fleet, marks: GridDraft<Mark>): Cell[] {
  const marked: Cell[] = [];
  for (const cell of ships.flatMap(({ cells }) =>
    cells.flatMap((part) => neighbours(size, part)),
  )) {
    if (marks.grid[cell.row][cell.column] !== 'unknown') continue;
    marks.set(cell, 'miss');
    marked.push(cell);
  }
  return marked.sort((a, b) => a.row - b.row || a.column - b.column);
}

interface Fired {
  readonly target: Target;
  /** Empty until the salvo is complete. */
  readonly events: readonly ShotEvent[];
}

function fireSalvo(
  rules: FiringRules,
  target: Target,
  salvo: readonly Cell[],
  player: Player,
): Fired {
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
  const wrecks = rules.markAroundSunk ? target.fleet.filter(({ name }) => sunkNames.has(name)) : [];
  const marked = markAround(rules, wrecks, marks);
  const round = { shots, sunk: sunk.map(({ name }) => name), ...(marked.length > 0 && { marked }) };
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
      rounds: [...target.rounds, round],
      tally: events.reduce(tallyReducer, target.tally),
      points: events.reduce(pointsReducer(rules.scoring), target.points),
    },
    events,
  };
}

function aim(rules: FiringRules, target: Target, cell: Cell, player: Player): Result<Fired> {
  if (target.marks[cell.row][cell.column] !== 'unknown') {
    if (isIsland(rules, cell))
      return fail('invalid-cell', `${cellName(cell)} is an island, and takes no shot.`);
    return markedWater(rules, target).some((water) => sameCell(water, cell))
      ? fail('already-fired', `${cellName(cell)} is beside a sunk ship, so it is water.`)
      : fail('already-fired', `You have already fired at ${cellName(cell)}.`);
  }
  if (target.aimed.some((other) => sameCell(other, cell))) {
    return fail('already-aimed', `You have already aimed at ${cellName(cell)}.`);
  }
  const aimed = [...target.aimed, cell];
  const complete = aimed.length === salvoSize(rules, target);
  return succeed(
    complete
      ? fireSalvo(rules, target, aimed, player)
      : { target: { ...target, aimed }, events: [] },
  );
}

function takeBack(target: Target, cell: Cell | undefined): Result<Fired> {
  if (!cell) return fail('not-now', 'There is no shot to take back.');
  const aimed = target.aimed.filter((other) => !sameCell(other, cell));
  if (aimed.length === target.aimed.length)
    return fail('not-now', `No shot is aimed at ${cellName(cell)}.`);
  return succeed({ target: { ...target, aimed }, events: [] });
}

/** Aiming a shot, or taking one back. */
export type FiringAction =
  /** Adds a shot to the salvo. The salvo is fired when its last shot is in. */
  | { readonly type: 'fire'; readonly cell: Cell }
  /** Takes back an aimed shot: by default, the last. */
  | { readonly type: 'back'; readonly cell?: Cell };

/** Another name for {@link FiringAction}. */
export type Gunnery = FiringAction;

export function readFiringAction(size: Size, { type, cell }: FiringAction): Result<FiringAction> {
  if (type === 'back' && cell === undefined) return succeed({ type });
  const checked = readCell(cell, size);
  return failed(checked) ? checked : succeed({ type, cell: checked.right });
}

export function fireAt(
  rules: FiringRules,
  target: Target,
  { type, cell }: FiringAction,
  player: Player,
): Result<Fired> {
  return type === 'fire'
    ? aim(rules, target, cell, player)
    : takeBack(target, cell ?? target.aimed.at(-1));
}
