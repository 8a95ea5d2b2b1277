// Writes small files in the other programs' formats, from their descriptions.

export type Button =
  'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr' | 'mv' | 'sc' | 'pf' | 'cc' | 'l' | 'r' | 'm';

export interface Game {
  /** `*` is a bomb. */
  readonly rows: readonly string[];
  readonly events: readonly (readonly [at: number, button: Button, column: number, row: number])[];
  readonly ending: 'won' | 'lost' | 'other';
  readonly marks?: boolean;
  readonly mode?: number;
  /** The time in the header of an EVF file before version 4. */
  readonly duration?: number;
}

const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));
const big = (value: number, length: number): number[] =>
  Array.from({ length }, (_, index) => (value >> (8 * (length - 1 - index))) & 255);
const zeros = (length: number): number[] => Array.from({ length }, () => 0);

const bombsOf = ({ rows }: Game): number[][] =>
  rows.flatMap((marks, row) =>
    Array.from(marks).flatMap((mark, column) => (mark === '*' ? [[column, row]] : [])),
  );
const pixel = (index: number, square = 16): number => index * square + 3;
const numbers: Button[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];
const numberOf = (button: Button): number => numbers.indexOf(button) + 1;

export function rawvf({ rows, events, marks, ending }: Game): string {
  const lines = events.map(
    ([at, button, column, row]) =>
      `${(at / 1000).toFixed(3)} ${button} ${column + 1} ${row + 1} (${pixel(column)} ${pixel(row)})`,
  );
  return [
    `RawVF_Version: Rev6\nPlayer: Ada\nWidth: ${rows[0].length}\nHeight: ${rows.length}`,
    `Marks: ${marks ? 'On' : 'Off'}\nBoard:`,
    ...rows.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...lines,
    ending === 'other' ? 'nonstandard\n' : '',
  ].join('\n');
}

export function avf(game: Game): Uint8Array {
  const codes: Partial<Record<Button, number>> = {
    mv: 1,
    lc: 3,
    lr: 5,
    rc: 9,
    sc: 11,
    rr: 17,
    mc: 33,
    mr: 65,
  };
  const bombs = bombsOf(game);
  const events = game.events.flatMap(([at, button, column, row]) => {
    const [x, y, seconds] = [pixel(column), pixel(row), Math.floor(at / 1000) + 1].map((value) =>
      big(value, 2),
    );
    return [codes[button] ?? 0, x[0], seconds[1], x[1], (at % 1000) / 10, y[0], seconds[0], y[1]];
  });
  return Uint8Array.from([
    ...[52, 9, 8, 7, 6, 6, game.rows[0].length - 1, game.rows.length - 1, ...big(bombs.length, 2)],
    ...bombs.flatMap(([column, row]) => [row + 1, column + 1]),
    ...[
      ...ascii('[x'),
      game.marks ? 17 : 127,
      57,
      ...ascii('[3|W1H1M1|1.1.2020|1|B1T9.99]'),
      20,
      30,
    ],
    ...events,
    ...[
      1,
      ...zeros(7),
      ...ascii('cs=0123456789abcdef\rSkin: 3.1\rAda\rMinesweeper Arbiter 0.52.3'),
    ],
  ]);
}

export function rmv(game: Game, version: number): Uint8Array {
  const square = version === 1 ? 16 : 24;
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const list = (cells: number[][]): number[] => [...big(cells.length, 2), ...cells.flat()];
  const preflags = game.events.flatMap(([, button, ...cell]) => (button === 'pf' ? [cell] : []));
  const played = game.events.filter(([, button]) => button !== 'pf');
  // The press that starts the game is never recorded.
  const video = played
    .slice(1)
    .flatMap(([at, button, column, row]) => [
      ...[numberOf(button), ...big(at, 3), 0],
      ...[...big(pixel(column, square) + left, 2), ...big(pixel(row, square) + top, 2)],
      ...[9, 0, 0, ...(version === 1 ? [0, 0, 0, 0, 1] : [28, 0, 0x1f])],
    ]);
  video.push({ lost: 15, won: 16, other: 17 }[game.ending], 0, 0, 0);
  const sections = [
    ...(version === 1 ? [ascii('\nLEVEL:custom#\n')] : []),
    ascii('A test'),
    [0, 1, 3, ...ascii('Ada')],
    [...zeros(4), game.rows[0].length, game.rows.length, ...list(bombsOf(game))],
    preflags.length > 0 ? list(preflags) : [],
    [Number(game.marks ?? false), 0, game.mode ?? 0, 3, ...(version === 1 ? [] : [1, 0, square])],
    ...(version === 1 ? [] : [[0, 1, 1, 97, 1, 98]]),
  ];
  const lengths = [
    ...sections.flatMap(({ length }) => big(length, 2)),
    ...big(video.length, 4),
    0,
    2,
  ];
  const body = [...lengths, ...sections.flat(), ...video, 7, 7];
  const head = [...ascii('*rmv'), 0, version, ...(version === 1 ? [] : [1, 5])];
  return Uint8Array.from([...head, ...big(head.length + 4 + body.length, 4), ...body]);
}

function evfEvents({ events }: Game, version: number, square: number): number[] {
  let last = [0, 0, 0];
  const written = events.flatMap(([at, button, column, row]) => {
    const now = [at, pixel(column, square), pixel(row, square)];
    const [time, x, y] = now.map((value, index) => value - (version < 4 ? 0 : last[index]));
    last = now;
    const place = [...big(x, 2), ...big(y, 2)];
    if (version < 4) return [numberOf(button), ...big(time, 3), ...place];
    const others = [118, 0, 1, 1, 200, 0, 39, 16, ...zeros(8), 201, 0, 39, 16, 97, 0];
    return [255, ...big(time - (time % 200), 2), numberOf(button), time % 200, ...place, ...others];
  });
  if (version >= 4) return [0, 1, 107, 0, ...written, 82, 0, 0, 0, 2, 7, 7];
  return [...written, ...(version % 2 === 0 ? [255] : zeros(33))];
}

export function evf(game: Game, version: number): Uint8Array {
  const { rows, ending, mode = 0, duration = 0 } = game;
  const square = 20;
  const bits = rows.join('').replace(/./g, (mark) => (mark === '*' ? '1' : '0'));
  const deviceId = version < 2 ? '' : `${'c0de'.repeat(8)}\0`;
  const credits =
    version < 4
      ? [...big(duration, 3), ...ascii(`Test\0Ada\0\0\0${'1\0'.repeat(3)}${deviceId}`)]
      : [...zeros(22), ...ascii('Test\0Other\0utf-8\0Ada\0\0\0'), 0, 2, 0, 0];
  return Uint8Array.from([
    ...[
      version,
      (ending === 'won' ? 0x80 : 0) + (version >= 4 ? 8 : 0),
      ...(version >= 3 ? [0] : []),
    ],
    ...[
      rows.length,
      rows[0].length,
      ...big(bombsOf(game).length, 2),
      square,
      ...big(mode, 2),
      0,
      1,
    ],
    ...credits,
    ...(bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, '0'), 2)),
    ...evfEvents(game, version, square),
  ]);
}

/** Every format and version, by the name that a reader gives it. */
export const encoders: readonly (readonly [string, string, (game: Game) => Uint8Array])[] = [
  ['RAWVF', 'Rev6', (game) => Uint8Array.from(ascii(rawvf(game)))],
  ['AVF', '0.52', avf],
  ...[1, 2].map((version) => ['RMV', String(version), (game: Game) => rmv(game, version)] as const),
  ...[0, 1, 2, 3, 4].map(
    (version) => ['EVF', String(version), (game: Game) => evf(game, version)] as const,
  ),
];

/** A game from a script such as `lc lr A1, rc rr C2`, whose events are 250 ms apart. */
export function scripted(script: string, more: Partial<Game> = {}): Game {
  const events = script.split(', ').flatMap((part) => {
    const words = part.split(' ');
    const name = words.pop() ?? '';
    const cell = [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1] as const;
    return words.map((button) => [button as Button, ...cell] as const);
  });
  const rows = ['..*.', '....', '...*'];
  return {
    rows,
    ending: 'won',
    events: events.map((event, index) => [250 * index, ...event]),
    ...more,
  };
}

/** A win by a flag and a chord on one press of the right button, then a middle click. */
export const won = scripted('lc lr A1, mv rc C1, lc lr rr B2, rc rr D3, mc mr C2');
