import { eastAsianWidth } from 'get-east-asian-width';

/** What a terminal puts in one place: a character, with its combining marks. */
export interface Glyph {
  readonly text: string;
  readonly width: 1 | 2;
}

/** Latin letters, punctuation, arrows and box drawing: one character to a column, everywhere. */
const simple = /^[ -~\u00a1-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u22ff\u2500-\u25fc⚑✓✗✱✂★]*$/;

const cluster =
  /\p{RI}\p{RI}|[^](?:\u200d\p{Extended_Pictographic}|[\p{Mn}\p{Me}\p{Emoji_Modifier}\p{DI}])*/gu;
const unshowable = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export function isSimple(text: string): boolean {
  return simple.test(text);
}

/** Cuts text into glyphs. Control characters are replaced, so that no text can steer the terminal. */
export function glyphsOf(text: string): Glyph[] {
  if (isSimple(text)) return Array.from(text, (character) => ({ text: character, width: 1 }));
  return (text.replace(unshowable, '\ufffd').match(cluster) ?? []).map((glyph) => {
    const [base] = glyph;
    if (/[\p{Mn}\p{Me}\p{DI}]/u.test(base)) return { text: ` ${glyph}`, width: 1 };
    const wide =
      /\p{Emoji_Presentation}|\ufe0f/u.test(glyph) || eastAsianWidth(base.codePointAt(0) ?? 0) > 1;
    return { text: glyph, width: wide ? 2 : 1 };
  });
}

export function widthOf(text: string): number {
  return isSimple(text) ? text.length : glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

/** As much of the start of some text as fits. */
function head(text: string, columns: number): string {
  let used = 0;
  return glyphsOf(text)
    .filter(({ width }) => (used += width) <= columns)
    .reduce((kept, glyph) => kept + glyph.text, '');
}

/** Text that is cut short, with an ellipsis, if it is wider than `columns`. */
export function clip(text: string, columns: number): string {
  return widthOf(text) <= columns ? text : `${head(text, columns - 1)}…`;
}

/** Text that takes exactly `columns`. */
export function pad(text: string, columns: number): string {
  const clipped = clip(text, columns);
  return clipped + ' '.repeat(Math.max(columns - widthOf(clipped), 0));
}

/** Breaks text into lines, between words where it can. */
export function wrap(text: string, columns: number): string[] {
  if (text.includes('\n')) return text.split('\n').flatMap((line) => wrap(line, columns));
  if (widthOf(text) <= columns) return [text];
  const lines = [''];
  for (const word of text.split(' ')) {
    const line = lines[lines.length - 1];
    if (line !== '' && widthOf(`${line} ${word}`) <= columns) {
      lines[lines.length - 1] += ` ${word}`;
      continue;
    }
    if (line !== '') lines.push('');
    for (const glyph of glyphsOf(word)) {
      if (widthOf(lines[lines.length - 1]) + glyph.width > columns) lines.push('');
      lines[lines.length - 1] += glyph.text;
    }
  }
  return lines;
}

/** Each ASCII character, and the glyphs that it stands in for. */
const standIns = {
  '-': '─━–—−┄',
  '|': '│┃',
  '+': '┌┐└┘╭╮╰╯├┤┬┴┼✓',
  '#': '█■▀▄',
  '.': '·░…□○',
  '@': '●',
  '*': '✱★•',
  x: '×✗✂',
  F: '⚑',
  D: '◆',
  S: '▣',
  O: '◎',
  X: '╳',
  '/': '╱',
  '\\': '╲',
  '<': '←◂◄',
  '>': '→▸►',
  '^': '↑▴▲',
  v: '↓▾▼',
  '~': '≈',
  "'": '‘’',
  '"': '“”',
};
const standInFor = new Map(
  Object.entries(standIns).flatMap(([ascii, glyphs]) =>
    Array.from(glyphs, (glyph) => [glyph, ascii] as const),
  ),
);

/** A glyph for a terminal without UTF-8, just as wide. Letters lose their accents. */
export function toAscii({ text, width }: Glyph): string {
  const [base] = standInFor.get(text) ?? text.normalize('NFD');
  return (base <= '~' ? base : '?').padEnd(width, '?');
}
