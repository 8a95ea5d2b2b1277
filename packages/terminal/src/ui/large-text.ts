/** Each glyph is five rows of pixels. */
const font: Readonly<Record<string, string>> = {
  G: '.#### #.... #..## #...# .####',
  R: '####. #...# ####. #..#. #...#',
  I: '### .#. .#. .#. ###',
  D: '####. #...# #...# #...# ####.',
  O: '.###. #...# #...# #...# .###.',
  P: '####. #...# ####. #.... #....',
  S: '.#### #.... .###. ....# ####.',
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  ':': '. # . # .',
  '.': '. . . . #',
};

/** The name of the game, or the reading of a clock, as three lines of half blocks. */
export function largeText(text: string): string[] {
  const glyphs = Array.from(text, (character) => font[character].split(' '));
  const pixels = (row: number): string => glyphs.map((rows) => rows[row]).join('.');
  return [-1, 1, 3].map((row) => {
    const above = row < 0 ? '' : pixels(row);
    return Array.from(
      pixels(row + 1),
      (below, column) => ' ▀▄█'[Number(above[column] === '#') + 2 * Number(below === '#')],
    ).join('');
  });
}
