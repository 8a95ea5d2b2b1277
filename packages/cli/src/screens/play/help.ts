import type { AnyView } from '@gridops/engine';
import { howToPlay, isMineView } from '@gridops/table';

const mineSymbols = [
  '⚑ flag   ✱ bomb   ◆ defused   ✗ wrong flag',
  'Click or Space opens, or chords on a number. Right click or f flags.',
  'Odds: ✓ safe   ! bomb   . under 10%   : under 25%   = under 50%   % more',
];

const shipSymbols = [
  '● hit   × miss   ◎ aimed   ■ ship',
  'Click or Space fires. In a salvo, doing so again takes the shot back.',
  'Odds: ✓ a ship, then % = : . from the likeliest cells down',
];

const aiming =
  'To go straight to a cell, type it and press Enter: b7, 7b or 7,2. Shift with an arrow moves five cells.';

/** The rules of a game, and how it is worked in a terminal. */
export function helpText(view: AnyView): string {
  const symbols = isMineView(view) ? mineSymbols : shipSymbols;
  return [howToPlay(view).join(' '), '', ...symbols, '', aiming].join('\n');
}
