import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fullColour, VirtualTerminal } from '../../test/virtual-terminal';
import { abilitiesOf } from './abilities';
import { Canvas } from './canvas';
import { Terminal } from './terminal';
import { clip, pad, widthOf, wrap } from './text';

function open(env = fullColour, size = [20, 4]) {
  const far = new VirtualTerminal(env, size);
  const terminal = new Terminal(far);
  const listener = { input: vi.fn(), stale: vi.fn(), hungUp: vi.fn() };
  terminal.open(listener);
  onTestFinished(() => terminal.close());
  const heard = () => listener.input.mock.calls.map(([input]) => input);
  return { far, terminal, listener, heard };
}

function frame(...strokes) {
  const canvas = new Canvas(20, 4, true);
  for (const [x, y, text, style] of strokes) canvas.write(x, y, text, style);
  return canvas;
}

describe('input', () => {
  const bytes = Buffer.from(
    'a\x1b[A名\x1b[<2;30;7M\x1b[<2;30;7m\x1bOB\r\x1b[<65;1;1M😀\x1b[M !"\x7f',
  );
  const meanings = [
    ...['a', 'UP', '名', { button: 'right', x: 29, y: 6 }, 'DOWN', 'ENTER'],
    ...[{ button: 'wheel-down', x: 0, y: 0 }, '😀', { button: 'left', x: 0, y: 1 }, 'BACKSPACE'],
  ];

  it('means the same wherever the network cuts it', () => {
    const { far, listener, heard } = open();
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(bytes.length)), (cuts) => {
        listener.input.mockClear();
        const ends = [...cuts.sort((a, b) => a - b), bytes.length];
        ends.forEach((end, index) => far.input.emit('data', bytes.subarray(ends[index - 1], end)));
        expect(heard()).toEqual(meanings);
      }),
    );
  });

  it('takes an ESC that nothing follows as the key', async () => {
    const { far, heard } = open();
    far.type('q\x1b');
    await vi.waitFor(() => expect(heard()).toEqual(['q', 'ESCAPE']), 5000);
  });

  it.each([
    ['\x1bb', 'ALT_B'],
    ['\x1bQ', 'ALT_SHIFT_Q'],
    ['\x1b1', 'ALT_1'],
    ['\x1b ', 'ALT_SPACE'],
    ['\x1b\r', 'ALT_RETURN'],
    ['\x1b\x7f', 'ALT_BACKSPACE'],
    ['\x1b\x1b[A', 'ALT_UP'],
    ['\x1b[1;3D', 'ALT_LEFT'],
    ['\x1b[1;2C', 'SHIFT_RIGHT'],
    ['\x1b[Z', 'SHIFT_TAB'],
    ['\x1b[5~', 'PAGEUP'],
    ['\x1b[3~', 'DELETE'],
    ['\x1bOP', 'F1'],
    ['\n', 'ENTER'],
    ['\x03', 'CTRL_C'],
  ])('reads %j as %s', (typed, key) => {
    const { far, heard } = open();
    far.input.emit('data', Buffer.from(typed));
    expect(heard()).toEqual([key]);
  });

  it('takes no Alt key for Esc or for the bare character', () => {
    const { far, heard } = open();
    // The three that are left out begin escape sequences.
    const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
      .filter((character) => !'[]O'.includes(character))
      .concat('é', '名');
    for (const character of characters) far.input.emit('data', Buffer.from(`\x1b${character}`));
    expect(heard()).toEqual(characters.map(() => expect.stringMatching(/^ALT_|^UNKNOWN$/)));
  });

  it('hears no extra mouse button, nor a click or drag with Shift or Alt', () => {
    const { far, heard } = open();
    // Each report carries its button code as its column.
    for (let code = 0; code < 256; code++)
      far.input.emit('data', Buffer.from(`\x1b[<${code};${code + 1};1M`));
    expect(heard().map(({ x, button }) => `${x} ${button}`)).toEqual([
      '0 left',
      '1 middle',
      '2 right',
      '16 right',
      '32 drag',
      '34 drag',
      '48 drag',
      '64 wheel-up',
      '65 wheel-down',
    ]);
  });

  it('carries on after unknown sequences and broken characters', () => {
    const { far, heard } = open();
    far.input.emit('data', Buffer.from('\x1b[31m\x1b]0;title\x07\x1b[99;99z1'));
    far.input.emit('data', Buffer.from([0x80, 0x1b, 0x5b, 0x4d, 0x20, 0xbf, 0xbf, 0x32]));
    expect(heard()).toEqual(['UNKNOWN', 'UNKNOWN', 'UNKNOWN', '1', '\ufffd', '2']);
  });
});

describe('drawing', () => {
  const stroke = fc.tuple(
    fc.integer({ min: -2, max: 20 }),
    fc.nat(3),
    fc.constantFrom('ab', '名前', 'x名', 'q\u0308', 'น้ำ', '●', '   '),
    fc.constantFrom({}, { ink: 'red', bold: true }, { paper: 'sea' }, { underline: true }),
  );

  async function picture(far) {
    const text = await far.screen();
    const looks = Array.from({ length: 80 }, (_, index) => {
      const cell = far.cell({ x: index % 20, y: Math.floor(index / 20) });
      return [cell.getFgColor(), cell.getBgColor(), cell.isBold(), cell.isUnderline()].join();
    });
    return { text, looks };
  }

  it('gives the same picture by changes as by drawing it whole', async () => {
    const [changed, whole] = [open(), open()];
    const property = fc.asyncProperty(fc.array(stroke, { maxLength: 12 }), async (strokes) => {
      changed.terminal.show(frame(...strokes));
      whole.terminal.forget();
      whole.terminal.show(frame(...strokes));
      expect(await picture(changed.far)).toEqual(await picture(whole.far));
    });
    await fc.assert(property);
  });

  it('writes only the cells that changed', () => {
    const { far, terminal } = open({ ...fullColour, NO_COLOR: '1' });
    terminal.show(frame([0, 1, 'gridops']));
    far.written = '';
    terminal.show(frame([0, 1, 'gridops']));
    terminal.show(frame([0, 1, 'gridOps']));
    expect(far.written).toBe('\x1b[2;5H\x1b[0mO');
  });

  it('shows text as text', async () => {
    const { far, terminal } = open();
    terminal.show(frame([0, 0, '100%s ^r'], [0, 1, '\x1b[2J\u202e!']));
    expect((await far.screen()).split('\n', 2)).toEqual(['100%s ^r', '\ufffd[2J\ufffd!']);
  });

  it('keeps columns in line without UTF-8', async () => {
    const { far, terminal } = open({ TERM: 'xterm', LANG: 'C' });
    terminal.show(frame([0, 0, 'Zoë 名前 ●×│']));
    expect((await far.screen()).trim()).toBe('Zoe ???? @x|');
  });

  it('skips frames while the far end is not reading, and then catches up', async () => {
    const { far, terminal, listener } = open();
    far.output.cork();
    far.output.write('\0'.repeat(2 ** 20));
    terminal.show(frame([0, 0, 'skipped']));
    listener.stale.mockImplementation(() => terminal.show(frame([0, 0, 'latest'])));
    far.output.uncork();
    await far.shows('latest');
    expect(far.written).not.toContain('skipped');
  });
});

it('leaves nothing behind on the process, the streams or the terminal', async () => {
  const hooks = () => process.eventNames().map((event) => [event, process.listenerCount(event)]);
  const before = hooks();
  const { far, terminal } = open();
  await far.screen();
  expect(far.emulator.buffer.active.type).toBe('alternate');
  terminal.close();
  await far.screen();
  expect(far.emulator.buffer.active.type).toBe('normal');
  expect(far.emulator.modes.mouseTrackingMode).toBe('none');
  expect(far.input.listenerCount('data') + far.output.listenerCount('resize')).toBe(0);
  expect(hooks()).toEqual(before);
});

it.each([
  [{ TERM: 'xterm', LANG: 'de_DE.utf8' }, 256, true],
  [{ TERM: 'xterm', LANG: 'en_US.UTF-8', LC_ALL: 'C', NO_COLOR: '1' }, 0, false],
  [{ TERM: 'linux', LC_ALL: '', LC_CTYPE: 'UTF-8', NO_COLOR: '' }, 16, true],
  [{ TERM: 'vt100' }, 0, false],
])('reads what a terminal can show from %o', (env, colours, unicode) => {
  expect(abilitiesOf(env)).toEqual({ colours, unicode });
});

it('measures, cuts and wraps text by its columns', () => {
  expect(['Zoë', '名前', 'น้ำ', '👩‍🚀', '🇯🇵', 'e\u0301'].map(widthOf)).toEqual([3, 4, 2, 2, 2, 1]);
  expect(clip('名前名前', 6)).toBe('名前…');
  expect(pad('名前名前', 6)).toBe('名前… ');
  expect(wrap('one two /a/very/long/path', 8)).toEqual(['one two', '/a/very/', 'long/pat', 'h']);
});
