import { describe, expect, test } from 'vitest';
import { advanceAll, cellName, orThrow, replay, review, setups, startMatch, viewOf } from '../..';
import { formatRawvf, readReplay } from '..';
import { formatLimits } from '../input';
import { avf, encoders, evf, rawvf, rmv, scripted, won } from '../test/encoders';

const read = (input) => orThrow(readReplay(input));
const refusal = (input) => readReplay(input).left?.message;
const viewAfter = ({ record }) => viewOf(orThrow(replay(record)));
const movesOf = ({ record }) =>
  record.actions.map(({ type, cell }) => (cell ? `${type} ${cellName(cell)}` : type)).join(', ');

describe.each(encoders)('%s %s', (format, _, encode) => {
  test('gives a win, with the time and 3BV of its moves', () => {
    const found = read(encode(won));
    expect(found).toMatchObject({
      format,
      player: 'Ada',
      notes: [],
      record: { unranked: 'custom' },
    });
    expect(movesOf(found)).toBe('reveal A1, flag C1, chord B2, flag D3, chord C2');
    expect(viewAfter(found)).toMatchObject({ status: 'won', figures: { time: 2250, threeBV: 3 } });
    expect(orThrow(review(found.record))).toHaveLength(2);
  });

  test('gives a loss, and ignores what follows it', () => {
    const found = read(encode(scripted('lc lr A1, lc lr C1, lc lr D1', { ending: 'lost' })));
    expect(viewAfter(found)).toMatchObject({ status: 'lost', figures: { time: 500, clicks: 2 } });
  });

  test('ends an abandoned game as a resignation, and says so', () => {
    const found = read(encode(scripted('lc lr A1', { ending: 'other' })));
    expect([movesOf(found), found.notes]).toEqual([
      'reveal A1, resign',
      [expect.stringContaining('resignation')],
    ]);
  });

  test('heeds question marks', () => {
    // Two right clicks leave a question mark, and the third only clears it.
    const script = 'lc lr A1, rc rr rc rr rc rr lc lr D1, lc lr C2, lc lr C3, lc lr D2';
    expect(viewAfter(read(encode(scripted(script, { marks: true })))).status).toBe('won');
  });

  test('is refused by name wherever it is cut off', () => {
    const bytes = encode(won);
    // What follows AVF's checksum and RAWVF's last event is not needed.
    const spare = { AVF: 58, RAWVF: 9 }[format] ?? 0;
    for (let length = 14; length < bytes.length - spare; length++)
      expect(refusal(bytes.subarray(0, length))).toMatch(
        new RegExp(`^The ${format} replay .*cut off`),
      );
  });
});

test.each([
  ['a click counts where it is let go', 'lc D1, lr C2', 'reveal C2'],
  ['a click off the board is wasted', 'lc D1, lr F9, rc rr F9', 'reveal A1, flag A1'],
  ['a chord off the board is none', 'rc lc lr rr mc mr F9', ''],
  ['a release with no press is none', 'lr D1', ''],
  ['both buttons chord once, left up first', 'lc rc lr rr B2', 'chord B2'],
  ['both buttons chord once, right up first', 'rc lc rr B2, lr D1', 'chord B2'],
  [
    'a held right button chords at each left click',
    'rc C1, lc lr B1, lc lr rr B2',
    'flag C1, chord B1, chord B2',
  ],
  [
    'a held left button chords at each right click, and never flags',
    'lc rc rr C1, rc rr lr B2',
    'chord C1, chord B2',
  ],
  ['shift makes a chord', 'sc lr B2, lc lr D1', 'chord B2, reveal D1'],
  ['a lone right click on a number is a wasted click', 'rc B2, rr D1', 'flag B2'],
  ['question marks can be switched on', 'mt rc rr rc rr rc rr D1', 'flag D1, flag D1, chord D1'],
])('%s', (_, script, moves) => {
  const found = read(rawvf(scripted(`lc lr A1, ${script}`, { ending: 'other' })));
  expect(movesOf(found)).toBe(['reveal A1', moves, 'resign'].filter(Boolean).join(', '));
});

test("EVF's presses that do not name their button or direction", () => {
  const game = scripted('l l A1, r r C1, lc cc lr rr B2, r r D3, m m C2');
  expect(movesOf(read(evf(game, 3)))).toBe('reveal A1, flag C1, chord B2, flag D3, chord C2');
});

test('an abandoned game lasts until its recorded end', () => {
  const game = scripted('rc rr D3, lc lr A1, mv mv B1', { ending: 'other' });
  const files = [
    evf({ ...game, duration: 500 }, 3),
    evf(game, 4),
    rmv(scripted('lc lr A1, mv mv B1', { ending: 'other' }), 2),
    rawvf(game).replace('nonstandard', '1.25 nonstandard'),
  ];
  expect(files.map((file) => viewAfter(read(file)).figures.time)).toEqual([500, 500, 500, 500]);
});

test("Metasweeper 3.1.7's EVF 2, which is numbered 0", () => {
  expect(read(evf(won, 2).with(0, 0))).toEqual(read(evf(won, 2)));
});

test('flags from before the first click stand, and cost no time', () => {
  const game = scripted('pf C1, pf D3, lc lr A1, mc mr B2, mc mr C2');
  for (const file of [rmv(game, 1), rmv(game, 2), evf(game, 4)])
    expect(viewAfter(read(file))).toMatchObject({ status: 'won', figures: { time: 1000 } });
});

test.each([
  ['cells alone', '0.00 lc 1 1\n0.00 lr 1 1\n1.5 lc 4 1\n1.5 lr 4 1'],
  [
    'pixels alone, and times below zero',
    '-2.00 lc (8 8) (l)\n-1.00 lr (8 8) ()\nnumber0 1 1\n0,5 lc (50 1)\n0,5 lr (50 1)',
  ],
  [
    'larger cells',
    '0.00 start\n0.00 lr 1 1 (20 20)\n1.50 lc 4 1 (90 20)\n1.50 lr 4 1 (90 20)\n1.50 won',
  ],
])('RAWVF with %s', (_, events) => {
  expect(viewAfter(read(`Width: 4\nHeight: 1\nBoard:\n00*0\n${events}`)).score).toBe(1500);
});

const withByte = (bytes, at, value) => bytes.with(at, value);
const oldMvf = [8, 8, 0, 2, 1, 1, 2, 2, ...Array(200).fill(32)];

test.each(
  [
    [withByte(avf(won), 0, 60), 'AVF replay is of version 0.60'],
    [withByte(rmv(won, 2), 5, 3), 'RMV replay is of version 3'],
    [evf(won, 5), 'EVF replay is of version 5'],
    [rawvf(won).replace('Rev6', 'Rev9'), 'RAWVF replay is of version "Rev9"'],
    [Buffer.from('\x11Minesweeper Clone\t2004-2007'), 'MVF'],
    [Uint8Array.from(oldMvf), 'MVF'],
    [Buffer.from('*umf\0\x01'), 'UMF'],
    [evf({ ...won, mode: 12 }, 4), 'recursive mode'],
    [`SuperClick: on\n${rawvf(won)}`, 'superclick'],
    [rmv(scripted('lc lr A1'), 2), 'says that the game was won, but its moves'],
    [rawvf(won).replace('2.500 mr', '0.100 mr'), 'time runs backwards'],
    [rawvf(won).replace('Marks', 'Mines: 5\nMarks'), '2 bombs on its board, not 5'],
    [rawvf(won) + ' '.repeat(formatLimits.replayBytes), 'at most 16 MiB'],
    ['01??', 'not a replay in a known format'],
  ].map(([input, words]) => [words, input]),
)('refuses a file with the words %j', (words, input) => {
  expect(refusal(input)).toContain(words);
});

describe('formatRawvf', () => {
  const played = (config, actions) =>
    orThrow(advanceAll(orThrow(startMatch({ game: 'minesweeper', config }, 's')), actions)).match
      .record;
  const reveal = (column, at) => ({ type: 'reveal', cell: { row: 0, column }, at });
  const strip = { width: 4, height: 1, mines: 1, layout: [[0, 0, 1, 0]] };

  test.each([
    won,
    scripted('rc rr D1, lc lr A1, rc rr B1, lc lr C1'),
    scripted('lc lr A1', { ending: 'other' }),
  ])('writes what reads back as the same game', (game) => {
    const first = read(rawvf(game));
    const second = read(orThrow(formatRawvf(first.record)));
    expect([movesOf(second), viewAfter(second).figures]).toEqual([
      movesOf(first),
      viewAfter(first).figures,
    ]);
  });

  test('starts the clock at the first click, and leaves out pauses', () => {
    const pause = [
      { type: 'pause', at: 6000 },
      { type: 'resume', at: 9000 },
    ];
    const text = orThrow(formatRawvf(played(strip, [reveal(0, 5000), ...pause, reveal(3, 9500)])));
    expect(text).toContain('Time: 1.500\nBBBV: 2\nBoard:\n00*0\nEvents:\n0.000 lc 1 1 (8 8)\n');
    expect(text).toContain('1.500 lr 4 1 (56 8)\n1.500 won\n');
  });

  test.each([
    ['only Minesweeper', orThrow(startMatch(setups.sonar, 's')).record],
    ['several bombs', played({ ...strip, maxPerCell: 2 }, [])],
    ['defusal', played({ ...strip, kits: 1 }, [reveal(2, 0)])],
    ['no board yet', played({ width: 9, height: 9, mines: 9 }, [])],
  ])('refuses with the words %j', (words, record) => {
    expect(formatRawvf(record).left.message).toContain(words);
  });
});
