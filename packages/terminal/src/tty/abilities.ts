/** What a terminal can show. */
export interface Abilities {
  readonly colours: 0 | 16 | 256;
  readonly unicode: boolean;
}

/** Environment variables: the process's own, or those that an SSH client sent. */
export type Environment = Readonly<Partial<Record<string, string>>>;

function coloursOf({ NO_COLOR, COLORTERM, TERM = '' }: Environment): Abilities['colours'] {
  if (NO_COLOR || /^(dumb|vt\d+)|-(m|mono)$/.test(TERM)) return 0;
  if (COLORTERM || TERM.includes('256')) return 256;
  // Most terminals that call themselves `xterm` or `screen` have long had 256 colours.
  return /^(linux|ansi|cons25|cygwin|rxvt)|-(8|16)?color$/.test(TERM) ? 16 : 256;
}

export function abilitiesOf(env: Environment): Abilities {
  const locale = [env.LC_ALL, env.LC_CTYPE, env.LANG].find(Boolean);
  // Windows Terminal is always UTF-8, and sets no locale.
  const unicode = locale ? /utf-?8/i.test(locale) : env.WT_SESSION !== undefined;
  return { colours: coloursOf(env), unicode };
}
