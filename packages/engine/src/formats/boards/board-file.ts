import { quote } from '../../core/text';
import { refuse } from '../refusal';
import { findBoard, plainLines, type Pasted } from './pasted';

// Metasweeper's `.board`, which has a `[real]` layout, a `[view]` of it, or both.

const signature = /^[ \t>]*# ?MINESWEEPER-BOARD(?: +v?(\S+))?/im;

export const isBoardFile = (text: string): boolean => signature.test(text);

export const hasSection = (text: string, name: 'real' | 'view'): boolean =>
  new RegExp(`^[ \\t>]*\\[${name}\\]`, 'im').test(text);

export function readSection(text: string, name: 'real' | 'view'): Pasted {
  const version = signature.exec(text)?.[1] ?? '';
  if (!version.startsWith('0.'))
    refuse(
      `The .board file is of version ${quote(version)}, and only 0.x is known.`,
      'newer-format',
    );
  const lines = plainLines(text).map((line) => line.text.trim());
  const start = lines.findIndex((line) => line.toLowerCase() === `[${name}]`);
  if (start < 0) refuse(`The .board file has no [${name}] section.`);
  const size = ['columns', 'rows', 'mines'].map((key) => {
    const field = new RegExp(`^${key} *:\\s*(\\d+)$`, 'i');
    const values = lines.flatMap((line) => field.exec(line)?.[1] ?? []);
    return values.at(0) ?? refuse(`The .board file needs a whole number for its ${key}.`);
  });
  const rest = lines.slice(start + 1).filter((line) => !line.startsWith('# '));
  const end = rest.findIndex((line) => line.startsWith('['));
  const rows = rest.slice(0, end < 0 ? undefined : end).join('\n');
  // What a loss lays bare was covered when the last move was chosen, and a wrong flag was a flag.
  const seen = rows.replace(/[⬜X@💥💣?❓]/gu, 'U').replace(/[#❌]/g, 'F');
  return findBoard(`${size.join('x')}\n\n${name === 'view' ? seen : rows}`);
}
