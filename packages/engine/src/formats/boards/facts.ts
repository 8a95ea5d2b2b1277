import type { Size } from '../../core/grid';

/** A number of bombs that the text gives. */
export interface Count {
  readonly mines: number;
  /** Whether it is what a game's counter shows: the bombs less the flags. */
  readonly left: boolean;
  /** The words, if it was found in a sentence and so may be of something else. */
  readonly phrase?: string;
}

/** What the lines around a board say of it. */
export interface Facts {
  readonly size?: Size;
  readonly counts: readonly Count[];
}

const noun = '(?:mines?|bombs?|💣)';
const left = '(?:left|remaining|remain|to go)';
const by = ' ?[x×*] ?';

/** `30x16x99`, `30x16/99`, `30x16, 99 mines`, or a size alone. */
const heading = new RegExp(
  `^(\\d+)${by}(\\d+)(?:(?: ?[x×*/,:;] ?| with | )\\(?(\\d+)(?: ?${noun})?\\)?)?(?: (?:matrix|array)\\b.*)?$`,
  'i',
);
const namedFirst = new RegExp(
  `(${left} |total )?${noun}(?: count| total)?(?: (${left}))? ?(?:[:=] ?|(?<= )(?:-|is) |(?<=${left} )|(?=\\d+$))(\\d+)`,
  'gi',
);
const numberFirst = new RegExp(
  `(?<![\\w.,])(\\d+)[ -]?(?:total |(${left}|more) )?${noun}(?![a-z])(?: are| is)?(?: (${left}))?`,
  'gi',
);

/** With single spaces, and without bold, a spreadsheet's commas or those in `1,000`. */
const tidy = (line: string): string =>
  line
    .slice(0, 2000)
    .replace(/\*\*/g, '')
    .replace(/[\s"|]+/g, ' ')
    .replace(/^ ?([a-z]+) ?[,;]/i, '$1:')
    .replace(/\b(\d{1,3}),(\d{3})\b/g, '$1$2')
    .replace(/^[ #]+|(?<![ ,;:.])[ ,;:.]+$/g, '');

/** The facts in a line that is a heading, such as `30x16x99`. */
export function headingIn(line: string): Required<Facts> | undefined {
  const found: (string | undefined)[] | null = heading.exec(tidy(line));
  if (!found) return undefined;
  const [, width, height, mines] = found;
  const size = { width: Number(width), height: Number(height) };
  return { size, counts: mines ? [{ mines: Number(mines), left: false }] : [] };
}

/** The numbers of bombs in a line of prose. */
export function countsIn(line: string): Count[] {
  const text = tidy(line);
  const countOf = (phrase: string, digits: string, isLeft: boolean): Count => ({
    mines: Number(digits),
    left: isLeft,
    ...(phrase !== text && { phrase }),
  });
  const named = Array.from(text.matchAll(namedFirst), ([phrase, before, after, digits]) =>
    countOf(phrase, digits, new RegExp(left, 'i').test(`${before} ${after}`)),
  );
  const numbered = Array.from(text.replace(namedFirst, '').matchAll(numberFirst), (found) =>
    countOf(found[0], found[1], Boolean(found[2] || found[3])),
  );
  const sized = Array.from(text.matchAll(/\b\d+[x×]\d+[x×/](\d+)\b/g), ([phrase, digits]) =>
    countOf(phrase, digits, false),
  );
  return [...named, ...numbered, ...sized];
}

/** A line of prose without its sizes and numbers of bombs. */
export const withoutFacts = (line: string): string =>
  headingIn(line) ? '' : line.replace(namedFirst, ' ').replace(numberFirst, ' ');
