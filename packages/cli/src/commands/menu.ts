import { presetNames } from '@gridops/engine';
import { presetWords } from '@gridops/table';
import { hasScreen, onScreen } from '../local-screens';
import { print } from '../print/output';

/** Opens the menu or, with no terminal for it, prints the commands and presets. */
export async function menu(usage: () => string): Promise<void> {
  if (hasScreen()) return onScreen();
  const { drawColumns } = await import('../print/grid');
  const presets = presetNames.map((preset) => [`  ${preset}`, presetWords[preset].summary]);
  print(usage(), 'Presets:', drawColumns(presets), '', 'Try: gridops play beginner');
}
