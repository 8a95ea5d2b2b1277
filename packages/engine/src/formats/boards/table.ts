import { areNoClues, columnLabelsIn, withoutRowLabels } from '../../core/pasted/labels';
import { isRule, type Line } from '../../core/pasted/lines';
import { refuse } from '../refusal';
import { cellsOf, wordsIn } from './cells';
import { hasBothMarks, isBorder } from './marks';

// Every line of a board is a row, a rule, or the labels of its columns.

export interface Table {
  readonly rows: readonly { readonly line: Line; readonly cells: readonly string[] }[];
  /** As the labels give it, or else the first row. */
  readonly width: number;
}

export const refuseAt = ({ number }: Line, message: string): never =>
  refuse(`Line ${number}: ${message}`);

export const isFilled = ({ text }: Line): boolean => wordsIn(text).length > 0 && !isRule(text);

/** Cuts rows that may have labels at their ends. A short run such as 1, 2, 3 needs some other sign. */
function rowsOf(lines: readonly Line[], width?: number, heading?: Line): Table['rows'] {
  let [kept, texts] = [lines, lines.map(({ text }) => text)];
  let indent = heading?.text.search(/\w/);
  for (const side of ['left', 'right'] as const) {
    const filled = texts.filter((_, at) => isFilled(kept[at]));
    const found = filled.length > 1 ? withoutRowLabels(filled, side) : undefined;
    const isSetOff = filled.every((text) => /^\s*\w+ *[|:)][^|:]+\|?\s*$/.test(text));
    if (found && (areNoClues(found.labels) || (side === 'left' && (heading ?? isSetOff))))
      [kept, texts, indent] = [kept.filter(isFilled), found.rows, indent ?? found.indent];
  }
  return cellsOf(texts, width, indent)
    .map((cells, at) => ({ line: kept[at], cells }))
    .filter(({ line, cells }) => cells.length > 0 || isFilled(line));
}

function labelledTable(lines: readonly Line[], width?: number): Table {
  const ends = [lines.find(isFilled), lines.findLast(isFilled)];
  const [first, last] = ends.map((line) => columnLabelsIn(line?.text ?? '') ?? []);
  const isRepeated = last.length > 2 && String(last) === String(first);
  const bottom = areNoClues(last) || isRepeated ? ends[1] : undefined;
  const top = areNoClues(first) || isRepeated || (first.length && !bottom) ? ends[0] : undefined;
  const [heading, labels] = top ? [top, first] : [bottom, last];
  if (heading) {
    const body = lines.slice(top && lines.indexOf(top) + 1, bottom && lines.indexOf(bottom));
    const rows = rowsOf(body, labels.length, heading);
    const areLabelled = rows.every(({ line, cells }) => wordsIn(line.text).length > cells.length);
    // A 0 in the corner is the label of no column.
    const corner = areLabelled && /^0/.test(heading.text) && rows[0]?.cells.length < labels.length;
    if (areNoClues(labels) || (areLabelled && rows.length > 1))
      return { rows, width: labels.length - Number(corner) };
  }
  const rows = rowsOf(lines, width);
  return { rows, width: rows[0]?.cells.length ?? 0 };
}

const isDashed = ({ text }: Line): boolean => /^[\s|]*([-_~])(?:\1|[\s|])*$/.test(text);

/** Tells whether a line of dashes is a rule, going by the board that the other lines make. */
function ruleTest({ rows, width }: Table): (text: string) => boolean {
  const marks = [...new Set(rows.flatMap(({ cells }) => cells))];
  const isParted = rows.some(({ line }) => width > 2 && wordsIn(line.text).length >= width);
  const hasRoom = !hasBothMarks(marks) && rows.some(({ cells }) => cells.every(isBorder));
  return (text) => {
    const dashes = wordsIn(text).join('');
    const mayBeRow =
      (hasRoom || marks.includes(dashes[0])) &&
      rows.some(({ cells }) => dashes.length <= cells.length);
    return (isParted && /[-_~]{2}/.test(text)) || (rows.length > 1 && !mayBeRow);
  };
}

/** The rows in a board's lines, cut into cells, without its labels and rules. */
export function tableOf(lines: readonly Line[], width?: number): Table {
  const [first, second = first, ...rest] = lines.filter(({ text }) => text !== '');
  const rules = rest.filter(({ text }) => isRule(text));
  if (/^ *\+[-=]/.test(first.text) && second.text.endsWith('|') && rest.at(-1) !== rules.at(-1))
    refuseAt(first, 'This frame is not closed, and may have been cut off.');
  // Markdown has a rule under its first line, which may be empty.
  const isHead = rules.length === 0 && /^\|[|: -]*-[|: -]*$/.test(second.text);
  const isEmptyHead = isHead && /^[| ]+$/.test(first.text);
  const head = isEmptyHead ? [first, second] : isHead && columnLabelsIn(first.text) ? [second] : [];
  const body = lines.filter((line) => line.text && !isRule(line.text) && !head.includes(line));
  const undashed = body.filter((line) => !isDashed(line));
  const sure = labelledTable(undashed, width);
  if (isEmptyHead && !hasBothMarks(sure.rows.flatMap(({ cells }) => cells)))
    refuseAt(first, 'This could be an empty heading or a row of blank cells.');
  const isRuling = ruleTest(sure);
  const kept = body.filter((line) => !isDashed(line) || !isRuling(line.text));
  return kept.some(isDashed) ? labelledTable(kept, width) : sure;
}
