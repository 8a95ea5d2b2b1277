import { parsePreset, presetNames, type Setup } from '@gridops/engine';
import { allFlags, presetForFlags, readFlags } from '@gridops/table';
import { orUsage, UsageError } from './failure';
import { readText } from './files/read';
import { ruleFlagsIn } from './rule-flags';

/** The game that a preset and a command's options ask for. */
export async function setupFor(typed: string | undefined, options: object): Promise<Setup> {
  const flags = { ...ruleFlagsIn(options) };
  for (const { name, setting } of allFlags()) {
    if (setting.kind === 'drawing' && name in flags)
      flags[name] = await readText(String(flags[name]));
  }
  if (typed !== undefined && typed.toLowerCase() !== 'custom')
    return orUsage(readFlags(orUsage(parsePreset(typed)), flags));
  if (Object.keys(flags).length === 0) {
    throw new UsageError(
      `Name a preset (${presetNames.join(', ')}), or give --width, --height and --mines.`,
    );
  }
  return orUsage(readFlags(presetForFlags(Object.keys(flags)), flags));
}
