import { columnName } from '../cell-names';

/** The ways to label lines, each giving the label at an index. */
const schemes: readonly ((index: number) => string)[] = [
  columnName,
  (index) => String(index + 1),
  String,
];

/** A label may be padded with a zero or, where columns are narrow, cut to its last character. */
const spellings = (label: string): string[] => [label, `0${label}`, label.slice(-1)];

/** Whether these name lines in order, as `A B C`, `1 2 3`, `0 1 2` or `V1 V2 V3` do. */
export const areLabels = (words: readonly string[]): boolean =>
  schemes.some((labelAt) =>
    words.every((word, at) =>
      spellings(labelAt(at)).includes(word.toUpperCase().replace(/^[A-Z_]+(?=\d)/, '')),
    ),
  );

/** The labels in a line that names the columns, which may have a title in its corner. */
export function columnLabelsIn(text: string): string[] | undefined {
  const words = text.replace(/\b(col|column) (?=\d)/gi, '$1').match(/[^\s|,;:"*[\]]+/g) ?? [];
  const corner = words.length > 4 || /\p{L}{2}|\\/u.test(words[0] ?? '');
  return [words, corner ? words.slice(1) : [], Array.from(words.join(''))].find(
    (labels) => labels.length > 1 && areLabels(labels),
  );
}

/** A corner has three neighbours, so an edge of clues never counts up past 3. */
export const areNoClues = (labels: readonly string[]): boolean =>
  labels.some((label) => !/^0?[0-3]$/.test(label));

const ends = {
  left: /^(\s*\|?\s*(?:\*\*|\[)?(?:row ?|r)?)(\d+|[a-z]{1,2})(?=[\s\].):|,;]|\*\* *\||$)(\*\*|\]|[.)](?= )| *:)?( *[|,;\t])?/i,
  right: /(?<=[\s|,;])(\d+|[a-z]{1,2}) *\|?\s*$/i,
};

/** Rows without the labels at one end, if they have labels in order from the top or the bottom. */
export function withoutRowLabels(
  rows: readonly string[],
  side: keyof typeof ends,
): { labels: string[]; rows: string[]; indent: number } | undefined {
  const found = rows.map((row) => ends[side].exec(row));
  if (!found.every((match) => match !== null)) return undefined;
  const labels = found.map((match) => match[side === 'left' ? 2 : 1]);
  if (!areLabels(labels) && !areLabels(labels.toReversed())) return undefined;
  const rest = found.map(({ 0: label, index, input }) => {
    if (side === 'right') return input.slice(0, index).replace(/[,;\t] *$/, '');
    // Spaces take the label's place, so that the columns stay in line.
    const gap = label.endsWith('|') ? '|'.padStart(label.length) : ' '.repeat(label.length);
    return gap + input.slice(label.length);
  });
  const widths = found.map(([label]) => label.length + Number(!/[|,;\t]$/.test(label)));
  return { labels, rows: rest, indent: side === 'left' ? Math.max(...widths) : 0 };
}
