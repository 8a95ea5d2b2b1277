import { existsSync } from 'node:fs';
import { workerAdvisor } from './advisor';
import { databaseFile } from './home';
import type { LocalHost } from '@gridops/terminal';

/** Whether there is a terminal that the full-screen game can run on. */
export function hasScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

/** Runs the full-screen game on this process's terminal, with this machine's scores. */
export async function onScreen(start: Pick<LocalHost, 'name' | 'game'> = {}): Promise<void> {
  const { runInTerminal } = await import('@gridops/terminal');
  const file = databaseFile();
  await runInTerminal({
    kind: 'local',
    advisor: workerAdvisor(),
    firstStart: !existsSync(file),
    openScores: async () => (await import('@gridops/server/store')).openLeaderboard(file),
    ...start,
  });
}
