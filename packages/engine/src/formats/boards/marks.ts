// The marks that people and programs write in cells. A cell with nothing in it has the mark `blank`.

export const blank = ' ';

const setOf = (marks: string, ...more: string[]): ReadonlySet<string> =>
  new Set([...marks.split(' '), ...more]);

const nothings = 'None null NULL nil <nil> nan NaN NA <NA> missing nothing undefined';
export const covered = setOf(`? # H h U u ❓ ❔ -1 ${nothings}`);
/** Numbers that no clue can be. A program has one for a covered cell, and perhaps one for a flag. */
export const codes = setOf('-1 -2 -3 -9 9 10 11 99');
/** Covered to some writers and a flag to others, which comes to the same odds. */
export const crosses = setOf('x X × ✕ ✖ ❌');
export const flags = setOf('F f P p ! 🚩 ⚑ ⚐ ⛳ 🏴 🏳 🏁 ❗');
/** In a position these are only what the player believes, and so are flags. `B` may also be blank. */
export const bombs = setOf('* M m B b @ 💣 💥 ✱ ✹ ●');
/** Nearly always covered, but some draw an open zero so. */
export const solids = setOf('■ █ ▓ ▒ ░ ▇ ▢ 🟦 🟩 🟪 🟧 🔲 🔳');
/** An open zero as often as a covered cell. */
export const empties = setOf('. · • - – — − _ ~ / ␣ o O E □ ☐ ◻ ◼ ◽ ◾ ▫ ▪ ⬜ ⬛ 🟫 🟨', blank);

export const isClue = (mark: string): boolean => mark.length === 1 && mark >= '0' && mark <= '8';

const kinds = [covered, codes, crosses, flags, bombs, solids, empties];
const all = new Set(kinds.flatMap((set) => [...set]));

export const isMark = (mark: string): boolean => all.has(mark) || isClue(mark);

export const isFlag = (mark: string): boolean => flags.has(mark) || bombs.has(mark);

/** A game opens every cell around a zero, so only these stand between the zeros and the covered. */
export const isBorder = (mark: string): boolean =>
  mark === blank || isFlag(mark) || (isClue(mark) && mark !== '0');

/** Whether there are marks for both zero and covered, or empty and bomb, so that no cell is blank. */
export function hasBothMarks(marks: readonly string[]): boolean {
  const used = [...new Set(marks)].filter((mark) => !isBorder(mark) || bombs.has(mark));
  return !marks.includes(blank) && used.length > 1 && !used.every((mark) => codes.has(mark));
}
