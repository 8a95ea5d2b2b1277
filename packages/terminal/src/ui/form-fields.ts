import type { Area, Canvas } from '../tty/canvas';
import { isCharacter, type Key } from '../tty/input';
import { clip, glyphsOf, pad, widthOf } from '../tty/text';
import { theme } from './theme';

/** One line of a form. */
export interface FormField {
  readonly label: string;
  /** The `field` of an error that is about it. */
  readonly name?: string;
  /** What the status line says while the field has the focus. */
  readonly help?: string;
  /** Whether the field applies, given the others. By default it does. */
  readonly shown?: () => boolean;
  /** Says whether it took the key. */
  type(key: Key): boolean;
  draw(canvas: Canvas, area: Area, focused: boolean): void;
}

type Description = Pick<FormField, 'label' | 'name' | 'help' | 'shown'>;

/** A field that holds a value. */
export interface Input<T> extends FormField {
  readonly value: T;
}

/** One of several values, changed by the arrows or a click. */
export function choiceField<T>(
  description: Description,
  options: readonly (readonly [name: string, value: T])[],
  initial?: T,
): Input<T> {
  let index = Math.max(
    options.findIndex(([, value]) => value === initial),
    0,
  );
  const step = (by: number): void => {
    index = (index + by + options.length) % options.length;
  };
  return {
    ...description,
    get value() {
      return options[index][1];
    },
    type(key) {
      const by = ['LEFT', 'h'].includes(key) ? -1 : Number(['RIGHT', 'l', ' '].includes(key));
      step(by);
      return by !== 0;
    },
    draw(canvas, area, focused) {
      const arrows = focused ? theme.key : theme.faint;
      const name = [` ${options[index][0]} `, focused ? theme.selected : theme.strong] as const;
      canvas.write(area.x, area.y, [['◂', arrows], name, ['▸', arrows]]);
      canvas.onClick(area, ({ x, button }) => step(x === area.x || button !== 'left' ? -1 : 1));
    },
  };
}

export function switchField(description: Description, initial: boolean): Input<boolean> {
  return choiceField(
    description,
    [
      ['Off', false],
      ['On', true],
    ],
    initial,
  );
}

interface TextOptions {
  readonly initial?: string;
  readonly secret?: boolean;
  /** The characters that may be typed. By default, any. */
  readonly accepts?: RegExp;
}

/** Far more than any field needs, so that the check that follows can name the real limit. */
const longestText = 2000;

/** A line of text. The first character typed replaces the initial text. */
export function textField(
  description: Description,
  { initial = '', secret = false, accepts }: TextOptions = {},
): Input<string> {
  let characters = Array.from(initial);
  let caret = characters.length;
  let untouched = initial !== '';

  const edit = (key: Key): boolean => {
    if (key === 'LEFT') caret = Math.max(caret - 1, 0);
    else if (key === 'RIGHT') caret = Math.min(caret + 1, characters.length);
    else if (key === 'HOME' || key === 'CTRL_A') caret = 0;
    else if (key === 'END' || key === 'CTRL_E') caret = characters.length;
    else if (key === 'BACKSPACE') {
      if (caret > 0) characters.splice(--caret, 1);
    } else if (key === 'DELETE') characters.splice(caret, 1);
    else if (key === 'CTRL_U') [characters, caret] = [[], 0];
    else if (!isCharacter(key) || accepts?.test(key) === false) return false;
    else if (untouched) [characters, caret] = [[key], 1];
    else if (characters.length < longestText) characters.splice(caret++, 0, key);
    return true;
  };

  return {
    ...description,
    get value() {
      return characters.join('');
    },
    type(key) {
      const taken = edit(key);
      untouched &&= !taken;
      return taken;
    },
    draw(canvas, { x, y, width }, focused) {
      const shown = secret ? characters.map(() => '•') : characters;
      let start = focused ? Math.max(caret - width, 0) : 0;
      while (focused && widthOf(shown.slice(start, caret).join('')) > width - 3) start++;
      const style = { ...theme.strong, paper: 'raised' } as const;
      const text = shown.slice(start, start + 4 * width).join('');
      canvas.write(x, y, pad(` ${text}`, width), style);
      if (!focused) return;
      if (untouched) canvas.write(x + 1, y, clip(text, width - 1), theme.selected);
      const under = glyphsOf(shown.slice(caret, caret + 8).join('')).at(0)?.text ?? ' ';
      const before = widthOf(shown.slice(start, caret).join(''));
      canvas.write(x + 1 + before, y, under, { ink: 'black', paper: 'white', mono: 'inverse' });
    },
  };
}

/** A short field that takes only what a number is made of. */
export function numberField(
  description: Description,
  initial: string,
  hasFractions = false,
): Input<string> {
  const text = textField(description, { initial, accepts: hasFractions ? /[\d.,]/ : /\d/ });
  return {
    ...text,
    get value() {
      return text.value;
    },
    draw: (canvas, area, focused) => text.draw(canvas, { ...area, width: 9 }, focused),
  };
}
