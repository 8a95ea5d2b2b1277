import type { Style } from '../tty/style';

/** The styles that every page shares. */
export const theme = {
  heading: { ink: 'cyan', bold: true },
  strong: { ink: 'white', bold: true },
  quiet: { ink: 'grey' },
  faint: { ink: 'faint', mono: 'dim' },
  key: { ink: 'yellow', bold: true },
  good: { ink: 'green', bold: true },
  bad: { ink: 'red', bold: true },
  warning: { ink: 'orange' },
  selected: { ink: 'white', paper: 'teal', bold: true, mono: 'inverse' },
} as const satisfies Record<string, Style>;
