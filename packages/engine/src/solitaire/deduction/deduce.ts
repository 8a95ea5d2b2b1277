import type { Line } from '../../core/advice';
import type { Cell } from '../../core/grid';
import { grades, type Grade } from '../config';
import { rules, type DeductionKind, type Finding } from './rules';
import { survey, type ShipClass } from './survey';
import type { Worksheet } from './worksheet';

/** One step of a person's reasoning. */
export interface Deduction {
  readonly kind: DeductionKind;
  readonly grade: Grade;
  /** The cells that it settles, in reading order, and what they hold. */
  readonly cells: readonly Cell[];
  readonly mark: 'ship' | 'water';
  /** The cells and the lines that it rests on. */
  readonly clues: readonly Cell[];
  readonly lines: readonly Line[];
  /** The ships that it is about, if any: their length, and how many of them are missing. */
  readonly ships: { readonly length: number; readonly missing: number } | null;
}

type GradedFinding = Finding & Pick<Deduction, 'kind' | 'grade'>;

function nextStep(sheet: Worksheet, hardest: Grade): GradedFinding | undefined {
  if (sheet.isFull) return undefined;
  let classes: readonly ShipClass[] | undefined;
  const surveyOnce = (): readonly ShipClass[] => (classes ??= survey(sheet));
  for (const { kind, grade, find } of rules) {
    if (grades.indexOf(grade) > grades.indexOf(hardest)) break;
    const finding = find(sheet, surveyOnce);
    if (finding) return { kind, grade, ...finding };
  }
  return undefined;
}

/** Marks all that follows by reasoning up to a grade, and counts the steps that needed that grade. */
export function workOut(sheet: Worksheet, hardest: Grade): number {
  let needed = 0;
  for (let step = nextStep(sheet, hardest); step; step = nextStep(sheet, hardest)) {
    for (const cell of step.cells) sheet.mark(cell, step.mark);
    if (step.grade === hardest) needed++;
  }
  return needed;
}

/** The simplest deduction from a worksheet whose marks are right. It marks nothing. */
export function nextDeduction(sheet: Worksheet): Deduction | undefined {
  const step = nextStep(sheet, 'hard');
  if (!step) return undefined;
  const { kind, grade, mark, cells, clues = [], lanes = [], ships } = step;
  const inOrder = (numbers: readonly number[]): Cell[] =>
    [...numbers].sort((a, b) => a - b).map((cell) => sheet.cellAt(cell));
  return {
    kind,
    grade,
    cells: inOrder(cells),
    mark,
    clues: inOrder(clues),
    lines: lanes.map(({ line }) => line),
    ships: ships ? { length: ships.length, missing: ships.missing } : null,
  };
}
