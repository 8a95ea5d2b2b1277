import { parsePreset, rankedPresets, type Period, type RankedPreset } from '@gridops/engine';
import { openLeaderboard } from '@gridops/server/store';
import { orUsage, UsageError } from '../failure';
import { databaseFile } from '../home';
import { drawLeaderboard } from '../print/leaderboard';
import { print } from '../print/output';

interface ScoresFlags {
  readonly period: Period;
}

function rankedPreset(typed: string): RankedPreset {
  const preset = orUsage(parsePreset(typed));
  const ranked = rankedPresets.find((name) => name === preset);
  if (ranked) return ranked;
  throw new UsageError(`${preset} has no leaderboard. Choose from: ${rankedPresets.join(', ')}.`);
}

export async function scores(typed: string | undefined, { period }: ScoresFlags): Promise<void> {
  const presets = typed === undefined ? rankedPresets : [rankedPreset(typed)];
  const leaderboard = await openLeaderboard(databaseFile());
  try {
    const boards = await Promise.all(presets.map((preset) => leaderboard.board(preset, period)));
    const shown = boards.filter(({ total }) => total > 0 || typed !== undefined);
    const when = period === 'all' ? 'yet' : `this ${period}`;
    if (shown.length === 0) print(`No scores ${when}. Set one with: gridops play beginner`);
    else print(shown.map((board) => drawLeaderboard(board).join('\n')).join('\n\n'));
  } finally {
    await leaderboard.close();
  }
}
