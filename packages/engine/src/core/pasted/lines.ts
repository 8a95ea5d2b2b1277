// The first step in reading any pasted grid: undoing what chat, mail and terminals do to text.

/** Stands for whatever ends a board for certain, such as a code fence. */
export const fence = '```';

/** The names by which chat programs write emoji. */
const shortcodes = new Map([
  ...'zero one two three four five six seven eight'
    .split(' ')
    .map((name, clue) => [name, String(clue)] as const),
  ...Object.entries({
    white_large_square: '⬜',
    black_large_square: '⬛',
    blue_square: '🟦',
    green_square: '🟩',
    triangular_flag_on_post: '🚩',
    triangular_flag: '🚩',
    question: '❓',
    grey_question: '❔',
    bomb: '💣',
    boom: '💥',
  }),
]);

/** Text with one character for each mark, one kind of bar, and no colours, spoilers or quoting. */
export const plainText = (text: string): string =>
  text
    .replace(/\x1b\[[\d;]*m|\x1a/g, '') // eslint-disable-line no-control-regex
    .replace(/\uFE0E|\uFE0F|\u20E3|[\u200B\u2060\uFEFF]/g, '')
    .normalize('NFKC')
    .replace(/\r{0,2}\n|[\r\v\u2028\u2029]|(?:\\n|<br ?\/?>)(?:\r?\n)?/g, '\n')
    .replace(/:([a-z_]{3,30}):/g, (code, name: string) => shortcodes.get(name) ?? code)
    .replace(/^.*\|\| ?[^|\s] ?\|\|.*/gmu, withoutSpoilers)
    .replace(/\\([*_#-])|(?<![^\s|])\*\*([^\s*])\*\*(?= +\|)/g, '$1$2')
    .replace(/^(?: {0,3}(?:> ?){1,9}|\/\/ |\[?\d\d:\d\d[\d:]{0,3}\]? (?:<\w+>|\w+:) )/gm, '')
    .replace(/[ \t](?:<-+|←|\/\/|#) (?!nan|nil|null)[a-z]{3}.*|[ \t](?:<-|←) [A-Z].*/g, '')
    .replace(
      /```(?:[a-z]+$)?|^(?:\w+ = )?"""(?!")|"""$|^~~~[a-z]{2,}$|\[\/?code\]|<\/?(?:pre|code)>/gm,
      `\v${fence}\v`,
    )
    .replace(/[│┃║]/g, '|')
    .replace(/[┌┏╔╭]/g, '+')
    .replace(/[─-╿]/g, '=');

/** In a table with empty fields, two bars together are no spoiler. */
function withoutSpoilers(line: string): string {
  const bare = line.replace(/\|\| ?([^|\s]) ?\|\|/gu, '$1');
  return bare.includes('|') ? line : bare;
}

export interface Line {
  /** Its place in the text, from 1. */
  readonly number: number;
  readonly text: string;
}

/** The lines of plain text. A vertical tab breaks a line, but leaves its number as it was. */
export const linesOf = (plain: string): Line[] =>
  plain.split('\n').flatMap((line, at) => {
    const parts = line.includes('\v') ? line.split('\v').filter((part) => part.trim()) : [line];
    return parts.map((text) => ({ number: at + 1, text }));
  });

/** A line of a frame or a table. Dashes alone may be a row of cells. */
export const isRule = (text: string): boolean =>
  /^[\s|:+=-]+$/.test(text) && /=|\+ ?-|- ?\+|:-|-:|-- ?\| ?--/.test(text);

/** Whether a line that was taken for prose holds a row, the start of one, or little but cells. */
export function hidesRow(text: string, used: ReadonlySet<string>, width: number): boolean {
  const words = text.match(/[^\s,;:|"'`[\]()]+/g) ?? [];
  // A c stands for each of the board's marks, an s for another sign, and a w for a word.
  const shapeOf = (word: string): string => {
    if (used.has(word)) return 'c';
    if (Array.from(word).every((mark) => used.has(mark))) return word.replace(/./gu, 'c');
    return /\p{L}|^\d\d+$/u.test(word) || ![1, width].includes(word.length)
      ? 'w'
      : 's'.repeat(word.length);
  };
  const shape = words.map(shapeOf).join('');
  const [first = ''] = words;
  const least = Math.max(width - 1, Math.min(width, 3), 2);
  const isStart =
    shape.startsWith('cc') && (!/^(\d\d+|##+)$/.test(first) || 2 * first.length >= width);
  const marks = Array.from(words.join(''));
  const isMostly =
    marks.length > 1 && marks.filter((mark) => used.has(mark)).length >= 0.6 * marks.length;
  const isSpoilt =
    words.length === width && 2 * shape.replace(/[^c]/g, '').length >= Math.max(width, 3);
  return isStart || isMostly || isSpoilt || shape.split('w').some(({ length }) => length >= least);
}
