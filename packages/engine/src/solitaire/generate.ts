import { lengthsFor } from '../battleship/fleet/customary';
import type { Fleet } from '../battleship/fleet/fleet';
import { toRows, type Grid, type Size } from '../core/grid';
import { randomStream, readSeed, shuffled, type Random } from '../core/random';
import { fail, failed, succeed, type Result } from '../core/result';
import { checkConfig, type Config, type Grade, type Rules } from './config';
import { workOut } from './deduction/deduce';
import { Worksheet } from './deduction/worksheet';
import { namesOf } from './position';
import type { Clue, Puzzle } from './puzzle';

/** A puzzle is dull if more than one line in so many is empty. */
const linesPerEmptyLine = 6;

/** A puzzle and its only solution. */
export interface Deal {
  readonly puzzle: Puzzle;
  /** Whether each cell holds a ship. */
  readonly solution: Grid<boolean>;
  /** Where each ship lies, under the name that `toPosition` gives it. */
  readonly fleet: Fleet;
}

/** Far more than any size and grade has been seen to need. */
const mostAttempts = 2000;
const triesPerShip = 100;

/** A worksheet with a whole fleet marked on it, or `null` if the first ships left no room for the last. */
function hideFleet({ width, height }: Size, random: Random): Worksheet | null {
  const lengths = lengthsFor({ width, height });
  const [rowCounts, columnCounts] = [height, width].map((side) => Array<number>(side).fill(0));
  const sheet = new Worksheet({ width, height, lengths, rowCounts, columnCounts, clues: [] });

  for (const length of lengths) {
    let ship: readonly number[] = [];
    for (let tries = 0; ship.length < length || !ship.every(sheet.isOpen); tries++) {
      if (tries === triesPerShip) return null;
      const { cells } = sheet.lanes[random.below(sheet.lanes.length)];
      const start = random.below(cells.length - length + 1);
      ship = cells.slice(start, start + length);
    }
    for (const cell of ship) sheet.mark(cell, 'ship');
    for (const cell of sheet.openAround(ship, sheet.beside.concat(sheet.corners)))
      sheet.mark(cell, 'water');
  }
  return sheet;
}

/** The fleet's puzzle, with its counts and no clues. */
function barePuzzle({ puzzle, lanes, isShip }: Worksheet): Puzzle {
  const counts = lanes.map(({ cells }) => cells.filter(isShip).length);
  const { height } = puzzle;
  return { ...puzzle, rowCounts: counts.slice(0, height), columnCounts: counts.slice(height) };
}

/** Reasons as far as the grade allows, and gives a cell away each time that it is stuck. */
function enoughClues(bare: Puzzle, fleet: Worksheet, grade: Grade, random: Random): Clue[] {
  const sheet = new Worksheet(bare);
  const clues: Clue[] = [];
  for (workOut(sheet, grade); !sheet.isFull; workOut(sheet, grade)) {
    const open = sheet.cells.filter(sheet.isOpen);
    const ships = open.filter(fleet.isShip);
    // Most cells are water, but a piece of a ship is the better clue to start from.
    const choices = ships.length > 0 && random.below(3) > 0 ? ships : open;
    const cell = choices[random.below(choices.length)];
    sheet.give(cell, fleet.pieceAt(cell));
    clues.push({ ...sheet.cellAt(cell), piece: fleet.pieceAt(cell) });
  }
  return clues;
}

/** The clues that are left once every one that the grade can do without is gone, in reading order. */
function fewestClues(bare: Puzzle, enough: Clue[], grade: Grade, random: Random): Clue[] {
  let clues = enough;
  for (const clue of shuffled(enough, random)) {
    const fewer = clues.filter((other) => other !== clue);
    const sheet = new Worksheet({ ...bare, clues: fewer });
    workOut(sheet, grade);
    if (sheet.isFull) clues = fewer;
  }
  return clues.sort((a, b) => a.row - b.row || a.column - b.column);
}

/** A puzzle of the fleet, or `null` if it would be a dull one or too easy for its grade. */
function puzzleOf(fleet: Worksheet, grade: Grade, random: Random): Puzzle | null {
  const bare = barePuzzle(fleet);
  const counts = bare.rowCounts.concat(bare.columnCounts);
  const emptyLines = counts.filter((count) => count === 0).length;
  if (linesPerEmptyLine * emptyLines > counts.length) return null;

  const clues = fewestClues(bare, enoughClues(bare, fleet, grade, random), grade, random);
  const puzzle = { ...bare, clues };
  // One step of its grade would make a puzzle no more than an easier one with a snag in it.
  const leastSteps = fleet.cells.length < 64 ? 1 : 2;
  return workOut(new Worksheet(puzzle), grade) >= leastSteps ? puzzle : null;
}

function answerOn(sheet: Worksheet): Omit<Deal, 'puzzle'> {
  const { width, lengths } = sheet.puzzle;
  const runs = sheet.runs().sort((a, b) => b.length - a.length);
  return {
    solution: toRows(width, sheet.cells.map(sheet.isShip)),
    fleet: namesOf(lengths).map((name, ship) => ({
      name,
      cells: runs[ship].map((cell) => sheet.cellAt(cell)),
    })),
  };
}

/** Every deduction is sound, so a puzzle that they solve has no other solution. No solver is asked. */
export function deal(rules: Rules, seed: string): Result<Deal> {
  const { width, height, grade } = rules;
  const random = randomStream(seed, `solitaire/${width}x${height}/${grade}`);
  for (let attempt = 0; attempt < mostAttempts; attempt++) {
    const fleet = hideFleet(rules, random);
    const puzzle = fleet && puzzleOf(fleet, grade, random);
    if (puzzle) return succeed({ puzzle, ...answerOn(fleet) });
  }
  return fail('no-board-found', `No ${grade} puzzle was found for this seed. Try another.`);
}

/**
 * The puzzle that a seed deals, for ever. It has one solution, which reasoning of its grade finds
 * and easier reasoning does not.
 *
 * @example
 * ```ts
 * const { puzzle, solution } = orThrow(generate({ width: 12, grade: 'hard' }, 'Sunday'));
 * ```
 */
export function generate(config: Config, seed: string): Result<Deal> {
  const rules = checkConfig(config);
  if (failed(rules)) return rules;
  const normalSeed = readSeed(seed);
  return failed(normalSeed) ? normalSeed : deal(rules.right, normalSeed.right);
}
