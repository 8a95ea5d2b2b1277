import { cellName } from '../../core/cell-names';
import { fail, succeed, type Result } from '../../core/result';
import { quote } from '../../core/text';
import { Board } from './board';
import { classOf, type Placement, type ShipClass } from './placements';
import type { Position } from './position';
import { sum } from './sum';

/** A spot that has not been fired at. */
export const unfired = 0;
/** A hit that is not yet put down to a ship. */
export const openHit = 1;
/** A miss, or a spot of the border. */
export const water = 2;
/** A cell of a sunk ship whose place is known. */
const wreck = 3;

/** Ships that the evidence cannot tell apart: one sunk ship, or all the others of one shape. */
export interface Squadron {
  readonly names: readonly string[];
  readonly shipClass: ShipClass;
  readonly sunk: boolean;
  /** Where one of them could be, if it were the only ship. */
  readonly placements: readonly Placement[];
}

/**
 * A position reduced to a packing problem: choose placements for `deployed` of the squadrons'
 * ships that keep clear of each other, cover every open hit and make up the line counts.
 */
export interface Survey {
  readonly board: Board;
  readonly touching: boolean;
  /** What is known of each spot. */
  readonly marks: Uint8Array;
  readonly openHits: readonly number[];
  /** Largest first. */
  readonly squadrons: readonly Squadron[];
  /** The sunk ships whose places are known. They are left out of everything else here. */
  readonly wrecks: readonly ShipClass[];
  readonly deployed: number;
  readonly rowCounts: readonly number[] | undefined;
  readonly columnCounts: readonly number[] | undefined;
  /** Whether each choice of ships was equally likely, rather than each layout. */
  readonly byChoices: boolean;
}

export function hasCounts({ rowCounts, columnCounts }: Survey): boolean {
  return rowCounts !== undefined || columnCounts !== undefined;
}

/** The cells of all the placements together, which is the work of one pass over them. */
export function placementCells({ squadrons }: Survey): number {
  return sum(squadrons.map(({ placements, shipClass }) => placements.length * shipClass.size));
}

/** How many open hits a placement covers. */
export function hitsOn({ corner, pose: { hull } }: Placement, marks: Uint8Array): number {
  let hits = 0;
  for (let at = 0; at < hull.length; at++) if (marks[corner + hull[at]] === openHit) hits++;
  return hits;
}

/** The error for a position that no layout fits. */
export function impossible(cause = 'the ships cannot all be placed'): Result<never> {
  return fail('impossible-position', `No layout fits this position: ${cause}.`);
}

/** What the shots and counts say of one ship at a time. */
class Evidence {
  readonly marks: Uint8Array;
  readonly hits: number[] = [];
  readonly rowCounts: number[] | undefined;
  readonly columnCounts: number[] | undefined;
  /** The turn in which each announced ship sank. */
  readonly sinkings = new Map<string, number>();
  readonly #turnOfHit: number[];
  readonly #announceSunk: boolean;

  constructor(position: Position, board: Board) {
    this.marks = new Uint8Array(board.length).fill(water);
    for (let row = 0; row < board.height; row++) {
      this.marks.fill(unfired, board.spot(row, 0), board.spot(row, board.width));
    }
    this.#turnOfHit = new Array<number>(board.length).fill(0);
    this.#announceSunk = position.announceSunk;
    this.rowCounts = position.rowCounts?.slice();
    this.columnCounts = position.columnCounts?.slice();
    position.turns.forEach(({ shots, sunk = [] }, turn) => {
      for (const { row, column, hit } of shots) {
        const spot = board.spot(row, column);
        this.marks[spot] = hit ? openHit : water;
        this.#turnOfHit[spot] = turn;
        if (hit) this.hits.push(spot);
      }
      if (position.announceSunk) for (const name of sunk) this.sinkings.set(name, turn);
    });
  }

  /** Whether a ship that has not been announced as sunk could lie here. */
  allowsAfloat(placement: Placement): boolean {
    const { hull } = placement.pose;
    let hits = 0;
    for (let at = 0; at < hull.length; at++) {
      const mark = this.marks[placement.corner + hull[at]];
      if (mark > openHit) return false;
      hits += mark;
    }
    return !(this.#announceSunk && hits === hull.length) && this.#allowsAround(placement);
  }

  /** Whether a ship here would have sunk in just this turn. */
  allowsSunk(placement: Placement, turn: number): boolean {
    const { hull } = placement.pose;
    let lastTurn = 0;
    for (let at = 0; at < hull.length; at++) {
      const spot = placement.corner + hull[at];
      if (this.marks[spot] !== openHit) return false;
      lastTurn = Math.max(lastTurn, this.#turnOfHit[spot]);
    }
    return lastTurn === turn && this.#allowsAround(placement);
  }

  /** Takes a sunk ship off the board. */
  settle({ pose, row, column, corner }: Placement): void {
    const { marks, rowCounts, columnCounts } = this;
    for (const offset of pose.hull) marks[corner + offset] = wreck;
    if (rowCounts) pose.rows.cells.forEach((cells, at) => (rowCounts[row + at] -= cells));
    if (columnCounts)
      pose.columns.cells.forEach((cells, at) => (columnCounts[column + at] -= cells));
  }

  #allowsAround({ pose, row, column, corner }: Placement): boolean {
    if (this.rowCounts && !isWithin(pose.rows.cells, this.rowCounts, row)) return false;
    if (this.columnCounts && !isWithin(pose.columns.cells, this.columnCounts, column)) return false;
    for (let at = 0; at < pose.berth.length; at++) {
      const mark = this.marks[corner + pose.berth[at]];
      if (mark === openHit || mark === wreck) return false;
    }
    return true;
  }
}

function isWithin(cells: readonly number[], counts: readonly number[], first: number): boolean {
  for (let at = 0; at < cells.length; at++) if (cells[at] > counts[first + at]) return false;
  return true;
}

/** Settles each sunk ship that has one place left, which may leave another with only one. */
function settleWrecks(evidence: Evidence, sunk: Squadron[]): ShipClass[] {
  const wrecks: ShipClass[] = [];
  for (let at = 0; at < sunk.length; at++) {
    const turn = evidence.sinkings.get(sunk[at].names[0]) ?? 0;
    const placements = sunk[at].placements.filter((each) => evidence.allowsSunk(each, turn));
    sunk[at] = { ...sunk[at], placements };
    if (placements.length !== 1) continue;
    evidence.settle(placements[0]);
    wrecks.push(sunk.splice(at, 1)[0].shipClass);
    at = -1;
  }
  return wrecks;
}

/** Ships that do not touch stay clear of each other when grown by a row and a column. */
function isTooFullToKeepApart({ board, squadrons, deployed }: Survey): boolean {
  const grown = squadrons.flatMap(({ names, shipClass: { size, span } }) =>
    names.map(() => size + span + Math.ceil(size / span) + 1),
  );
  const smallest = grown.sort((a, b) => a - b).slice(0, deployed);
  return sum(smallest) > (board.width + 1) * (board.height + 1);
}

/** A reason, found without any search, why no layout fits. */
function plainFault(survey: Survey): string | undefined {
  const { board, squadrons, deployed, openHits, marks } = survey;
  const sunk = squadrons.filter((squadron) => squadron.sunk);
  if (sunk.length > deployed) return 'more ships have sunk than were deployed';

  const placeable = squadrons.filter(({ placements }) => placements.length > 0);
  const sizes = placeable.flatMap(({ names, shipClass }) => names.map(() => shipClass.size));
  const stranded = squadrons.filter(({ placements }) => placements.length === 0);
  const misreported = stranded.find((squadron) => squadron.sunk);
  if (misreported) return `${quote(misreported.names[0])} cannot have sunk in the turn given`;
  if (sizes.length < deployed) return `there is no room for ${quote(stranded[0].names[0])}`;

  const most = sum(sizes.slice(0, deployed));
  const least = sum(sizes.slice(sizes.length - deployed));
  if (openHits.length > most) {
    return deployed > 0
      ? 'there are more hits than ship cells'
      : `no ship is left for the hit at ${cellName(board.cell(openHits[0]))}`;
  }
  let room = 0;
  for (let spot = 0; spot < marks.length; spot++) if (marks[spot] <= openHit) room++;
  if (least > room) return 'the ships have more cells than there is room for';
  if (!survey.touching && isTooFullToKeepApart(survey))
    return 'the ships have no room to keep apart';

  const totals = [survey.rowCounts, survey.columnCounts].flatMap((counts) =>
    counts ? [sum(counts)] : [],
  );
  if (totals.some((total) => total !== totals[0])) return 'the row and column counts disagree';
  if (totals.some((total) => total < least || total > most)) {
    return "the counts do not add up to the ships' cells";
  }
  return undefined;
}

/** The first stage of every answer: applies all the evidence that bears on one ship at a time. */
export function surveyOf(position: Position): Result<Survey> {
  const { touching, ships, deployed = ships.length } = position;
  const board = new Board(position);
  const evidence = new Evidence(position, board);

  const sunk: Squadron[] = [];
  const afloat = new Map<string, { names: string[]; shipClass: ShipClass }>();
  for (const { name, cells } of ships) {
    const shipClass = classOf(cells, board, touching);
    if (evidence.sinkings.has(name)) {
      sunk.push({ names: [name], shipClass, sunk: true, placements: shipClass.placements });
    } else {
      const twins = afloat.get(shipClass.key)?.names ?? [];
      afloat.set(shipClass.key, { names: [...twins, name], shipClass });
    }
  }
  const wrecks = settleWrecks(evidence, sunk);
  const squadrons = [...sunk];
  for (const { names, shipClass } of afloat.values()) {
    const placements = shipClass.placements.filter((each) => evidence.allowsAfloat(each));
    squadrons.push({ names, shipClass, sunk: false, placements });
  }

  const { marks, hits, rowCounts, columnCounts } = evidence;
  const survey: Survey = {
    board,
    touching,
    marks,
    openHits: hits.filter((spot) => marks[spot] === openHit).sort((a, b) => a - b),
    squadrons: squadrons.sort((a, b) => b.shipClass.size - a.shipClass.size),
    wrecks,
    deployed: deployed - wrecks.length,
    rowCounts,
    columnCounts,
    byChoices: position.weighting === 'choices',
  };
  const fault = plainFault(survey);
  return fault === undefined ? succeed(survey) : impossible(fault);
}
