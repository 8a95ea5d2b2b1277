import { columnName } from '../../core/cell-names';

const wordsOf = (line: string): string[] => line.match(/[^\s|,;:"]+/g) ?? [];

/** The ways to label lines, each giving the label at an index. */
const schemes: readonly ((index: number) => string)[] = [
  columnName,
  (index) => String(index + 1),
  String,
];

/** Narrow columns keep only the last character of a long label. */
const isLabel = (word: string, label: string): boolean =>
  [label, label.slice(-1), `0${label}`].includes(word.toUpperCase());

const isSequence = (words: readonly string[]): boolean =>
  schemes.some((labelAt) => words.every((word, index) => isLabel(word, labelAt(index))));

function columnLabelsIn(line: string): string[] {
  const words = wordsOf(line);
  const labels = words.length === 1 ? Array.from(words[0]) : words;
  return labels.length > 1 && isSequence(labels) ? labels : [];
}

const rowLabel = /^([\s|"]*)(\d+|[a-z]{1,2})("? *[|:,;\t)]|\.? )/i;

/** How many lines from `start` on begin with labels in sequence. */
function labelledRun(lines: readonly string[], start: number): number {
  const lengths = schemes.map((labelAt) => {
    const labelOf = (index: number): string => rowLabel.exec(lines[start + index] ?? '')?.[2] ?? '';
    let length = 0;
    while (isLabel(labelOf(length), labelAt(length))) length++;
    return length;
  });
  return Math.max(...lengths);
}

/** A row without its label. If it stands under column labels, `indent` is where those begin. */
function unlabelled(line: string, indent = 0): string {
  const label = rowLabel.exec(line)?.[0] ?? '';
  const rest = line.slice(label.length);
  if (/[,;\t]/.test(label)) return rest;
  if (label.includes('|') && rest.includes('|')) return `|${rest}`;
  // Spaces take the label's place, so that the columns stay in line.
  const spaced = ' '.repeat(label.length) + rest;
  return spaced.slice(Math.min(indent, spaced.search(/\S|$/)));
}

const cellsIn = (line: string): number => Array.from(wordsOf(line).join('')).length;

/** Whether a label is set off from the cells by a bar or a colon that does not part the cells too. */
const isSetOff = (line: string): boolean => /^\s*\w+ *[|:)][^|:]+\|?$/.test(line.trimEnd());

const indentOf = (line: string): number => line.search(/\w/);

/** Whether the first figures of these rows are labels, going by the column labels above them. */
function areLabelledUnder(heading: string, rows: readonly string[]): boolean {
  const columns = columnLabelsIn(heading);
  if (rows.length === 0 || rows.some((row) => cellsIn(unlabelled(row)) > columns.length))
    return false;
  const standApart = rows.every((row) => indentOf(row) < indentOf(heading));
  const longer = rows.filter((row) => cellsIn(row) > columns.length).length;
  if (areNoClues(columns)) return standApart || longer > 0;
  return standApart && longer === rows.length && longer > 1;
}

/** A corner has three neighbours, so a first row of clues never counts up past 3. */
const areNoClues = (columns: readonly string[]): boolean => columns.some((label) => label > '3');

/** Takes out the names of rows and columns, where they cannot be clues. */
export function withoutLabels(original: readonly string[]): string[] {
  const lines = [...original];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const columns = columnLabelsIn(line);
    const start = columns.length > 0 ? at + 1 : at;
    const rows = lines.slice(start, start + labelledRun(lines, start));
    const hasRowLabels =
      columns.length > 0
        ? areLabelledUnder(line, rows)
        : rows.length > 9 || (rows.length > 1 && rows.every(isSetOff));
    const isFirst = at === 0 || cellsIn(lines[at - 1]) !== cellsIn(line);
    // Words in their place keep what is above the labels apart from the board.
    if (columns.length > 0 && (hasRowLabels || (isFirst && areNoClues(columns))))
      lines[at] = 'column labels';
    if (!hasRowLabels) continue;
    lines.splice(start, rows.length, ...rows.map((row) => unlabelled(row, indentOf(line))));
    at = start + rows.length - 1;
  }
  return lines;
}
