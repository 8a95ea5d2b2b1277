import { emitKeypressEvents, type Key as Keypress } from 'node:readline';
import { Stream } from 'node:stream';

/** One character as typed, or a key's name with its modifiers, such as `ENTER` or `ALT_B`. */
export type Key = string;

/** The key that stands for any escape sequence without a meaning here. */
export const unknownSequence: Key = 'UNKNOWN';

export function isCharacter(key: Key): boolean {
  return /^[^]$/u.test(key);
}

export interface Click {
  /** `drag` is the mouse moving while its left or right button is held. */
  readonly button: 'left' | 'middle' | 'right' | 'drag' | 'wheel-up' | 'wheel-down';
  readonly x: number;
  readonly y: number;
}

/**
 * By xterm's button code, to which Shift adds 4, Alt 8, Ctrl 16 and motion 32. Any other code, such as the Back
 * button's 128 or a Shift-click, does nothing: a stray click can lose a game.
 */
const buttons: Partial<Record<number, Click['button']>> = {
  0: 'left',
  1: 'middle',
  2: 'right',
  64: 'wheel-up',
  65: 'wheel-down',
  // Ctrl-click is the right click of a mouse with one button.
  16: 'right',
  32: 'drag',
  34: 'drag',
  48: 'drag',
};

/** A mouse report, after its `ESC [`: `<code;x;yM`, or from an old terminal `M` and three bytes. */
function readClick(report: string): Click | null {
  const [code, x, y] = report.startsWith('M')
    ? [1, 2, 3].map((index) => report.charCodeAt(index) - 32)
    : report.slice(1, -1).split(';').map(Number);
  // A release ends in `m`. The old form's bytes past 127 are no UTF-8, and their values are lost.
  const useless = /^<.*m$|\ufffd/.test(report);
  const button = buttons[code];
  return button && !useless ? { button, x: x - 1, y: y - 1 } : null;
}

const synonyms: Partial<Record<string, Key>> = {
  '\r': 'ENTER',
  '\x1b': 'ESCAPE',
  '\x1b\x1b': 'ESCAPE',
};

/** Asks Node's readline for a key's name. A new decoder has no state left from an earlier key. */
function readKey(token: string): Key {
  let key = unknownSequence;
  const decoder = new Stream();
  emitKeypressEvents(decoder as unknown as NodeJS.ReadableStream);
  decoder.once('keypress', (_, { name, sequence, ctrl, meta, shift }: Keypress) => {
    if (sequence !== token || !name || name === 'undefined') return;
    // rxvt puts a second ESC before a special key with Alt, which readline overlooks.
    const alt = meta === true || token.startsWith('\x1b\x1b');
    const parts = [ctrl && 'CTRL', alt && 'ALT', shift && 'SHIFT', name.toUpperCase()];
    key = parts.filter(Boolean).join('_');
  });
  decoder.emit('data', token);
  return key;
}

/** What one character or escape sequence means, or `null` for mouse input that has no use here. */
export function readInput(token: string): Key | Click | null {
  if (isCharacter(token) && token >= ' ' && token !== '\x7f') return token;
  if (token.startsWith('\x1b[<') || token.startsWith('\x1b[M')) return readClick(token.slice(2));
  return synonyms[token] ?? readKey(token);
}
