import type { Area, Canvas } from '../tty/canvas';
import type { Key } from '../tty/input';
import type { Style } from '../tty/style';

/** Keys, and what they do. With a hint, it is listed at the foot of the screen, and can be clicked. */
export interface Binding {
  readonly keys: readonly Key[];
  readonly hint?: readonly [keys: string, effect: string];
  run(key: Key): void;
}

/** A message for the line above the keys. */
export interface Status {
  readonly text: string;
  readonly style?: Style;
}

/** One page of the game. It is drawn afresh after anything happens, from whatever it then knows. */
export interface Page {
  /** What the title bar says. A page without a title is drawn over the one beneath it. */
  readonly title?: string;
  /** Draws the body: all that lies between the title bar and the status line. */
  draw(canvas: Canvas, body: Area): void;
  status?(): Status | null;
  bindings(): readonly Binding[];
  /** Is offered each key before the bindings are, and says whether it took it. */
  type?(key: Key): boolean;
  /** Lets go of whatever the page holds or listens to. */
  close?(): void;
}

/** A hint for keys that `type` handles. */
export function hint(keys: string, effect: string): Binding {
  return { keys: [], hint: [keys, effect], run: () => undefined };
}

const keyNames: Partial<Record<Key, string>> = {
  ' ': 'Space',
  ESCAPE: 'Esc',
  LEFT: '←',
  RIGHT: '→',
};

/** A binding that is listed under its first key. */
export function bind(keys: readonly Key[], effect: string, run: Binding['run']): Binding {
  const [key] = keys;
  return { keys, hint: [keyNames[key] ?? key[0] + key.slice(1).toLowerCase(), effect], run };
}
