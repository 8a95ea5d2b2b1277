import { PassThrough } from 'node:stream';
import kit from 'terminal-kit';
import type { Abilities } from './abilities';
import { isCharacter, unknownSequence, type Click, type Key } from './input';
import { attributesOf, type Attributes, type Pen } from './style';

type Effect = Attributes['effects'][number];

/** The part of terminal-kit that is used here. Its published types lack `str` and `onStdin`. */
interface Kit {
  readonly str: Record<Effect | 'styleReset' | 'eraseDisplay' | 'bell', () => string> &
    Record<
      'alternateScreenBuffer' | 'hideCursor' | 'mouseButton' | 'mouseSGR',
      (on: boolean) => string
    > &
    Record<'color' | 'bgColor' | 'color256' | 'bgColor256', (index: number) => string> & {
      moveTo(x: number, y: number): string;
    };
  onStdin(chunk: Buffer): void;
  on(event: 'key', listener: (name: string) => void): void;
  on(
    event: 'mouse',
    listener: (name: string, where: { x: number; y: number; ctrl: boolean }) => void,
  ): void;
}

/** terminal-kit hooks each terminal to the process's exit for good, which a server cannot afford. */
function createDetachedKit(): Kit {
  const emitter: NodeJS.EventEmitter = process;
  const hooks = ['exit', 'asyncExit', 'beforeExit'].map((event) => ({
    event,
    before: emitter.listeners(event),
  }));
  const nowhere = new PassThrough();
  const streams = { stdin: nowhere, stdout: nowhere, stderr: nowhere };
  const options = { ...streams, generic: 'xterm-256color', appId: '', appName: '' };
  const terminal = kit.createTerminal(options);
  for (const { event, before } of hooks) {
    const added = emitter.listeners(event).filter((listener) => !before.includes(listener));
    for (const listener of added) emitter.off(event, listener as () => void);
  }
  return terminal as unknown as Kit;
}

const buttons: Partial<Record<string, Click['button']>> = {
  MOUSE_LEFT_BUTTON_PRESSED: 'left',
  MOUSE_MIDDLE_BUTTON_PRESSED: 'middle',
  MOUSE_RIGHT_BUTTON_PRESSED: 'right',
  MOUSE_WHEEL_UP: 'wheel-up',
  MOUSE_WHEEL_DOWN: 'wheel-down',
};

const synonyms: Partial<Record<Key, Key>> = { KP_ENTER: 'ENTER', CTRL_J: 'ENTER' };

/** The escape sequences of xterm and its many imitators, as terminal-kit reads and writes them. */
export class Dialect {
  readonly #kit = createDetachedKit();
  readonly #pens = new Map<number, readonly string[]>();
  readonly #heard: (Key | Click | null)[] = [];

  constructor() {
    this.#kit.on('key', (name) => this.#heard.push(synonyms[name] ?? name));
    this.#kit.on('mouse', (name, { x, y, ctrl }) => {
      // Ctrl-click is the right click of a mouse with one button.
      const button = ctrl && buttons[name] === 'left' ? 'right' : buttons[name];
      this.#heard.push(button ? { button, x: x - 1, y: y - 1 } : null);
    });
  }

  /** What one character or escape sequence means. A button's release means nothing. */
  read(token: string): Key | Click | null {
    if (isCharacter(token) && token >= ' ' && token !== '\x7f') return token;
    const bytes = Buffer.from(token);
    if (bytes.length === token.length) this.#kit.onStdin(bytes);
    const heard = this.#heard.splice(0);
    // terminal-kit reads an unknown sequence as Esc, and then as the characters that follow it.
    return heard.length === 1 ? heard[0] : unknownSequence;
  }

  /** Switches to a screen of the game's own, with the mouse and without the cursor, or back. */
  fullScreen(on: boolean): string {
    const { str } = this.#kit;
    const modes = str.mouseButton(on) + str.mouseSGR(on) + str.hideCursor(on);
    return str.styleReset() + str.alternateScreenBuffer(on) + modes;
  }

  clear(): string {
    return this.#kit.str.styleReset() + this.#kit.str.eraseDisplay();
  }

  bell(): string {
    return this.#kit.str.bell();
  }

  moveTo(x: number, y: number): string {
    return this.#kit.str.moveTo(x + 1, y + 1);
  }

  /** Changes from one pen to another, naming only what differs. Without `from`, it sets everything. */
  changePen(from: Pen | null, to: Pen, depth: Abilities['colours']): string {
    const [effects, ...colours] = this.#spell(to, depth);
    const [oldEffects, ...oldColours] = from === null ? [] : this.#spell(from, depth);
    // Setting the effects resets the colours.
    const sequences =
      effects === oldEffects
        ? colours.filter((colour, index) => colour !== oldColours[index])
        : [effects, ...colours];
    // One sequence with several parameters is shorter than several sequences.
    return sequences.join('').replaceAll('m\x1b[', ';');
  }

  /** The sequences for a pen's effects and, where there is colour, for its ink and its paper. */
  #spell(pen: Pen, depth: Abilities['colours']): readonly string[] {
    const key = pen * 512 + depth;
    const known = this.#pens.get(key);
    if (known) return known;
    const { str } = this.#kit;
    const { colours, effects } = attributesOf(pen, depth);
    const sequences = [str.styleReset() + effects.map((effect) => str[effect]()).join('')];
    if (colours && depth === 16) sequences.push(str.color(colours.ink), str.bgColor(colours.paper));
    else if (colours) sequences.push(str.color256(colours.ink), str.bgColor256(colours.paper));
    this.#pens.set(key, sequences);
    return sequences;
  }
}
