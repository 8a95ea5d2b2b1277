import { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];

/** Node leaves the text plain for a pipe or with `NO_COLOR`, unless `FORCE_COLOR` is set. */
const coloured = styleText('bold', '') !== '';

export function paint(style: Style | undefined, text: string): string {
  return coloured && style ? styleText(style, text, { validateStream: false }) : text;
}
