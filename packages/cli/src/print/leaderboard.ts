import type { LocalBoard, LocalEntry } from '@gridops/server/store';
import { formatScore, presetWords } from '@gridops/table';
import { paint } from './colour';
import { drawColumns } from './grid';
import { harmless } from './output';

const periodWords = { month: 'this month', year: 'this year', all: 'of all time' };

/** The ten best games. The player's `own` is marked, and added below if it is not among them. */
export function drawLeaderboard(
  { preset, period, entries }: LocalBoard,
  own?: LocalEntry,
): string[] {
  const heading = paint('bold', `${presetWords[preset].title}: best scores ${periodWords[period]}`);
  if (entries.length === 0) return [heading, '  No scores yet.'];

  const shown = !own || entries.some(({ id }) => id === own.id) ? entries : [...entries, own];
  const rows = shown.map(({ id, rank, name, score, finishedAt }) => [
    `  ${rank}.`,
    harmless(name),
    formatScore(preset, score),
    new Date(finishedAt).toISOString().slice(0, 10),
    id === own?.id ? paint(['green', 'bold'], '<- this game') : '',
  ]);
  return [heading, ...drawColumns(rows, [0, 2])];
}
