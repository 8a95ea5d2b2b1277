import type { Abilities } from './abilities';
import { attributesOf, type Pen } from './style';

// The control sequences of xterm, which other terminals imitate.

const csi = '\x1b[';
const reset = `${csi}0m`;
const effectCodes = { bold: 1, dim: 2, underline: 4, inverse: 7 };
const modes = {
  cursor: 25,
  mouseButtons: 1000,
  mouseDrags: 1002,
  sgrMouse: 1006,
  alternateScreen: 1049,
};

export const bell = '\x07';
export const clearScreen = `${reset}${csi}2J`;

export const moveTo = (x: number, y: number): string => `${csi}${y + 1};${x + 1}H`;

/** Switches to a screen of the game's own, with the mouse and without the cursor, or back. */
export function fullScreen(on: boolean): string {
  const set = (mode: number, to = on): string => `${csi}?${mode}${to ? 'h' : 'l'}`;
  const mouse = set(modes.mouseButtons) + set(modes.mouseDrags) + set(modes.sgrMouse);
  return reset + set(modes.alternateScreen) + mouse + set(modes.cursor, !on);
}

/** A whole frame changes pen hundreds of times, among a few dozen pens. */
const known = new Map<number, readonly string[]>();

/** The parameters that set a pen's effects and, where there is colour, its ink and its paper. */
function parametersOf(pen: Pen, depth: Abilities['colours']): readonly string[] {
  const key = pen * 512 + depth;
  const cached = known.get(key);
  if (cached) return cached;
  const { colours, effects } = attributesOf(pen, depth);
  const colour = (base: 30 | 40, index: number): string =>
    depth === 256 ? `${base + 8};5;${index}` : String(base + (index < 8 ? index : 52 + index));
  const parameters = [
    [0, ...effects.map((effect) => effectCodes[effect])].join(';'),
    ...(colours ? [colour(30, colours.ink), colour(40, colours.paper)] : []),
  ];
  known.set(key, parameters);
  return parameters;
}

/** Changes from one pen to another, naming only what differs. Without `from`, it sets everything. */
export function changePen(from: Pen | null, to: Pen, depth: Abilities['colours']): string {
  const wanted = parametersOf(to, depth);
  const current = from === null ? [] : parametersOf(from, depth);
  // Setting the effects resets the colours.
  const changes =
    wanted[0] === current[0] ? wanted.filter((part, index) => part !== current[index]) : wanted;
  return changes.length > 0 ? `${csi}${changes.join(';')}m` : '';
}
