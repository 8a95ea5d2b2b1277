// The marks that people and programs write in cells. A cell with nothing in it has the mark `blank`.

export const blank = ' ';

const setOf = (marks: string, ...more: string[]): ReadonlySet<string> =>
  new Set([...marks.split(' '), ...more]);

export const covered = setOf('? # H h U u ❓ ❔ -1');
/** Covered to some writers and a flag to others, which comes to the same odds. */
export const crosses = setOf('x X × ✕ ✖');
export const flags = setOf('F f P p ! 🚩 ⚑ ⚐ ⛳ 🏴 🏳 🏁 ❗');
/** In a position these are only what the player believes, and so are flags. */
export const bombs = setOf('* M m B b @ 💣 💥 ✱ ✹ ●');
/** Nearly always covered, but some draw an open zero so. */
export const solids = setOf('■ █ ▓ ▒ ░ ▇ ▢ 🟦 🟩 🔲 🔳');
/** An open zero as often as a covered cell. */
export const empties = setOf('. · • - – — − _ ~ o O □ ☐ ◻ ◼ ◽ ◾ ▫ ▪ ⬜ ⬛ 🟫 🟨', blank);

export const isClue = (mark: string): boolean => mark.length === 1 && mark >= '0' && mark <= '8';

const all = new Set([covered, crosses, flags, bombs, solids, empties].flatMap((set) => [...set]));

export const isMark = (mark: string): boolean => all.has(mark) || isClue(mark);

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

/** Text with one character for each mark, and without colours, spoiler bars or what makes a keycap. */
export function plainText(text: string): string {
  return text
    .replace(/\x1b\[[\d;]*m/g, '') // eslint-disable-line no-control-regex
    .replace(/\uFE0E|\uFE0F|\u20E3|[\u200B\u2060\uFEFF]/g, '')
    .normalize('NFKC')
    .replace(/:([a-z_]{3,30}):/g, (code, name: string) => shortcodes.get(name) ?? code)
    .replace(/\|\| ?([^|\s]) ?\|\|/gu, '$1')
    .replace(/\\([*_#-])/g, '$1');
}
