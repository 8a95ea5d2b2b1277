import { userInfo } from 'node:os';
import { failed, leaderboardOf, parseName, whyUnranked, type Match } from '@gridops/engine';
import { unrankedNote } from '@gridops/table';
import { causeOf } from '../failure';
import { databaseFile } from '../home';
import { drawLeaderboard } from '../print/leaderboard';
import { print, warn } from '../print/output';

/** Line mode never asks for a name, since a pipe would answer with its first move. */
function loginName(): string {
  try {
    const name = parseName(userInfo().username);
    return failed(name) ? 'Player' : name.right;
  } catch {
    // A container's user may have no entry in the password file.
    return 'Player';
  }
}

async function showLeaderboard(match: Match, name: string | undefined): Promise<void> {
  const preset = leaderboardOf(match.record);
  if (!preset) return;
  const { openLeaderboard } = await import('@gridops/server/store');
  const leaderboard = await openLeaderboard(databaseFile());
  try {
    const player = name ?? (await leaderboard.playerName()) ?? loginName();
    const standing = await leaderboard.save(player, match);
    print('', drawLeaderboard(standing ?? (await leaderboard.board(preset)), standing?.own));
    if (standing) print(`This game ranks ${standing.own.rank} of ${standing.total}.`);
  } finally {
    await leaderboard.close();
  }
}

/** Keeps a finished game's score, and shows where it stands. A broken database only gets a warning. */
export async function showStanding(match: Match, name: string | undefined): Promise<void> {
  try {
    await showLeaderboard(match, name);
  } catch (error) {
    warn(`Scores are not being kept. ${causeOf(error)}`);
  }
  const unranked = whyUnranked(match.record);
  print((unranked && unrankedNote(match.record, unranked)) ?? []);
}
