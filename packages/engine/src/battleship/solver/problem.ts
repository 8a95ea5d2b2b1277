import { cellName } from '../../core/cell-names';
import { fail, succeed, type Result } from '../../core/result';
import { quote } from '../../core/text';
import { hiddenCount, looksLike, type Piece } from './clues';
import { PaddedBoard } from './padded-board';
import { classOf, type Placement, type ShipClass } from './placements';
import type { Position } from './position';
import { sum } from './sum';

/** A spot that has not been fired at. */
export const unfired = 0;
/** A hit, or a clue that shows a ship, whose ship is not yet known. */
export const openHit = 1;
/** A miss, an island, a clue that shows water, or a spot of the border. */
export const water = 2;
/** A cell of a sunk ship whose place is known. */
const sunkCell = 3;

/** Ships that the evidence cannot tell apart: one sunk ship, or all the others of one shape. */
export interface ShipGroup {
  readonly names: readonly string[];
  readonly shipClass: ShipClass;
  readonly sunk: boolean;
  /** The turn in which it sank, if it did. */
  readonly sankIn?: number;
  /** Where one of them could be, if it were the only ship. */
  readonly placements: readonly Placement[];
}

/**
 * A position reduced to a packing problem: choose placements for `deployed` of the groups'
 * ships that keep clear of each other, cover every open hit and make up the line counts.
 */
export interface Problem {
  readonly board: PaddedBoard;
  readonly touching: boolean;
  /** What is known of each spot. */
  readonly marks: Uint8Array;
  readonly openHits: readonly number[];
  /** Largest first. */
  readonly groups: readonly ShipGroup[];
  /** The sunk ships whose places are known. They are left out of everything else here. */
  readonly removedShips: readonly ShipClass[];
  /** Where each of those lay. */
  readonly wrecks: readonly Placement[];
  readonly deployed: number;
  readonly rowCounts: readonly number[] | undefined;
  readonly columnCounts: readonly number[] | undefined;
  /** Whether each choice of ships was equally likely, rather than each layout. */
  readonly byChoices: boolean;
}

export function hasCounts({ rowCounts, columnCounts }: Problem): boolean {
  return rowCounts !== undefined || columnCounts !== undefined;
}

/** The cells of all the placements together, which is the work of one pass over them. */
export function placementCells({ groups }: Problem): number {
  return sum(groups.map(({ placements, shipClass }) => placements.length * shipClass.size));
}

/** The ship cells that the rows, or the columns, add up to. Unknown if any count is hidden. */
export function totalOf(counts: readonly number[] | undefined): number | undefined {
  return counts && !counts.includes(hiddenCount) ? sum(counts) : undefined;
}

/** The error for a position that no layout fits. */
export function impossible(cause = 'the ships cannot all be placed'): Result<never> {
  return fail('impossible-position', `No layout fits this position: ${cause}.`);
}

/** What the shots, clues and counts say of one ship at a time. */
class Evidence {
  readonly marks: Uint8Array;
  readonly hits: number[] = [];
  readonly wrecks: Placement[] = [];
  readonly rowCounts: number[] | undefined;
  readonly columnCounts: number[] | undefined;
  /** The turn in which each announced ship sank. */
  readonly sinkings = new Map<string, number>();
  /** A cell where a clue and a shot disagree. */
  disputed: number | undefined;
  /** Infinite for a cell that has not been hit. */
  readonly #turnOfHit: number[];
  readonly #pieces = new Map<number, Piece>();
  readonly #stride: number;
  readonly #announceSunk: boolean;

  constructor(position: Position, board: PaddedBoard) {
    this.marks = new Uint8Array(board.length).fill(water);
    for (let row = 0; row < board.height; row++) {
      this.marks.fill(unfired, board.spot(row, 0), board.spot(row, board.width));
    }
    for (const { row, column } of position.islands ?? [])
      this.marks[board.spot(row, column)] = water;
    this.#turnOfHit = new Array<number>(board.length).fill(Infinity);
    this.#stride = board.stride;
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
    for (const { row, column, piece } of position.clues ?? []) {
      const spot = board.spot(row, column);
      const mark = piece === 'water' ? water : openHit;
      if (this.marks[spot] === unfired && mark === openHit) this.hits.push(spot);
      if (this.marks[spot] !== unfired && this.marks[spot] !== mark) this.disputed = spot;
      this.marks[spot] = mark;
      this.#pieces.set(spot, piece);
    }
  }

  /** Whether a ship that has not been announced as sunk could lie here. */
  allowsAfloat(placement: Placement): boolean {
    const { body } = placement.orientation;
    let hits = 0;
    for (let at = 0; at < body.length; at++) {
      const mark = this.marks[placement.corner + body[at]];
      if (mark > openHit) return false;
      hits += mark;
    }
    const wouldHaveSunk =
      this.#announceSunk &&
      hits === body.length &&
      body.every((offset) => this.#turnOfHit[placement.corner + offset] < Infinity);
    return (
      !wouldHaveSunk &&
      this.#allowsAround(placement) &&
      (hits === 0 || this.#matchesClues(placement))
    );
  }

  /** Whether a ship here would have sunk in just this turn. */
  allowsSunk(placement: Placement, turn: number): boolean {
    const { body } = placement.orientation;
    let lastTurn = 0;
    for (let at = 0; at < body.length; at++) {
      const spot = placement.corner + body[at];
      if (this.marks[spot] !== openHit) return false;
      lastTurn = Math.max(lastTurn, this.#turnOfHit[spot]);
    }
    return lastTurn === turn && this.#allowsAround(placement) && this.#matchesClues(placement);
  }

  /** Takes a sunk ship off the board. */
  settle({ orientation, row, column, corner }: Placement): void {
    const { marks, rowCounts, columnCounts } = this;
    for (const offset of orientation.body) marks[corner + offset] = sunkCell;
    if (rowCounts) deduct(orientation.rows.cells, rowCounts, row);
    if (columnCounts) deduct(orientation.columns.cells, columnCounts, column);
  }

  #matchesClues({ corner, orientation: { body } }: Placement): boolean {
    return body.every((offset) => {
      const piece = this.#pieces.get(corner + offset);
      return (
        piece === undefined ||
        looksLike(piece, {
          up: body.includes(offset - this.#stride),
          down: body.includes(offset + this.#stride),
          left: body.includes(offset - 1),
          right: body.includes(offset + 1),
        })
      );
    });
  }

  #allowsAround({ orientation, row, column, corner }: Placement): boolean {
    if (this.rowCounts && !isWithin(orientation.rows.cells, this.rowCounts, row)) return false;
    if (this.columnCounts && !isWithin(orientation.columns.cells, this.columnCounts, column))
      return false;
    for (let at = 0; at < orientation.margin.length; at++) {
      const mark = this.marks[corner + orientation.margin[at]];
      if (mark === openHit || mark === sunkCell) return false;
    }
    return true;
  }
}

function isWithin(cells: readonly number[], counts: readonly number[], first: number): boolean {
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] > counts[first + at] && counts[first + at] !== hiddenCount) return false;
  }
  return true;
}

function deduct(cells: readonly number[], counts: number[], first: number): void {
  cells.forEach((taken, at) => {
    if (counts[first + at] !== hiddenCount) counts[first + at] -= taken;
  });
}

/** Settles each sunk ship that has one place left, which may leave another with only one. */
function removeSunkShips(evidence: Evidence, sunk: ShipGroup[]): ShipClass[] {
  const removedShips: ShipClass[] = [];
  for (let at = 0; at < sunk.length; at++) {
    const turn = sunk[at].sankIn ?? 0;
    const placements = sunk[at].placements.filter((each) => evidence.allowsSunk(each, turn));
    sunk[at] = { ...sunk[at], placements };
    if (placements.length !== 1) continue;
    evidence.settle(placements[0]);
    evidence.wrecks.push(placements[0]);
    removedShips.push(sunk.splice(at, 1)[0].shipClass);
    at = -1;
  }
  return removedShips;
}

/** Ships that do not touch stay clear of each other when grown by a row and a column. */
function isTooFullToKeepApart({ board, groups, deployed }: Problem): boolean {
  const grown = groups.flatMap(({ names, shipClass: { size, span } }) =>
    names.map(() => size + span + Math.ceil(size / span) + 1),
  );
  const smallest = grown.sort((a, b) => a - b).slice(0, deployed);
  return sum(smallest) > (board.width + 1) * (board.height + 1);
}

/** A reason, found without any search, why no layout fits. */
function obviousFault(problem: Problem): string | undefined {
  const { board, groups, deployed, openHits, marks } = problem;
  const sunk = groups.filter((group) => group.sunk);
  if (sunk.length > deployed) return 'more ships have sunk than were deployed';

  const placeable = groups.filter(({ placements }) => placements.length > 0);
  const sizes = placeable.flatMap(({ names, shipClass }) => names.map(() => shipClass.size));
  const unplaceable = groups.filter(({ placements }) => placements.length === 0);
  const misreported = unplaceable.find((group) => group.sunk);
  if (misreported) return `${quote(misreported.names[0])} cannot have sunk in the turn given`;
  if (sizes.length < deployed) return `there is no room for ${quote(unplaceable[0].names[0])}`;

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
  if (!problem.touching && isTooFullToKeepApart(problem))
    return 'the ships have no room to keep apart';

  const totals = [problem.rowCounts, problem.columnCounts].flatMap(
    (counts) => totalOf(counts) ?? [],
  );
  if (totals.some((total) => total !== totals[0])) return 'the row and column counts disagree';
  if (totals.some((total) => total < least || total > most)) {
    return "the counts do not add up to the ships' cells";
  }
  return undefined;
}

/** The first stage of every answer: applies all the evidence that bears on one ship at a time. */
export function problemOf(position: Position): Result<Problem> {
  const { touching, ships, deployed = ships.length } = position;
  const board = new PaddedBoard(position);
  const evidence = new Evidence(position, board);
  if (evidence.disputed !== undefined) {
    return impossible(
      `the clue and the shot at ${cellName(board.cell(evidence.disputed))} disagree`,
    );
  }

  const sunk: ShipGroup[] = [];
  const afloat = new Map<string, { names: string[]; shipClass: ShipClass }>();
  for (const { name, cells } of ships) {
    const shipClass = classOf(cells, board, touching);
    const sankIn = evidence.sinkings.get(name);
    if (sankIn !== undefined) {
      sunk.push({ names: [name], shipClass, sunk: true, sankIn, placements: shipClass.placements });
    } else {
      const twins = afloat.get(shipClass.key)?.names ?? [];
      afloat.set(shipClass.key, { names: [...twins, name], shipClass });
    }
  }
  const removedShips = removeSunkShips(evidence, sunk);
  const groups = [...sunk];
  for (const { names, shipClass } of afloat.values()) {
    const placements = shipClass.placements.filter((each) => evidence.allowsAfloat(each));
    groups.push({ names, shipClass, sunk: false, placements });
  }

  const { marks, hits, rowCounts, columnCounts } = evidence;
  const problem: Problem = {
    board,
    touching,
    marks,
    openHits: hits.filter((spot) => marks[spot] === openHit).sort((a, b) => a - b),
    groups: groups.sort((a, b) => b.shipClass.size - a.shipClass.size),
    removedShips,
    wrecks: evidence.wrecks,
    deployed: deployed - removedShips.length,
    rowCounts,
    columnCounts,
    byChoices: position.weighting === 'choices',
  };
  const fault = obviousFault(problem);
  return fault === undefined ? succeed(problem) : impossible(fault);
}
